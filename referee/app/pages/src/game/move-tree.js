import { parseFen, sow } from "../board/sowing.js";
/** @import { Position, Step } from "../board/sowing.js" */

/**
 * @typedef {object} MoveNode a move with the position that it leads to, or the start
 * @property {MoveNode | null} parent
 * @property {MoveNode[]} children the first goes on with the line, unless the game ends here
 * @property {number} ply
 * @property {string} letter empty at the start
 * @property {Step} [step]
 * @property {Position} position
 */

/** All the moves of a game. The game itself is the line from `root` to `end`, and the rest are variations. */
export class MoveTree {
  #rulebook;

  /**
   * @param {{ fen: string, moves: string }} game
   * @param {Rulebook} rulebook
   */
  constructor({ fen, moves }, rulebook) {
    this.#rulebook = rulebook;
    /** @type {MoveNode} */
    this.root = { parent: null, children: [], ply: 0, letter: "", position: parseFen(fen) };
    this.end = this.add(this.root, moves);
  }

  /**
   * Returns the node after some legal moves. Those that are new become a variation, or lengthen one.
   * @param {MoveNode} from
   * @param {string} moves
   */
  add(from, moves) {
    return [...moves].reduce((parent, letter) => {
      const known = parent.children.find((child) => child.letter === letter);
      if (known) return known;
      const step = sow(parent.position, letter, this.#rulebook);
      /** @type {MoveNode} */
      const node = { parent, children: [], ply: parent.ply + 1, letter, step, position: step.after };
      parent.children.push(node);
      return node;
    }, from);
  }

  /**
   * @param {Variation[]} variations
   * @param {MoveNode} last that of the line which they branch off from
   */
  addVariations(variations, last = this.end) {
    const line = pathTo(last);
    for (const { ply, moves, variations: nested } of variations) {
      this.addVariations(nested, this.add(line[ply], moves));
    }
  }

  /**
   * Makes the game end at a node. Whatever it had beyond the fork stays as a variation.
   * @param {MoveNode} end
   */
  endAt(end) {
    this.end = end;
    for (let node = end; node.parent; node = node.parent) {
      node.parent.children = [node, ...node.parent.children.filter((child) => child !== node)];
    }
  }

  /** @param {MoveNode} first a variation's, which goes with all that follows it */
  remove(first) {
    const siblings = first.parent?.children ?? [];
    siblings.splice(siblings.indexOf(first), 1);
  }

  /** @param {MoveNode} node one that may have been removed */
  has(node) {
    return pathTo(node).every((each) => each.parent?.children.includes(each) ?? each === this.root);
  }

  /**
   * @param {MoveNode} node
   * @returns {MoveNode | undefined}
   */
  next(node) {
    return node === this.end ? undefined : node.children[0];
  }

  /**
   * Returns a node and the rest of its line.
   * @param {MoveNode} first
   */
  lineFrom(first) {
    const line = [first];
    for (let node = this.next(first); node; node = this.next(node)) line.push(node);
    return line;
  }

  /** @param {MoveNode} node */
  lastAfter(node) {
    return this.lineFrom(node).at(-1) ?? node;
  }

  /**
   * Returns the first move of the innermost variation that has a node, or null if the game has it.
   * @param {MoveNode} node
   */
  variationOf(node) {
    let first = node;
    while (first.parent && this.next(first.parent) === first) first = first.parent;
    return first.parent && first;
  }

  /**
   * Returns the first moves of the variations that are listed after a node: those in its place, and
   * those that go on where the game ends.
   * @param {MoveNode} node
   */
  variationsAt(node) {
    const { parent } = node;
    const instead = parent && this.next(parent) === node ? parent.children.slice(1) : [];
    return node === this.end ? [...instead, ...node.children] : instead;
  }

  /**
   * Returns the nodes of a line and of its variations, in the order of the list of moves.
   * @returns {MoveNode[]}
   */
  listed(first = this.root) {
    return this.lineFrom(first).flatMap((node) => [
      node,
      ...this.variationsAt(node).flatMap((each) => this.listed(each)),
    ]);
  }

  /** @returns {Variation[]} */
  variations(first = this.root) {
    return this.lineFrom(first)
      .flatMap((node) => this.variationsAt(node))
      .map((each) => ({
        ply: each.ply - 1,
        moves: letters(this.lineFrom(each)),
        variations: this.variations(each),
      }));
  }
}

/**
 * Returns the nodes from the start to a node, so that each one's index is its ply.
 * @param {MoveNode} last
 */
export function pathTo(last) {
  const path = [last];
  for (let node = last.parent; node; node = node.parent) path.push(node);
  return path.reverse();
}

/** @param {MoveNode[]} nodes */
export function letters(nodes) {
  return nodes.map(({ letter }) => letter).join("");
}

/**
 * Returns the side that made a move.
 * @param {MoveNode} node
 */
export function moverOf({ position }) {
  return 1 - position.mover;
}

/**
 * Returns the number that a move of South's shares with its reply.
 * @param {MoveNode} node
 */
export function turnOf(node) {
  return Math.floor(node.ply / 2) + 1 - (node.ply % 2 ? 0 : moverOf(node));
}

/**
 * Returns a move with its number, as in "2. B" or "2… b".
 * @param {MoveNode} node
 */
export function numbered(node) {
  return `${turnOf(node)}${moverOf(node) ? "…" : "."} ${node.letter}`;
}
