import { Analysis } from "./analysis.js";
import { Board } from "../board/board.js";
import { card, h, onChoice, patch } from "../common/dom.js";
import { BOTH, GameState } from "./game-state.js";
import { decisionCard, setAsideCard, verdictCard } from "./play-cards.js";
import { Control } from "../common/control.js";
import { nameLabel, tellApart } from "../common/names.js";
import { commentary } from "./play-words.js";
import { Scoresheet } from "../game/scoresheet.js";
import { Seat } from "../board/seat.js";
import { formatFen, LETTERS, ROW, SIDES } from "../board/sowing.js";

const HINT_MS = 1000;

/** Runs the play page: the board, its controls, and the turns of the person and the engine. */
export class PlayController {
  #board = new Board((move) => this.#pick(move));
  #seats = [new Seat(0), new Seat(1)];
  #sheet = new Scoresheet((ply) => this.#seek(ply));
  #analysis;
  #commentary = h("p", { class: "story", role: "status" });
  #problem = h("p", { class: "problem", role: "alert" });
  #stderr = h("pre", { class: "stderr" });
  #verdict = h("div", { role: "status" });
  #decision = h("div", { role: "status" });
  #setAside = h("div");
  #fen = h("code", { class: "fen" });
  #controls = {
    analyse: new Control("analyse", "Analyse", "R", () => this.#toggleAnalysis()),
    resume: new Control("resume", "Play from here", "P", () => this.#playFromHere()),
    main: new Control("main-game", "Back to game", "G", () => this.#restore(this.state.mainGame)),
    undo: new Control("undo", "Undo", "U", () => this.#undo()),
    hint: new Control("hint", "Hint", "H", () => this.#hint()),
  };
  #retry = h(
    "button",
    { type: "button", class: "button", id: "retry", hidden: true, onclick: () => this.#askEngine() },
    "Ask the engine again",
  );
  #boardArea = h("div", { class: "table" });
  #ply = 0;
  /** @type {string | null} what was said of a hint, until the position changes */
  #hintText = null;
  #engineFailed = false;
  #engine;
  #onChange;

  /**
   * @param {string} engine its name
   * @param {Rulebook} rulebook the server's own rules
   * @param {() => void} onChange
   */
  constructor(engine, rulebook, onChange) {
    this.state = new GameState(rulebook);
    this.#analysis = new Analysis(this.state, (ply) => this.#reveal(ply));
    this.#engine = engine;
    this.#onChange = onChange;
    onChoice(this.#decision, (ply) => this.#reveal(ply));
    onChoice(this.#setAside, (index) => this.#restore(this.state.setAside[index]));
    const controls = Object.values(this.#controls);
    const pitKeys = [..."abcdef123456"].map((key, i) => [
      key,
      () => this.#pick(LETTERS[ROW * this.state.mover + (i % ROW)]),
    ]);
    /** @type {Record<string, () => unknown>} */
    this.keys = {
      ...this.#sheet.keys,
      ...Object.fromEntries([...pitKeys, ...controls.map(({ key, press }) => [key, press])]),
    };
    const table = h(
      "section",
      { class: "table", "aria-label": "Game" },
      this.#boardArea,
      h(
        "div",
        { class: "controls" },
        controls.map(({ element }) => element),
        h("span", {}, this.#sheet.buttons),
      ),
      this.#commentary,
      this.#problem,
      this.#retry,
    );
    const aside = h(
      "div",
      { class: "aside" },
      this.#stderr,
      this.#verdict,
      this.#decision,
      this.#analysis.review,
      card("Moves", this.#sheet.list, this.#fen),
    );
    const below = h("div", { class: "pair below" }, this.#analysis.view, this.#setAside);
    this.element = h("div", { class: "game play" }, table, aside, below);
  }

  get ply() {
    return this.#ply;
  }

  get names() {
    return this.#namesOf(this.state);
  }

  /**
   * Sets a game up, and returns without waiting for the engine.
   * @param {PlayedGame} game
   * @param {Partial<Omit<KeptGame, "game">> & { side: number }} details
   * @param {number} [ply] the one to show, if not the last
   */
  async begin(game, details, ply) {
    if (!(await this.state.setGame(game, { names: null, variation: false, ...details }))) return;
    this.#analysis.stop();
    const near = Math.max(0, details.side);
    this.#board.face(near);
    this.#boardArea.replaceChildren(
      this.#seats[1 - near].element,
      this.#board.element,
      this.#seats[near].element,
    );
    this.#seek(Math.min(ply ?? Infinity, this.state.steps.length));
    this.#askEngine();
  }

  /**
   * Runs an action, and shows its error if it fails.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    this.#showProblem("");
    try {
      await action();
    } catch (error) {
      const { message, answer } = /** @type {Error & { answer?: { problem?: string, stderr?: string } }} */ (
        error
      );
      this.#showProblem(answer?.problem ?? message, answer?.stderr);
    }
  }

  /** @param {string} sentence */
  #showProblem(sentence, stderr = "") {
    this.#problem.textContent = sentence;
    this.#stderr.textContent = stderr && `The end of its stderr:\n${stderr}`;
  }

  /** @param {Pick<KeptGame, "names" | "side">} game */
  #namesOf({ names, side }) {
    return names ?? SIDES.map((title, i) => (side === BOTH ? title : i === side ? "You" : this.#engine));
  }

  /** @param {string} move */
  #pick(move) {
    if (this.#engineFailed && this.#ply === this.state.steps.length) return this.#askEngine();
    return this.attempt(async () => {
      const { enginesTurn, steps } = this.state;
      if (this.#ply < steps.length)
        throw new Error("This is an earlier position. Go to the end, or choose “Play from here”.");
      if (enginesTurn) throw new Error(`It is ${this.#engine}'s turn.`);
      if (await this.state.play(move)) await this.#playEngineMove(this.#sowLast());
    });
  }

  #undo() {
    const { undoPly } = this.state;
    this.attempt(async () => {
      if (!(await this.state.setGame(this.state.gameAt(undoPly)))) return;
      this.#engineFailed = false;
      this.#seek(undoPly);
    });
  }

  #hint() {
    const [ply, unchanged] = [this.#ply, this.state.unchangedCheck()];
    /** @param {string | null} text */
    const say = (text) => {
      if (ply !== this.#ply || !unchanged()) return false;
      this.#hintText = text;
      this.#draw();
      return true;
    };
    say("Looking for a hint…");
    this.attempt(async () => {
      const result = await this.state.think(ply, { moveTimeMs: HINT_MS }).finally(() => say(null));
      if (result && say(`${this.#engine} would play ${result.move}.`)) {
        this.#board.mark("hint", pitsOf(result.move));
      }
    });
  }

  #toggleAnalysis() {
    if (!this.#analysis.running) return this.attempt(() => this.#analysis.run(() => this.#draw()));
    this.#analysis.stop();
    return this.#draw();
  }

  /** Whether the move shown is a bad one that the person may play again. */
  get #canTryAgain() {
    const { state } = this;
    const ply = this.#ply;
    return Boolean(state.badMoveAt(ply) && (state.names || state.plays(state.positionAt(ply - 1).mover)));
  }

  #playFromHere() {
    const { state } = this;
    const ply = this.#canTryAgain ? this.#ply - 1 : this.#ply;
    const side =
      this.#canTryAgain || state.names || state.side === BOTH ? state.positionAt(ply).mover : state.side;
    this.attempt(() => this.begin(state.gameAt(ply), { side, variation: true }));
  }

  /** @param {KeptGame | undefined} kept */
  #restore(kept) {
    if (!kept) return;
    const { game, ...details } = kept;
    this.attempt(() => this.begin(game, details));
  }

  #askEngine() {
    return this.attempt(() => this.#playEngineMove());
  }

  /**
   * Lets the engine move, if it is its turn.
   * @param {Promise<void>} [sowing] the animation of the person's move, which ends before the reply is shown
   */
  async #playEngineMove(sowing) {
    const { state } = this;
    this.#engineFailed = false;
    this.#draw();
    if (!state.enginesTurn) return;
    const unchanged = state.unchangedCheck();
    try {
      const [result] = await Promise.all([state.think(state.steps.length, { level: state.level }), sowing]);
      if (result && unchanged() && (await state.play(result.move))) await this.#sowLast();
    } catch (error) {
      if (!unchanged()) return;
      this.#engineFailed = true;
      this.#draw();
      throw error;
    }
  }

  async #sowLast() {
    const { steps } = this.state;
    this.#showProblem("");
    this.#ply = steps.length;
    this.#hintText = null;
    this.#draw();
    await this.#board.play(steps[this.#ply - 1], undefined, this.state.boardAt(this.#ply));
    this.#markPits();
  }

  /** @param {number} ply */
  #seek(ply) {
    this.#ply = ply;
    this.#hintText = null;
    this.#board.show(this.state.boardAt(ply), this.state.steps[ply - 1]);
    this.#markPits();
    this.#draw();
  }

  /** @param {number} ply one that was chosen further down the page */
  #reveal(ply) {
    this.#seek(ply);
    this.#boardArea.scrollIntoView({ block: "nearest" });
  }

  #markPits() {
    const { game, steps, enginesTurn } = this.state;
    this.#board.mark("legal", pitsOf(this.#ply === steps.length && !enginesTurn ? game.legal : ""));
    this.#markBetter();
  }

  #markBetter() {
    const { game, steps } = this.state;
    // Where a move is awaited, the ring would read as a hint.
    const awaited = this.#ply === steps.length && !game.outcome;
    this.#board.mark("better", pitsOf(awaited ? "" : (this.state.badMoveAt(this.#ply)?.better ?? "")));
  }

  #draw() {
    const { state, names } = this;
    const story = this.#hintText ?? commentary(state, this.#ply, names);
    // A screen reader would say it again at each step of an analysis.
    if (this.#commentary.textContent !== story) this.#commentary.textContent = story;
    tellApart(names);
    this.#markBetter();
    this.#drawSeats();
    this.#drawControls();
    this.#fen.textContent = formatFen(state.positionAt(this.#ply));
    this.#sheet.write(state.steps, (i) => this.#analysis.noteOn(i + 1));
    this.#sheet.select(this.#ply);
    this.#analysis.draw(this.#ply, names);
    patch(this.#verdict, verdictCard(state.game, names));
    patch(this.#decision, decisionCard(state.game, names));
    patch(
      this.#setAside,
      setAsideCard(state.setAside, (kept) => this.#namesOf(kept)),
    );
    this.#onChange();
  }

  #drawSeats() {
    const { game, steps, side, enginesTurn } = this.state;
    const atEnd = this.#ply === steps.length;
    const outcome = atEnd ? game.outcome : null;
    const engines = this.#engineFailed ? "Failed" : "Thinking…";
    this.#seats.forEach((seat, i) => {
      const toMove = !outcome && i === this.state.positionAt(this.#ply).mover;
      const turn = enginesTurn ? engines : i === side ? "Your move" : "To move";
      const result =
        outcome?.winner === "draw" ? "Draw" : outcome?.winner === SIDES[i].toLowerCase() ? "Won" : "Lost";
      patch(seat.name, nameLabel(this.names[i]));
      seat.side.hidden = this.names[i] === SIDES[i];
      seat.toMove = toMove;
      seat.detail.textContent = outcome ? result : toMove && atEnd ? turn : "";
    });
  }

  #drawControls() {
    const { game, steps, side, enginesTurn, undoPly, mainGame } = this.state;
    const { analyse, resume, main, undo, hint } = this.#controls;
    const atEnd = this.#ply === steps.length;
    analyse.label = this.#analysis.running ? "Stop" : "Analyse";
    analyse.enabled = this.#analysis.running || this.#analysis.pending.length > 0;
    resume.label = this.#canTryAgain ? "Try again" : "Play from here";
    resume.enabled = this.#canTryAgain || !atEnd || Boolean(game.forfeit) || (!game.outcome && side === BOTH);
    main.enabled = mainGame !== undefined;
    undo.enabled = undoPly >= 0;
    hint.enabled = !atEnd || !(game.outcome || enginesTurn);
    this.#retry.hidden = !this.#engineFailed;
  }
}

/** @param {string} moves */
function pitsOf(moves) {
  return [...moves].map((move) => LETTERS.indexOf(move));
}
