// Where a student hands in an engine.
import { copyLine } from "../league/copy-line.js";
import { goTo } from "./go-to.js";
import { fullTime } from "../league/league-words.js";
import { chosenFiles, droppedFiles } from "./picked-files.js";
import { SECRET } from "../league/private-link.js";
import { whyClosed } from "./refusal.js";
import { redraw } from "../common/screen.js";
import { upload, uploadOutcomes } from "./uploads.js";
import { html, nothing } from "../common/view.js";
import { count } from "../common/words.js";
/** @import { PrivatePage } from "../league/private-page.js" */

let isDraggedOver = false;

/**
 * The whole page takes a drop, since one that misses would have the browser open the file.
 * @param {PrivatePage<StudentPage>} frame
 */
export function takeDrops(frame) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (isDraggedOver !== (type === "dragover")) {
        isDraggedOver = !isDraggedOver;
        redraw();
      }
      if (type !== "drop" || !document.getElementById("upload")) return;
      goTo("upload");
      upload(frame, droppedFiles(event.dataTransfer));
    });
  }
}

/** @param {PrivatePage<StudentPage>} frame */
export function uploadCard(frame) {
  const closed = whyClosed(frame.page);
  return html`
    <section class="card" id="upload">
      <h2>Upload your engine</h2>
      ${
        closed === null && frame.page.deadline === null
          ? nothing
          : html`
        <div class="stack tight deadline">
          ${closed === null ? nothing : html`<p class="problem">${closed}</p>`}
          ${deadlineLine(frame.page)}
        </div>`
      }
      ${closed === null ? dropZone(frame) : nothing}
      ${uploadOutcomes()}
      ${closed === null ? terminalLines() : nothing}
    </section>`;
}

/** @param {PrivatePage<StudentPage>} frame */
function dropZone(frame) {
  const { uploadsPerHour, uploadMiB } = frame.page.limits;
  /** @param {{ target: HTMLInputElement }} event */
  const onPick = ({ target }) => {
    if (target.files?.length) upload(frame, chosenFiles(target.files));
    // Or else the same file, once mended, could not be chosen again.
    target.value = "";
  };
  /** @param {string} id */
  const opening = (id) => () => document.getElementById(id)?.click();
  return html`
    <div class="drop-zone ${isDraggedOver ? "over" : ""}">
      <p>Drop your engine here. It can be one file, a folder or an archive.</p>
      <div class="buttons">
        <button type="button" class="button primary" @click=${opening("pick-file")}>Choose a file</button>
        <input type="file" id="pick-file" hidden multiple @change=${onPick} />
        <button type="button" class="button" @click=${opening("pick-folder")}>Choose a folder</button>
        <input type="file" id="pick-folder" hidden webkitdirectory @change=${onPick} />
      </div>
      <p class="note">You can make ${count(uploadsPerHour, "upload")} an hour, of up to ${uploadMiB} MiB each.</p>
    </div>`;
}

/** @param {StudentPage} page */
function deadlineLine({ deadline, acceptsLate, closed }) {
  if (!deadline) return nothing;
  // A deadline includes its minute.
  const passed = Date.parse(deadline) + (closed === null ? 60_000 : 0) < Date.now();
  const after =
    closed === null ? ` An upload after that ${acceptsLate ? "is marked late" : "is refused"}.` : "";
  return html`<p>Your deadline ${passed ? "was" : "is"} <b>${fullTime(deadline)}</b>.${after}</p>`;
}

function terminalLines() {
  const submit = `awale submit "${location.origin}${location.pathname}#${SECRET}" engine.py`;
  const uploads = new URL("api/me/uploads?wait", location.href);
  const curl = `curl -H "Authorization: Bearer ${SECRET}" -F file=@engine.py "${uploads}"`;
  return html`
    <details class="terminal">
      <summary>Upload from a terminal</summary>
      <div class="stack tight">
        <p>Put the name of your own file in place of engine.py. The first line also takes a folder.</p>
        ${copyLine("the submit line", submit)}
        ${copyLine("the curl line", curl)}
        <p class="note">Keep these lines and this page's address to yourself. Whoever has them can upload
          as you.</p>
      </div>
    </details>`;
}
