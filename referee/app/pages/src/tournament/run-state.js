import { winnerCard } from "./bracket.js";
import { h } from "../common/dom.js";
import { entryLink } from "../common/links.js";
import { count, points } from "../common/words.js";

const RESUME = "The finished games are stored, and the same command resumes it.";

/**
 * For each state of a run: a word for the masthead, and what there is to explain.
 * @type {Record<RunState, [string, string]>}
 */
const WORDS = {
  building: ["Starting", "The entries are being built and started."],
  playing: ["Live", ""],
  idle: ["Idle", "Every engine has its rating. More games follow the next upload or challenge."],
  finished: ["Finished", ""],
  accepted: ["Finished", ""],
  "shard-finished": ["Shard finished", "This is one shard of a tournament. Merge the shards for the result."],
  repeating: ["Inconclusive", "The engines only repeat their games. Use more openings, or a clock."],
  "too-many-forfeits": [
    "Inconclusive",
    "A verdict would rest on forfeits. The standings say whose they are.",
  ],
  "out-of-games": ["Inconclusive", "The test ran out of games. Raise the rounds to go on."],
  "never-moves": ["Stopped", "An engine forfeits every game before its first move."],
  interrupted: ["Interrupted", `The run was interrupted. ${RESUME}`],
  failed: ["Stopped", `The referee could not go on, and its terminal says why. ${RESUME}`],
  unfinished: ["Unfinished", `No run is playing this tournament. ${RESUME}`],
};

/** @param {Tournament} tournament */
export function stateWords({ state }) {
  const [label, explanation] = WORDS[state];
  return { label, explanation };
}

/**
 * Tells whether nothing is left to play.
 * @param {Tournament} tournament
 */
export function isOver({ state }) {
  return [
    "finished",
    "accepted",
    "shard-finished",
    "repeating",
    "too-many-forfeits",
    "out-of-games",
  ].includes(state);
}

/**
 * What a test has found, in a sentence.
 * @param {Sprt} sprt
 */
export function testVerdict({ accepted, tested, baseline, elo0, elo1, model }) {
  const [nearer, further] = accepted === "H1" ? [elo1, elo0] : [elo0, elo1];
  return `The lead of ${tested} over ${baseline} is nearer to ${nearer} than to ${further} ${model} Elo.`;
}

/**
 * Who has won, or else why the run has ended. While it goes on, there is nothing to say.
 * @param {Tournament} tournament
 */
export function endCard(tournament) {
  const { state, running, sprt, standings, bracket } = tournament;
  if (bracket && (running || state === "finished")) return winnerCard(tournament);
  if (running) return null;
  if (state === "accepted" && sprt) return verdict("Verdict", `${sprt.accepted} accepted`, testVerdict(sprt));
  if (state === "finished" && tournament.tune)
    return verdict("Tuning", "Finished", "The terminal has the command that tests these values.");
  const first = standings.filter(({ rank, games }) => rank === 1 && games > 0);
  if (state !== "finished" || first.length === 0) {
    const { label, explanation } = stateWords(tournament);
    return verdict("The run", label, explanation);
  }
  const names = first.slice(0, 3).flatMap(({ name }, i) => [i > 0 && ", ", entryLink(name)]);
  return verdict(
    first.length > 1 ? "Shared first place" : "Winner",
    [...names, first.length > 3 && ` and ${first.length - 3} more`],
    `Points: ${points(first[0].points)} from ${count(first[0].games, "game")}.`,
  );
}

/**
 * @param {string} eyebrow
 * @param {import("../common/dom.js").Child | import("../common/dom.js").Child[]} title
 * @param {string} text
 */
function verdict(eyebrow, title, text) {
  return h(
    "section",
    { class: "card verdict winner" },
    h("p", { class: "eyebrow" }, eyebrow),
    h("h2", { class: "title" }, title),
    text && h("p", {}, text),
  );
}
