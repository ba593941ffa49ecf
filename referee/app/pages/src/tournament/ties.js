// What a Swiss's pairings and a knockout's bracket have in common.
import { h } from "../common/dom.js";
import { entryLink } from "../common/links.js";

/**
 * The ties of each round, from the first.
 * @param {Tie[]} pairings
 */
export function stages(pairings) {
  const numbers = new Set(pairings.map(({ stage }) => stage));
  return [...numbers].map((number) => pairings.filter(({ stage }) => stage === number));
}

/** @param {Tie} tie */
export function isUnplayed({ verdict }) {
  return verdict === "bye" || verdict === "walkover";
}

/**
 * @param {string} name
 * @param {Tie} tie
 * @param {string[]} withdrawn
 */
export function contestant(name, { winner }, withdrawn) {
  return h(
    "div",
    { class: `contestant ${name === winner ? "won" : ""}` },
    entryLink(name),
    withdrawn.includes(name) && h("span", { class: "tag" }, "withdrawn"),
  );
}
