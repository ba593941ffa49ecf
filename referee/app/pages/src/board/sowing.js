// Sowing and captures, for drawing only. The server decides whether a move is legal and when a game ends.

export const LETTERS = "ABCDEFabcdef";
export const SIDES = ["South", "North"];
export const ROW = 6;
export const PITS = 12;

/**
 * @typedef {object} Position
 * @property {number[]} seeds the pits from A to f, then South's store and North's
 * @property {number} mover 0 for South, 1 for North
 */

/**
 * @typedef {object} Step a move and all that it did
 * @property {Position} before
 * @property {Position} after
 * @property {number} pit
 * @property {number[]} path the pit that each seed fell in
 * @property {number[]} reaped the pits that were captured
 * @property {number} captured how many seeds they held
 * @property {boolean} grandSlam whether it reached for the whole row, which not all rules let it take
 */

/**
 * @param {string} fen
 * @returns {Position}
 */
export function parseFen(fen) {
  const fields = fen.split("-");
  return { seeds: fields.slice(0, -1).map(Number), mover: fields.at(-1) === "S" ? 0 : 1 };
}

/** @param {Position} position */
export function formatFen({ seeds, mover }) {
  return [...seeds, SIDES[mover][0]].join("-");
}

/** @param {number} pit */
export function owner(pit) {
  return pit < ROW ? 0 : 1;
}

/**
 * @param {Position} position
 * @param {number} side
 */
export function row({ seeds }, side) {
  return seeds.slice(side * ROW, (side + 1) * ROW);
}

/**
 * Returns the pit that each seed of a pit falls in.
 * @param {Position} position
 * @param {number} pit
 */
export function pathFrom({ seeds }, pit) {
  return Array.from({ length: seeds[pit] }, (_, i) => (pit + 1 + (i % (PITS - 1))) % PITS);
}

/**
 * @param {Position} before
 * @param {string} move a legal one
 * @param {Rulebook} rulebook
 * @returns {Step}
 */
export function sow(before, move, rulebook) {
  const pit = LETTERS.indexOf(move);
  const after = { seeds: [...before.seeds], mover: 1 - before.mover };
  const { seeds } = after;
  const path = pathFrom(before, pit);
  seeds[pit] = 0;
  for (const at of path) seeds[at]++;
  const reaped = [];
  for (let at = path.at(-1) ?? -1; at >= 0 && owner(at) === after.mover; at--) {
    if (seeds[at] !== 2 && seeds[at] !== 3) break;
    reaped.push(at);
  }
  const captured = sum(reaped.map((at) => seeds[at]));
  const grandSlam = captured > 0 && captured === sum(row(after, after.mover));
  if (grandSlam && rulebook.values.grandSlam === "no-capture") {
    return { before, after, pit, path, reaped: [], captured: 0, grandSlam };
  }
  for (const at of reaped) seeds[at] = 0;
  seeds[PITS + before.mover] += captured;
  return { before, after, pit, path, reaped, captured, grandSlam };
}

/**
 * @param {{ fen: string, moves: string }} game
 * @param {Rulebook} rulebook
 */
export function steps({ fen, moves }, rulebook) {
  let position = parseFen(fen);
  return [...moves].map((move) => {
    const step = sow(position, move, rulebook);
    position = step.after;
    return step;
  });
}

/**
 * Returns a game's last position as it was counted: with each row in its owner's store, if the
 * outcome's score says so. Otherwise it returns the same object.
 * @param {Position} position
 * @param {{ score: number[] } | null} outcome
 * @returns {Position}
 */
export function finalPosition(position, outcome) {
  const rows = [0, 1].map((side) => sum(row(position, side)));
  const stores = rows.map((seeds, side) => position.seeds[PITS + side] + seeds);
  const gathered = sum(rows) > 0 && stores.every((seeds, side) => seeds === outcome?.score[side]);
  return gathered ? { ...position, seeds: [...Array(PITS).fill(0), ...stores] } : position;
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
