import { letters, MoveTree, moverOf, pathTo } from "../game/move-tree.js";
import { BOTH, personsSide, plays, shownNames } from "./players.js";
/** @import { MoveNode } from "../game/move-tree.js" */

/**
 * @typedef {object} KeptNotes what is kept of a node beside its move
 * @property {number} [side] the one that the person had for this move, if that is not the game's
 * @property {SearchResult} [analysis] the analysis's own search, which alone judges moves
 * @property {BadMove | null} [badMove] null once the move has been found good
 *
 * @typedef {object} PassingNotes
 * @property {Judgement} [judged] what the rules say of the position
 * @property {SearchResult} [search] the latest
 * @property {import("./live-lines.js").LiveLines} [live] the engine's best lines
 * @property {object | null} [asked] stands for the request for the engine's move, while that is wanted
 * @property {boolean} [failed] whether that request failed
 */

/**
 * @typedef {object} KeptGame all that is needed to open a game again
 * @property {PlayedGame & { outcome?: Outcome | null }} game without its variations
 * @property {number} side
 * @property {string[] | null} names the players of a loaded game
 * @property {({ parent: number, letter: string } & KeptNotes)[]} [nodes] from the start, in listed order
 * @property {number} [shown] the index of a node, if not the game's last
 */

/**
 * Returns the fields of a game that a request to the server carries.
 * @param {PlayedGame} game
 * @returns {PlayedGame}
 */
export function requestFields({ rules, playOut, maxPlies, fen, moves, forfeit, winner }) {
  return { rules, playOut, maxPlies, fen, moves, forfeit, winner };
}

/** The game on the board: its tree of moves, the place in it, and who plays which side. */
export class OpenGame {
  /** @type {WeakMap<MoveNode, KeptNotes & PassingNotes>} */
  #notes = new WeakMap();
  /** @type {number | null} the side with which the person is playing on from the node that is shown */
  seat = null;
  #engine;
  #opened;
  #openedEnd;

  /**
   * @param {JudgedGame} judged
   * @param {Omit<KeptGame, "game">} kept
   * @param {string} engine its name
   */
  constructor(judged, { side, names, nodes = [], shown = -1 }, engine) {
    this.#engine = engine;
    this.#opened = judged;
    this.rulebook = judged.rulebook;
    this.warning = judged.warning;
    this.side = side;
    this.names = names;
    this.person = names ? personsSide(names, engine) : side;
    const isOurs =
      !names || this.person === BOTH || (this.person !== null && names[1 - this.person] === engine);
    /** Whether others played the game, so that no move made here belongs to it. */
    this.isRecord = !isOurs || Boolean(judged.forfeit);
    this.tree = new MoveTree(judged, judged.rulebook);
    this.#openedEnd = this.tree.end;
    /** @type {MoveNode[]} */
    const restored = [];
    for (const { parent, letter, ...notes } of nodes) {
      const node = this.tree.add(restored[parent] ?? this.tree.root, letter);
      restored.push(node);
      this.#notes.set(node, notes);
    }
    if (!judged.forfeit) this.notesOn(this.tree.end).judged = judged;
    this.shown = restored[shown] ?? this.tree.end;
  }

  /** @returns {KeptGame} */
  get kept() {
    const { tree, side, names } = this;
    const listed = tree.listed();
    /** @type {Map<MoveNode | null, number>} */
    const indices = new Map(listed.map((node, i) => [node, i]));
    const nodes = listed.map((node) => {
      const { side, analysis, badMove } = this.notesOn(node);
      const parent = indices.get(node.parent) ?? -1;
      return { parent, letter: node.letter, side, analysis, badMove: badMove ?? undefined };
    });
    const game = { ...this.request, outcome: this.outcomeAt(tree.end) };
    return { game, side, names, nodes, shown: indices.get(this.shown) };
  }

  /** The game without its variations, as the server takes it. */
  get request() {
    const { end } = this.tree;
    return this.#isForfeitedAt(end) ? requestFields(this.#opened) : this.requestAt(end);
  }

  /** @param {MoveNode} node */
  requestAt(node) {
    return requestFields({ ...this.#opened, moves: letters(pathTo(node)), forfeit: null, winner: null });
  }

  /** @param {MoveNode} node */
  notesOn(node) {
    const notes = this.#notes.get(node) ?? {};
    this.#notes.set(node, notes);
    return notes;
  }

  /** The last node of the line that is shown. */
  get last() {
    return this.tree.lastAfter(this.shown);
  }

  /** The first move of the variation that is shown, if one is. */
  get variation() {
    return this.tree.variationOf(this.shown);
  }

  /** @param {MoveNode} node */
  outcomeAt(node) {
    return this.#isForfeitedAt(node) ? this.#opened.outcome : (this.notesOn(node).judged?.outcome ?? null);
  }

  /**
   * Tells whether the rules allow no further move. After a forfeit they do.
   * @param {MoveNode} node
   */
  isOverAt(node) {
    return Boolean(this.notesOn(node).judged?.outcome);
  }

  /**
   * Returns the person's side, or null where they may take either.
   * @param {MoveNode} node
   */
  sideAt(node) {
    return (node === this.shown ? this.seat : null) ?? this.#recordedSideAt(node);
  }

  /** @param {MoveNode} node */
  namesAt(node) {
    return this.#namesWith(this.sideAt(node), node);
  }

  /**
   * Returns who sat at the board when a move was made, whoever plays on from it.
   * @param {MoveNode} node
   */
  namesOfMove(node) {
    return this.#namesWith(this.#recordedSideAt(node), node);
  }

  /**
   * Tells whether a move is one to learn from: the person's, or any of other people's game.
   * @param {MoveNode} node
   */
  isPersonsMove(node) {
    return plays(this.#recordedSideAt(node), moverOf(node));
  }

  /** @param {MoveNode} node */
  isEnginesTurn(node) {
    return !this.isOverAt(node) && !plays(this.sideAt(node), node.position.mover);
  }

  /** Whether the game itself cannot go on until the engine has been asked. */
  get awaitsEngine() {
    const { end } = this.tree;
    const { judged, asked, failed } = this.notesOn(end);
    return !this.isRecord && Boolean(judged) && !asked && !failed && this.isEnginesTurn(end);
  }

  /** Whether the move that is shown is a bad one that the person may play again. */
  get canTryAgain() {
    const { shown } = this;
    return Boolean(this.notesOn(shown).badMove) && plays(this.sideAt(shown), moverOf(shown));
  }

  /** The latest position before the one shown in which the person had the move. */
  get undoTarget() {
    const side = this.sideAt(this.shown);
    return pathTo(this.shown).findLast((node) => node !== this.shown && plays(side, node.position.mover));
  }

  /**
   * Adds a legal move. It lengthens the game if it is made at the game's end by the game's players.
   * @param {MoveNode} from
   * @param {string} letter
   * @param {number} side the person's
   */
  play(from, letter, side) {
    const isNew = from.children.every((child) => child.letter !== letter);
    const node = this.tree.add(from, letter);
    const lengthens = this.#isGamesTurn(from, side);
    if (lengthens) this.tree.endAt(node);
    if (isNew || lengthens) this.notesOn(node).side = side === this.person ? undefined : side;
    if (this.shown === from) this.show(node, side);
    return node;
  }

  /** Steps back to the person's last turn. At the game's end, the moves leave it and stay as a variation. */
  undo() {
    const { shown, undoTarget } = this;
    if (!undoTarget) return;
    const side = this.sideAt(shown);
    this.notesOn(shown).asked = null;
    if (this.#isGamesTurn(shown, side)) this.tree.endAt(undoTarget);
    this.show(undoTarget, side);
  }

  /**
   * @param {MoveNode} node
   * @param {number | null} seat
   */
  show(node, seat = null) {
    this.shown = node;
    this.seat = seat;
  }

  /**
   * @param {MoveNode} node
   * @param {number | null} side the person's
   */
  #isGamesTurn(node, side) {
    return node === this.tree.end && !this.isRecord && side === this.#recordedSideAt(node);
  }

  /**
   * @param {number | null} side the person's
   * @param {MoveNode} node
   */
  #namesWith(side, node) {
    const isAsNamed = side === this.person && !(this.isRecord && this.tree.variationOf(node));
    return shownNames({ names: isAsNamed ? this.names : null, side }, this.#engine);
  }

  /** @param {MoveNode} node */
  #recordedSideAt(node) {
    return this.notesOn(node).side ?? this.person;
  }

  /** @param {MoveNode} node */
  #isForfeitedAt(node) {
    return Boolean(this.#opened.forfeit) && node === this.#openedEnd && node === this.tree.end;
  }
}
