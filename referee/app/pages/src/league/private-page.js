import { NoAnswer } from "../common/api.js";
import { h, patch } from "../common/dom.js";
import { rulesLink } from "../common/rules-text.js";
import { privateApi, SECRET } from "./private-link.js";

const WRONG_LINK = 401;
const RETRY_MS = 3000;
const OFFLINE = "The server does not answer. This page goes on by itself when the server is back.";
const NO_SECRET =
  "This page opens only with your private link. Copy all of it, including the # and what follows.";

/**
 * @template Page
 * @typedef {object} PrivateView
 * @property {HTMLElement} element
 * @property {(page: Page) => { reader: string, facts: string }} heading
 * @property {(page: Page) => void} draw
 * @property {(page: Page) => number} pauseMs how long to wait before asking again
 */

/**
 * The frame of a page behind a link. It keeps its view up to date, and says so when it cannot.
 * @template {{ league: string, rulebook: Rulebook }} Page
 */
export class PrivatePage {
  #heading = h("div", { class: "heading" });
  #offline = h("p", { class: "problem offline", role: "status" });
  #main = h("main");
  #route;
  /** @type {PrivateView<Page> | undefined} */
  #view;
  #timer = 0;
  /** Stands for the newest request, so that a slow answer cannot undo a later one. */
  #newest = {};

  /** @param {string} route */
  constructor(route) {
    this.#route = route;
  }

  /** @param {PrivateView<Page>} view */
  open(view) {
    document.body.append(h("header", { class: "masthead" }, this.#heading, this.#offline), this.#main);
    // Another link in the same tab differs only in its fragment, which loads nothing.
    addEventListener("hashchange", () => location.reload());
    if (!SECRET) return this.#refuse(NO_SECRET);
    this.#view = view;
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    this.refresh();
  }

  async refresh() {
    if (!this.#view) return;
    clearTimeout(this.#timer);
    const request = (this.#newest = {});
    const answer = await privateApi(this.#route).catch((error) => error);
    if (request !== this.#newest) return;
    if (!(answer instanceof Error)) return this.#show(answer);
    if (answer.cause === WRONG_LINK) return this.#refuse(answer.message);
    patch(this.#offline, new Text(answer instanceof NoAnswer ? OFFLINE : answer.message));
    this.#refreshIn(RETRY_MS);
  }

  /**
   * Asks for a change, whose answer is the page as it then is. A refusal is thrown.
   * @param {string} route below the page's own
   * @param {object} body
   */
  async change(route, body) {
    const page = await privateApi(`${this.#route}/${route}`, body);
    this.#newest = {};
    this.#show(page);
  }

  /** @param {Page} page */
  #show(page) {
    if (!this.#view) return;
    this.#refreshIn(this.#view.pauseMs(page));
    const { reader, facts } = this.#view.heading(page);
    document.title = `${reader} · ${page.league}`;
    patch(
      this.#heading,
      h(
        "div",
        {},
        h("p", { class: "eyebrow" }, page.league),
        h("h1", {}, reader),
        h("p", { class: "note" }, `${facts} The league plays by the `, rulesLink(page.rulebook), "."),
      ),
      standingsLink(),
    );
    patch(this.#offline);
    this.#view.draw(page);
    if (!this.#view.element.isConnected) this.#main.append(this.#view.element);
  }

  /** @param {number} ms */
  #refreshIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => document.hidden || this.refresh(), ms);
  }

  /** @param {string} why */
  #refuse(why) {
    this.#view = undefined;
    document.title = "This link does not work";
    patch(this.#heading);
    patch(this.#offline);
    this.#main.replaceChildren(
      h(
        "section",
        { class: "card narrow wrong-link" },
        h("h1", {}, document.title),
        h("p", { role: "alert" }, why),
        standingsLink(),
      ),
    );
  }
}

function standingsLink() {
  return h("a", { class: "button", href: "./" }, "See the standings");
}
