import { Analysis } from "./analysis.js";
import { Board } from "./board.js";
import { card, h, patch } from "./dom.js";
import { Scoresheet } from "./scoresheet.js";
import { Seat } from "./seat.js";
import { BOTH, GameState } from "./game-state.js";
import { formatFen, LETTERS, SIDES } from "./sowing.js";
import { decision, ending, narrate } from "./words.js";

const HINT_MS = 1000;

/** Runs the play page: the board, its controls, and the turns of the person and the engine. */
export class PlayController {
  state = new GameState();
  #board = new Board((move) => this.pick(move));
  #seats = [new Seat(0), new Seat(1)];
  #sheet = new Scoresheet((ply) => this.#seek(ply));
  #analysis = new Analysis(
    this.state,
    (ply) => this.#seek(ply),
    () => this.#analyse(),
  );
  #commentary = h("p", { class: "story", role: "status" });
  #problem = h("p", { class: "problem", role: "alert" });
  #verdict = h("div", { role: "status" });
  #decision = h("div", { role: "status" });
  #fen = h("code", { class: "fen" });
  #undo = button("undo", "Undo", () => this.undo());
  #hint = button("hint", "Hint", () => this.hint());
  #resume = button("resume", "Play from here", () => this.#playFromHere());
  #retry = button("retry", "Ask the engine again", () => this.attempt(() => this.#playEngineMove()));
  #boardArea = h("div", { class: "table" });
  #ply = 0;
  #engine;
  #onChange;
  keys = this.#sheet.keys;

  /**
   * @param {string} engine its name
   * @param {() => void} onChange
   */
  constructor(engine, onChange) {
    this.#engine = engine;
    this.#onChange = onChange;
    const controls = h(
      "div",
      { class: "controls" },
      this.#undo,
      this.#hint,
      this.#resume,
      this.#retry,
      h("span", {}, this.#sheet.buttons),
    );
    const table = h(
      "section",
      { class: "table", "aria-label": "Game" },
      this.#boardArea,
      controls,
      this.#commentary,
      this.#problem,
    );
    const aside = h(
      "div",
      { class: "aside" },
      this.#verdict,
      this.#decision,
      card("Moves", this.#sheet.list, this.#fen),
      this.#analysis.element,
    );
    this.element = h("div", { class: "game" }, table, aside);
  }

  get names() {
    const { names, side } = this.state;
    return names ?? SIDES.map((title, i) => (side === BOTH ? title : i === side ? "You" : this.#engine));
  }

  /**
   * Sets a game up, and returns without waiting for the engine.
   * @param {PlayedGame} game
   * @param {number} side
   * @param {string[] | null} names
   */
  async begin(game, side, names) {
    if (!(await this.state.setGame(game))) return;
    Object.assign(this.state, { side, names, searchResults: [] });
    const near = Math.max(0, side);
    this.#board.face(near);
    this.#boardArea.replaceChildren(
      this.#seats[1 - near].element,
      this.#board.element,
      this.#seats[near].element,
    );
    this.#seek(this.state.steps.length);
    this.attempt(() => this.#playEngineMove());
  }

  /** @param {string} move */
  pick(move) {
    return this.attempt(async () => {
      const { game, enginesTurn, steps } = this.state;
      if (this.#ply < steps.length)
        throw new Error("This is an earlier position. Go to the end, or choose “Play from here”.");
      if (enginesTurn) throw new Error(`It is ${this.#engine}'s turn.`);
      if (await this.state.setGame({ ...game, move })) await this.#playEngineMove(this.#sowLast());
    });
  }

  /** @param {number} column counted from the mover's left */
  pickColumn(column) {
    return this.pick(LETTERS[6 * this.state.mover + column]);
  }

  undo() {
    const { undoPly } = this.state;
    if (undoPly < 0) return;
    this.attempt(async () => {
      if (await this.state.setGame(this.state.gameAt(undoPly))) this.#seek(undoPly);
    });
  }

  hint() {
    if (this.#hint.disabled) return;
    const ply = this.#ply;
    this.#commentary.textContent = "Looking for a hint…";
    this.attempt(async () => {
      const result = await this.state.think(ply, { moveTimeMs: HINT_MS });
      if (!result || ply !== this.#ply) return;
      this.#draw();
      this.#board.mark("hint", [LETTERS.indexOf(result.move)]);
      this.#commentary.textContent = `${this.#engine} would play ${result.move}.`;
    });
  }

  /**
   * Runs an action, and shows its error if it fails.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    this.#problem.textContent = "";
    try {
      await action();
    } catch (error) {
      this.#problem.textContent = /** @type {Error} */ (error).message;
    }
  }

  #analyse() {
    this.attempt(() => this.#analysis.toggle(() => this.#draw()));
  }

  #playFromHere() {
    // A loaded game's limit on its length would end the new one too.
    const game = { ...this.state.gameAt(this.#ply), maxPlies: undefined };
    const side = this.state.positionAt(this.#ply).mover;
    this.attempt(() => this.begin(game, side, null));
  }

  /**
   * Lets the engine move, if it is its turn.
   * @param {Promise<void>} [sowing] the animation of the person's move, which ends before the reply is shown
   */
  async #playEngineMove(sowing) {
    const { state } = this;
    this.#retry.hidden = true;
    if (!state.enginesTurn) return;
    const unchanged = state.unchangedCheck();
    try {
      const [result] = await Promise.all([state.think(state.steps.length, { level: state.level }), sowing]);
      if (result && unchanged() && (await state.setGame({ ...state.game, move: result.move })))
        await this.#sowLast();
    } catch (error) {
      this.#retry.hidden = !unchanged();
      if (unchanged()) throw error;
    }
  }

  async #sowLast() {
    this.#problem.textContent = "";
    this.#ply = this.state.steps.length;
    this.#updateCommentary();
    await this.#board.play(this.state.steps[this.#ply - 1]);
    this.#markLegal();
  }

  /** @param {number} ply */
  #seek(ply) {
    this.#ply = ply;
    this.#board.show(this.state.positionAt(ply), this.state.steps[ply - 1]);
    this.#markLegal();
    this.#updateCommentary();
  }

  #markLegal() {
    const { game, steps, enginesTurn } = this.state;
    const legal = this.#ply === steps.length && !enginesTurn ? game.legal : "";
    this.#board.mark(
      "legal",
      [...legal].map((move) => LETTERS.indexOf(move)),
    );
  }

  #updateCommentary() {
    const { steps, side } = this.state;
    const step = steps[this.#ply - 1];
    // The engine answers within a second, which is too soon to have read why a slam took nothing.
    const slam = steps[this.#ply - 2];
    const sentences = [slam?.grandSlam && slam.before.mover === side && slam, step].map((each) =>
      each ? narrate(each, this.names) : "",
    );
    const note = step && this.#analysis.noteOn(this.#ply - 1)?.title;
    this.#commentary.textContent = step
      ? [...sentences, note].join(" ").trim()
      : "Choose a pit to sow its seeds.";
    this.#draw();
    this.#onChange();
  }

  #draw() {
    const { game, steps, side, enginesTurn, undoPly } = this.state;
    const atEnd = this.#ply === steps.length;
    const over = atEnd && game.outcome !== null;
    const position = this.state.positionAt(this.#ply);
    this.#seats.forEach((seat, i) => {
      const toMove = !over && i === position.mover;
      seat.name.textContent = this.names[i];
      seat.side.hidden = this.names[i] === SIDES[i];
      seat.toMove = toMove;
      seat.detail.textContent =
        !toMove || !atEnd ? "" : enginesTurn ? "Thinking…" : i === side ? "Your move" : "To move";
    });
    this.#undo.disabled = undoPly < 0;
    this.#hint.disabled = over || (atEnd && enginesTurn);
    this.#resume.hidden = (over || (atEnd && side !== BOTH)) && !game.forfeit;
    this.#fen.textContent = formatFen(position);
    this.#sheet.write(steps, (i) => this.#analysis.noteOn(i));
    this.#sheet.select(this.#ply);
    this.#analysis.draw(this.#ply);
    const end = game.outcome && ending(game.outcome, this.names);
    patch(
      this.#verdict,
      end && h("section", { class: "card verdict" }, h("h2", {}, end.headline), h("p", {}, end.reason)),
    );
    this.#drawDecision();
  }

  #drawDecision() {
    const { decided, moves } = this.state.game;
    const show = button("decided", "Show that position", () => this.#seek(this.state.game.decided?.ply ?? 0));
    patch(
      this.#decision,
      decided &&
        h("section", { class: "card decided" }, h("p", {}, decision(decided, moves, this.names)), show),
    );
  }
}

/**
 * @param {string} id
 * @param {string} label
 * @param {() => void} onclick
 */
function button(id, label, onclick) {
  return h("button", { type: "button", class: "button", id, onclick }, label);
}
