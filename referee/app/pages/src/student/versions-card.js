import { card, h } from "../common/dom.js";
import { askFirst } from "../league/confirm.js";
import { Feedback } from "../common/feedback.js";
import { localTime, rating } from "../league/league-words.js";
import { redraw } from "../common/redraw.js";
import { versionTags } from "../league/version-tags.js";
import { count, number } from "../common/words.js";

const UNFOLDED = 5;

/** A student's uploads, any of which can be made to play again. */
export class VersionsCard {
  #list = h("div", { class: "stack tight" });
  #feedback = new Feedback();
  /** @type {number[]} */
  #lateToChoose = [];
  element = card("Your versions", this.#feedback.element, this.#list);

  /**
   * @param {(number: number) => Promise<void>} choose
   * @param {(number: number) => void} showChecks
   */
  constructor(choose, showChecks) {
    this.element.id = "versions";
    this.#list.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      const version = Number(target.value);
      if (target.name === "checks") return showChecks(version);
      const action = async () => {
        await choose(version);
        return `You have chosen version ${version}.`;
      };
      if (!this.#lateToChoose.includes(version)) return this.#feedback.run(action);
      askFirst({
        title: `Hand in version ${version} late?`,
        text: "The deadline has passed, so this choice counts as late work. If you go back to a version that you had handed in at the deadline, that one is on time again.",
        label: "Hand it in late",
        action,
      });
    });
  }

  /** @param {StudentPage} page */
  draw({ versions, closed, limits, lateToChoose }) {
    this.#lateToChoose = lateToChoose;
    this.element.hidden = versions.length === 0;
    const newest = versions.toReversed();
    const shown = newest.filter(({ playing }, i) => playing || i < UNFOLDED);
    const folded = newest.filter((version) => !shown.includes(version));
    /** @param {LeagueVersion[]} some */
    const list = (some) =>
      h(
        "ol",
        { class: "rows" },
        some.map((version) => row(version, closed === null)),
      );
    redraw(
      this.#list,
      h(
        "p",
        { class: "note" },
        `The version that plays is the one that you hand in. If none has passed, it is your latest upload. The league keeps your last ${limits.versionsKept} good versions, so you can go back to one.`,
      ),
      list(shown),
      folded.length > 0 &&
        h(
          "details",
          { "data-key": "older" },
          h("summary", {}, count(folded.length, "older version")),
          list(folded),
        ),
    );
  }
}

/**
 * @param {LeagueVersion} version
 * @param {boolean} open whether another version can be chosen now
 */
function row(version, open) {
  const { number: value, status, playing, kept, file, uploadedAt } = version;
  /**
   * @param {string} name
   * @param {string} label
   */
  const button = (name, label) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        name,
        value,
        "data-key": `${name} ${value}`,
        "aria-label": `${label}: version ${value}`,
      },
      label,
    );
  return h(
    "li",
    { "data-version": value },
    h(
      "div",
      {},
      h(
        "p",
        { class: "tagged" },
        h("b", {}, `Version ${value}`),
        versionTags(version),
        status === "passed" && !kept && h("span", { class: "tag" }, "no longer kept"),
      ),
      h("p", { class: "note" }, h("bdi", {}, file), ` · ${localTime(uploadedAt)}`),
      record(version),
    ),
    h(
      "div",
      { class: "buttons" },
      button("checks", "See checks"),
      open && status === "passed" && kept && !playing && button("choose", "Play this one"),
    ),
  );
}

/** @param {LeagueVersion} version */
function record({ elo, eloMargin, wins, draws, losses, forfeits }) {
  if (elo === null) return null;
  const forfeited = forfeits > 0 ? ` (${number(forfeits)} by forfeit)` : "";
  const results = `${number(wins)} won, ${number(draws)} drawn, ${number(losses)} lost${forfeited}`;
  return h("p", {}, `Rating ${rating(elo, eloMargin)} `, h("span", { class: "note" }, `· ${results}`));
}
