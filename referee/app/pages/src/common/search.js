// English collation, since a reader's own would keep its letters apart: in Polish, ł is no kind of l.
const BASE_LETTERS = new Intl.Collator("en", { sensitivity: "base" });
const PLAIN = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss"];
/** The letters that collation holds for their own, though people type them so. Others join them when met. */
const spellings = new Map(Object.entries({ ı: "i", þ: "th" }));

/**
 * Tells whether a name has each word of a query in it, whatever their case and accents.
 * @param {string} name
 * @param {string} query
 */
export function matches(name, query) {
  const plainName = plain(name);
  return plain(query)
    .split(/\s+/)
    .every((word) => plainName.includes(word));
}

/** @param {string} text */
function plain(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/(?![a-z])\p{L}/gu, spelling);
}

/** @param {string} letter one such as ł or ø, whose stroke Unicode does not take off */
function spelling(letter) {
  const found =
    spellings.get(letter) ?? PLAIN.find((each) => BASE_LETTERS.compare(each, letter) === 0) ?? letter;
  spellings.set(letter, found);
  return found;
}
