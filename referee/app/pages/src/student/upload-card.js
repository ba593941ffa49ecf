import { NoAnswer } from "../common/api.js";
import { copyLine } from "../league/copy-line.js";
import { card, h, patch } from "../common/dom.js";
import { Feedback } from "../common/feedback.js";
import { fullTime } from "../league/league-words.js";
import { chosenFiles, droppedFiles, uploadForm } from "./picked-files.js";
import { privateApi, SECRET } from "../league/private-link.js";
import { count } from "../common/words.js";
/** @import { Picked } from "./picked-files.js" */

const TOO_LARGE = 413;
const PROXY_LIMIT =
  "The web server in front of the league refuses an upload of this size. Send less, or ask your teacher to raise its limit.";

/** Where a student hands in an engine. */
export class UploadCard {
  #feedback = new Feedback();
  #deadline = h("div", { class: "stack tight deadline" });
  #limits = h("p", { class: "note" });
  #zone = h(
    "div",
    { class: "drop-zone" },
    h("p", {}, "Drop your engine here. It can be one file, a folder or an archive."),
    h(
      "div",
      { class: "buttons" },
      this.#picker("Choose a file", "primary", { id: "pick-file", multiple: true }),
      this.#picker("Choose a folder", "", { id: "pick-folder", webkitdirectory: true }),
    ),
    this.#limits,
  );
  #terminal = terminalLines();
  element = card("Upload your engine", this.#deadline, this.#zone, this.#feedback.element, this.#terminal);
  /** @type {StudentPage | undefined} */
  #page;
  #refresh;

  /** @param {() => Promise<void>} refresh */
  constructor(refresh) {
    this.#refresh = refresh;
    this.element.id = "upload";
    // The whole page takes a drop, since one that misses would have the browser open the file.
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.#zone.classList.add("over");
    });
    addEventListener("dragleave", () => this.#zone.classList.remove("over"));
    addEventListener("drop", (event) => {
      const dropped = event.dataTransfer;
      if (!dropped?.types.includes("Files")) return;
      event.preventDefault();
      this.#zone.classList.remove("over");
      this.element.scrollIntoView({ block: "nearest" });
      this.#upload(() => droppedFiles(dropped));
    });
  }

  /** @param {StudentPage} page */
  draw(page) {
    this.#page = page;
    const { closed, limits } = page;
    this.#zone.hidden = this.#terminal.hidden = closed !== null;
    patch(this.#deadline, closed !== null && h("p", { class: "problem" }, closed), deadlineLine(page));
    const hourly = count(limits.uploadsPerHour, "upload");
    patch(this.#limits, new Text(`You can make ${hourly} an hour, of up to ${limits.uploadMiB} MiB each.`));
  }

  /**
   * @param {string} label
   * @param {string} kind
   * @param {Record<string, string | boolean>} attributes
   */
  #picker(label, kind, attributes) {
    const input = h("input", { type: "file", hidden: true, ...attributes });
    input.addEventListener("change", () => {
      const files = input.files?.length ? chosenFiles(input.files) : null;
      // Or else the same file, once mended, could not be chosen again.
      input.value = "";
      if (files) this.#upload(() => files);
    });
    const onclick = () => input.click();
    return [h("button", { type: "button", class: `button ${kind}`, onclick }, label), input];
  }

  /** @param {() => Picked[] | Promise<Picked[]>} read */
  #upload(read) {
    const page = this.#page;
    if (!page || page.closed !== null) return;
    this.#feedback.run(async () => {
      const files = await read();
      const form = uploadForm(files, page.limits.uploadMiB);
      const what = files.length === 1 ? files[0].path : count(files.length, "file");
      this.#feedback.say(`Sending ${what}…`);
      const { version } = await privateApi("me/uploads", form).catch((error) => {
        // The page may be out of date: the deadline has passed, say, or the link is replaced.
        this.#refresh();
        throw error.cause === TOO_LARGE && error instanceof NoAnswer ? new Error(PROXY_LIMIT) : error;
      });
      await this.#refresh();
      return `The server has stored ${what} as version ${version}.`;
    });
  }
}

/** @param {StudentPage} page */
function deadlineLine({ deadline, acceptsLate, closed }) {
  if (!deadline) return null;
  // A deadline includes its minute.
  const passed = Date.parse(deadline) + (closed === null ? 60_000 : 0) < Date.now();
  const after = acceptsLate ? "is marked late" : "is refused";
  return h(
    "p",
    {},
    `Your deadline ${passed ? "was" : "is"} `,
    h("b", {}, fullTime(deadline)),
    closed === null ? `. An upload after that ${after}.` : ".",
  );
}

function terminalLines() {
  const uploads = new URL("api/me/uploads?wait", location.href);
  return h(
    "details",
    { class: "terminal" },
    h("summary", {}, "Upload from a terminal"),
    h(
      "div",
      { class: "stack tight" },
      h("p", {}, "Put the name of your own file in place of engine.py. The first line also takes a folder."),
      copyLine(
        "the submit line",
        `awale submit "${location.origin}${location.pathname}#${SECRET}" engine.py`,
      ),
      copyLine("the curl line", `curl -H "Authorization: Bearer ${SECRET}" -F file=@engine.py "${uploads}"`),
      h(
        "p",
        { class: "note" },
        "Keep these lines and this page's address to yourself. Whoever has them can upload as you.",
      ),
    ),
  );
}
