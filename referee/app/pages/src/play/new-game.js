import { count } from "../common/words.js";

/** The dialog that asks for a side, the rules and a start. The house rules are folded away until they differ. */
export class NewGameDialog {
  #dialog = /** @type {HTMLDialogElement} */ (document.getElementById("new-game"));
  #form = /** @type {HTMLFormElement} */ (this.#dialog.querySelector("form"));
  #houseRules = /** @type {HTMLDetailsElement} */ (this.#dialog.querySelector("details"));
  #refusal = /** @type {HTMLElement} */ (document.getElementById("refusal"));
  #changed = /** @type {HTMLElement} */ (document.getElementById("changed"));
  #sets;

  /**
   * @param {Record<string, Rulebook>} sets the named rules
   * @param {(game: PlayedGame, side: number) => Promise<void>} begin
   */
  constructor(sets, begin) {
    this.#sets = sets;
    this.#field("rules").onchange = () => this.#fill(this.#sets[this.#field("rules").value]);
    this.#houseRules.oninput = () => this.#countChanges();
    document.getElementById("cancel")?.addEventListener("click", () => this.#dialog.close());
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#start(begin).catch((error) => (this.#refusal.textContent = error.message));
    };
  }

  /** @param {Rulebook} rulebook the rules to offer */
  open(rulebook) {
    this.#field("fen").value = "";
    this.#fill(rulebook);
    this.#houseRules.open = this.#changes.length > 0;
    this.#dialog.showModal();
  }

  /** @param {(game: PlayedGame, side: number) => Promise<void>} begin */
  async #start(begin) {
    const rules = [this.#field("rules").value, ...this.#changes].join(",");
    const side = Number(this.#field("side").value);
    await begin({ rules, fen: this.#field("fen").value.trim() || undefined, moves: "" }, side);
    this.#dialog.close();
  }

  /** The house rules that differ from the chosen set's, each as KEY=VALUE. */
  get #changes() {
    return Object.entries(this.#sets[this.#field("rules").value].values).flatMap(([key, usual]) => {
      const { type, checked, value } = this.#field(key);
      const chosen = type === "checkbox" ? `${checked}` : value;
      return chosen === usual ? [] : [`${key}=${chosen}`];
    });
  }

  /** @param {Rulebook} rulebook */
  #fill({ set, values }) {
    this.#field("rules").value = set;
    for (const [key, value] of Object.entries(values)) {
      const field = this.#field(key);
      if (field.type === "checkbox") field.checked = value === "true";
      else field.value = value;
    }
    this.#countChanges();
  }

  #countChanges() {
    const { length } = this.#changes;
    this.#changed.textContent = length ? `(${count(length, "change")})` : "";
    this.#refusal.textContent = "";
    this.#field("fen").placeholder = `${`${this.#field("seedsPerPit").value}-`.repeat(12)}0-0-S`;
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }
}
