import { card, h, patch } from "../common/dom.js";
import { Feedback } from "../common/feedback.js";
import { localTime } from "../league/league-words.js";
import { href } from "../common/links.js";
import { count } from "../common/words.js";

/** Where a student asks for a few games against a rung or an alias. */
export class ChallengeCard {
  #quota = h("p");
  #opponent = h("select", { name: "opponent" });
  #button = h("button", { class: "button" }, "Ask for games");
  #form = h("form", { class: "inline-form" }, h("label", {}, "Opponent", this.#opponent), this.#button);
  #feedback = new Feedback();
  #list = h("ol", { class: "rows" });
  element = card("Challenge an engine", this.#quota, this.#form, this.#feedback.element, this.#list);
  #offered = "";

  /** @param {(opponent: string) => Promise<void>} challenge */
  constructor(challenge) {
    this.element.id = "challenges";
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const opponent = this.#opponent.value;
      this.#feedback.run(async () => {
        await challenge(opponent);
        return `You have challenged ${opponent}.`;
      });
    });
  }

  /** @param {StudentPage} page */
  draw(page) {
    const { alias, versions, opponents, challenges, limits } = page;
    this.element.hidden = !versions.some(({ playing }) => playing) || opponents.length === 0;
    const left = limits.challengesLeft;
    const quota = `A challenge is ${count(limits.challengeGames, "game")}. You have ${count(left, "challenge")} left, and each one that you use comes back after 24 hours.`;
    patch(this.#quota, new Text(quota));
    this.#button.setAttribute("aria-disabled", `${left === 0}`);
    this.#offer(page);
    const newest = challenges.toSorted((a, b) => Date.parse(b.askedAt) - Date.parse(a.askedAt));
    patch(this.#list, ...newest.map((challenge) => row(alias, challenge)));
  }

  /** @param {StudentPage} page */
  #offer({ opponents, rungs }) {
    const ladder = rungs.map(({ name }) => name).filter((name) => opponents.includes(name));
    const groups = Object.entries({
      Rungs: ladder,
      "Other engines": opponents.filter((name) => !ladder.includes(name)),
    });
    if (this.#offered === JSON.stringify(groups)) return;
    this.#offered = JSON.stringify(groups);
    const chosen = this.#opponent.value;
    this.#opponent.replaceChildren(
      ...groups
        .filter(([, names]) => names.length > 0)
        .map(([label, names]) =>
          h(
            "optgroup",
            { label },
            names.map((name) => new Option(name, name)),
          ),
        ),
    );
    if (opponents.includes(chosen)) this.#opponent.value = chosen;
  }
}

/**
 * @param {string} entry
 * @param {StudentPage["challenges"][number]} challenge
 */
function row(entry, { opponent, version, askedAt, gamesLeft }) {
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("p", {}, `Version ${version} against `, h("bdi", {}, opponent)),
      h(
        "p",
        { class: "note" },
        `${localTime(askedAt)} · ${gamesLeft > 0 ? `${count(gamesLeft, "game")} to go` : "finished"}`,
      ),
    ),
    h("a", { href: `./${href("games", { entry, opponent })}` }, "See the games"),
  );
}
