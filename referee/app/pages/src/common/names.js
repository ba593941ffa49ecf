// Cuts long names where they are like others, so that what tells them apart stays in sight.
import { html } from "./view.js";

const LONGEST_UNSPLIT = 10;
const LONGEST_UNCUT_PART = 6;
const LONGEST_WORD = 8;
/** A name of up to this many characters wraps where there is room for a second line. */
const LONGEST_ORDINARY = 40;

/** @type {Map<string, string[]>} */
let partsByName = new Map();
let knownField = "";

/** @param {Tournament} tournament */
export function setField({ standings, withdrawn }) {
  tellApart([...standings.map(({ name }) => name), ...withdrawn]);
}

/**
 * Sets which names must be told apart.
 * @param {string[]} field
 */
export function tellApart(field) {
  const names = [...field].sort();
  if (knownField === names.join("\n")) return;
  knownField = names.join("\n");
  partsByName = new Map(names.map((name) => [name, split(name, names)]));
}

/**
 * A name that may be cut to fit. Each of its parts is cut at its own end, and the last one last.
 * @param {string} name
 */
export function nameLabel(name) {
  const parts = partsByName.get(name) ?? [name];
  const kind = name.length <= LONGEST_ORDINARY ? "name-parts ordinary" : "name-parts";
  return html`<span class=${kind} dir="auto">${parts.map(
    (part) => html`<span class=${part.length <= LONGEST_UNCUT_PART ? "short" : ""}>${part}</span>`,
  )}</span>`;
}

/**
 * Begins a part wherever a name leaves another that began alike.
 * @param {string} name
 * @param {string[]} field
 */
function split(name, field) {
  if (name.length <= LONGEST_UNSPLIT) return [name];
  const forks = new Set(field.filter((other) => other !== name).map((other) => commonLength(name, other)));
  const starts = [...new Set([0, ...[...forks].map((fork) => partStart(name, fork))])].sort((a, b) => a - b);
  return starts.map((start, i) => name.slice(start, starts[i + 1]));
}

/**
 * @param {string} name
 * @param {string} other
 */
function commonLength(name, other) {
  let length = 0;
  while (length < name.length - 1 && name[length] === other[length]) length++;
  return length;
}

/**
 * Goes back to the start of the word or number, or in a long word to that of the character.
 * @param {string} name
 * @param {number} fork
 */
function partStart(name, fork) {
  const before = name.slice(0, fork);
  const word = /\p{N}+$|[\p{L}\p{M}]*$/u.exec(before)?.[0] ?? "";
  let start = word.length <= LONGEST_WORD ? fork - word.length : fork;
  while (start > 0 && /[\p{M}\uDC00-\uDFFF]/u.test(name[start])) start--;
  return start;
}
