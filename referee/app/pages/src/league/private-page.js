import { NoAnswer } from "../common/api.js";
import { privateApi, SECRET } from "./private-link.js";
import { askBeforeLeaving, ignoreSecondPresses } from "./requests.js";
import { rulesLink } from "../common/rules-text.js";
import { mount, redraw } from "../common/screen.js";
import { html, nothing } from "../common/view.js";
/** @import { Content } from "../common/view.js" */

const WRONG_LINK = 401;
const RETRY_MS = 3000;
const OFFLINE = "The server does not answer. This page goes on by itself when the server is back.";
const UNKNOWN =
  "The server did not answer, so it is not known whether this was done. Look at this page before you try again.";
const REFUSED = "This link does not work";
const NO_SECRET =
  "This page opens only with your private link. Copy all of it, including the # and what follows.";
const STANDINGS = html`<a class="button" href="./">See the standings</a>`;

/**
 * @template Page
 * @typedef {object} PrivateView
 * @property {(page: Page) => { reader: string, facts: string }} heading
 * @property {(page: Page) => Content} body
 * @property {(page: Page) => number} pauseMs how long to wait before asking again
 */

/**
 * The frame of a page behind a link. It holds what the server last said, and says so when that may be old.
 * @template {{ league: string, rulebook: Rulebook }} Page
 */
export class PrivatePage {
  #route;
  #view;
  /** @type {Page | undefined} */
  #page;
  #offline = "";
  #refusal = SECRET ? "" : NO_SECRET;
  #timer = 0;
  /** The requests are numbered, so that a slow answer cannot undo a later one. */
  #asked = 0;
  #answered = 0;

  /**
   * @param {string} route
   * @param {PrivateView<Page>} view
   */
  constructor(route, view) {
    this.#route = route;
    this.#view = view;
  }

  /** What the server last said. No control is on the page before it has said something. */
  get page() {
    return /** @type {Page} */ (this.#page);
  }

  open() {
    // Another link in the same tab differs only in its fragment, which loads nothing.
    addEventListener("hashchange", () => location.reload());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    ignoreSecondPresses();
    askBeforeLeaving();
    mount(document.body, () => this.#frame());
    this.refresh();
  }

  /** When this ends, the page is no older than the call, or says that it may be. */
  async refresh() {
    if (this.#refusal) return;
    clearTimeout(this.#timer);
    const request = ++this.#asked;
    const answer = await privateApi(this.#route).catch((error) => error);
    if (request < this.#answered) return;
    if (!(answer instanceof Error)) return this.#show(answer, request);
    if (answer.cause === WRONG_LINK) this.#refusal = answer.message;
    this.#offline = answer instanceof NoAnswer ? OFFLINE : answer.message;
    this.#refreshIn(RETRY_MS);
    redraw();
  }

  /**
   * Asks for a change, whose answer is the page as it then is. A refusal is thrown.
   * @param {string} route below the page's own
   * @param {object} body
   */
  async change(route, body) {
    const request = ++this.#asked;
    const page = await this.post(route, body);
    // Of two answers that were on their way together, either may be the older.
    if (request === this.#asked) this.#show(page, request);
    else await this.refresh();
  }

  /**
   * Asks for a change that has an answer of its own. A refusal is thrown.
   * @param {string} route below the page's own
   * @param {object} body
   */
  async post(route, body) {
    try {
      return await privateApi(`${this.#route}/${route}`, body);
    } catch (error) {
      if (error instanceof NoAnswer) throw new NoAnswer(UNKNOWN, { cause: error.cause });
      // The reason may be a change that this page has not heard of.
      await this.refresh();
      throw error;
    } finally {
      this.#refreshIn(0);
    }
  }

  /**
   * @param {Page} page
   * @param {number} request
   */
  #show(page, request) {
    this.#answered = request;
    this.#page = page;
    this.#offline = "";
    this.#refreshIn(this.#view.pauseMs(page));
    redraw();
  }

  /** @param {number} ms */
  #refreshIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => document.hidden || this.refresh(), ms);
  }

  #frame() {
    if (this.#refusal) {
      document.title = REFUSED;
      return html`
        <main>
          <section class="card narrow wrong-link">
            <h1>${REFUSED}</h1>
            <p role="alert">${this.#refusal}</p>
            ${STANDINGS}
          </section>
        </main>`;
    }
    const page = this.#page;
    return html`
      <header class="masthead">
        <div class="heading">${page ? this.#heading(page) : nothing}</div>
        <p class="problem offline" role="status" .textContent=${this.#offline}></p>
      </header>
      <main>${page ? this.#view.body(page) : html`<p class="empty-state">Loading…</p>`}</main>`;
  }

  /** @param {Page} page */
  #heading(page) {
    const { reader, facts } = this.#view.heading(page);
    document.title = `${reader} · ${page.league}`;
    return html`
      <div>
        <p class="eyebrow">${page.league}</p>
        <h1>${reader}</h1>
        <p class="note">${facts} The league plays by the ${rulesLink(page.rulebook)}.</p>
      </div>
      ${STANDINGS}`;
  }
}
