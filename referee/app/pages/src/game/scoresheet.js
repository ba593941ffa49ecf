import { moverOf, numbered, turnOf } from "./move-tree.js";
import { SIDES } from "../board/sowing.js";
import { element, html, nothing, render } from "../common/view.js";
/** @import { MoveNode, MoveTree } from "./move-tree.js" */
/** @import { Content } from "../common/view.js" */

/**
 * @typedef {object} Sheet
 * @property {MoveTree} tree
 * @property {MoveNode} shown
 * @property {(node: MoveNode) => void} onSeek
 * @property {(node: MoveNode) => { kind: string, title: string, sign?: string } | null} noteOf
 */

/** The list of a game's moves and variations, whose scrolling and focus follow the move that is shown. */
export class Scoresheet {
  element = element(html`<ol class="moves" aria-label="Moves"></ol>`);
  /** @type {MoveNode | undefined} */
  #followed;
  #length = 0;

  constructor() {
    // The list can only scroll once it is on the page.
    new ResizeObserver(() => this.#scroll()).observe(this.element);
  }

  /** @param {Sheet} sheet */
  draw(sheet) {
    const hadFocus = this.element.contains(document.activeElement);
    render(gameRows(sheet), this.element);
    // The game's length changes when moves are taken into it or out of it, which rearranges the list.
    const moved = sheet.shown !== this.#followed || sheet.tree.end.ply !== this.#length;
    this.#followed = sheet.shown;
    this.#length = sheet.tree.end.ply;
    if (moved) this.#scroll();
    if (hadFocus && (moved || !this.element.contains(document.activeElement))) {
      (this.#current ?? this.element.querySelector("button"))?.focus({ preventScroll: true });
    }
    return this.element;
  }

  get #current() {
    return /** @type {HTMLElement | null} */ (this.element.querySelector("[aria-current]"));
  }

  #scroll() {
    const current = this.#current;
    this.element.scrollTop = current
      ? current.offsetTop - (this.element.clientHeight - current.offsetHeight) / 2
      : 0;
  }
}

/**
 * A row for each turn, which is broken where variations are listed.
 * @param {Sheet} sheet
 */
function gameRows(sheet) {
  const { tree } = sheet;
  /** @type {Content[]} */
  const rows = [];
  /** @type {MoveNode[]} */
  let turn = [];
  for (const node of tree.lineFrom(tree.root)) {
    const firsts = tree.variationsAt(node);
    if (node.parent) turn.push(node);
    if (turn.length > 0 && (moverOf(node) === 1 || firsts.length > 0 || node === tree.end)) {
      rows.push(html`<li><span>${turnOf(node)}</span>${turn.map((each) => move(each, sheet))}</li>`);
      turn = [];
    }
    if (firsts.length > 0) rows.push(html`<li class="variations">${variations(firsts, sheet)}</li>`);
  }
  return rows;
}

/**
 * @param {MoveNode[]} firsts
 * @param {Sheet} sheet
 * @returns {Content}
 */
function variations(firsts, sheet) {
  const { tree } = sheet;
  return firsts.map((first) => {
    const line = tree.lineFrom(first);
    const moves = line.map((node, i) => {
      const hasNumber = i === 0 || moverOf(node) === 0 || tree.variationsAt(line[i - 1]).length > 0;
      return [move(node, sheet, hasNumber, i === 0), variations(tree.variationsAt(node), sheet)];
    });
    return html`<div class="variation" role="group" aria-label="Variation ${numbered(first)}">${moves}</div>`;
  });
}

/**
 * @param {MoveNode} node
 * @param {Sheet} sheet
 */
function move(node, { tree, shown, onSeek, noteOf }, hasNumber = false, beginsVariation = false) {
  const note = noteOf(node);
  const side = SIDES[moverOf(node)];
  const captured = node.step?.captured;
  const text = hasNumber ? numbered(node) : node.letter;
  // Somebody who commands by voice says what they see, so the label has that in one piece.
  const seen = `${text}${captured ? `+${captured}` : ""}${note?.sign ?? ""}`;
  const name = `${hasNumber ? "" : `${turnOf(node)}. `}${side} ${seen}`;
  const label = [name, captured && `captures ${captured}`, note?.kind].filter(Boolean).join(", ");
  // The arrow keys reach the other moves of a line.
  const isTabStop = beginsVariation || node === (shown.parent ? shown : tree.next(shown));
  return html`<button type="button" value=${node.ply} tabindex=${isTabStop ? 0 : -1}
    class="${side.toLowerCase()} ${note?.kind ?? ""}" title=${note?.title ?? nothing}
    aria-label=${label} aria-current=${node === shown ? "step" : nothing}
    @click=${() => onSeek(node)}>${text}${
      captured ? html`<small>+${captured}</small>` : nothing
    }${note?.sign}</button>`;
}

/**
 * What steps through a line: a key, and a button's icon and label.
 * @type {[string, string, string, (tree: MoveTree, shown: MoveNode) => MoveNode][]}
 */
const STEPS = [
  ["Home", "first", "Start (Home)", (tree) => tree.root],
  ["ArrowLeft", "back", "Previous move (←)", (_, shown) => shown.parent ?? shown],
  ["ArrowRight", "forward", "Next move (→)", (tree, shown) => tree.next(shown) ?? shown],
  ["End", "last", "End (End)", (tree, shown) => tree.lastAfter(shown)],
];

/** @param {Sheet} sheet */
function steppers({ tree, shown, onSeek }) {
  return STEPS.map(([key, icon, label, targetOf]) => {
    const target = targetOf(tree, shown);
    const enabled = target !== shown;
    return { key, icon, label, enabled, press: () => enabled && onSeek(target) };
  });
}

/** @param {() => Sheet} sheet as it is when a key is pressed */
export function stepKeys(sheet) {
  return Object.fromEntries(STEPS.map(([key], i) => [key, () => steppers(sheet())[i].press()]));
}

/** @param {Sheet} sheet */
export function stepButtons(sheet) {
  return steppers(sheet).map(({ icon, label, press, enabled }) => iconButton(icon, label, press, enabled));
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => unknown} press
 */
export function iconButton(icon, label, press, enabled = true) {
  return html`<button type="button" class="button icon" data-icon=${icon} aria-label=${label} title=${label}
    aria-disabled=${!enabled} @click=${press}></button>`;
}
