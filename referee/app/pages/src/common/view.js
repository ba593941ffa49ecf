// Each page is a function from its state to a lit-html template. Whatever is bound in one stays text.
// The content security policy forbids the style attribute, so a template binds the property: `.style=`.
import { html, render } from "../lit-html/lit-html.js";

export { html, nothing, render, svg } from "../lit-html/lit-html.js";
export { guard } from "../lit-html/directives/guard.js";
export { keyed } from "../lit-html/directives/keyed.js";
export { live } from "../lit-html/directives/live.js";
export { ref } from "../lit-html/directives/ref.js";
export { repeat } from "../lit-html/directives/repeat.js";

/**
 * What a template can show. It has no `false`, which would be shown as a word.
 * @typedef {import("../lit-html/lit-html.js").TemplateResult | Node | string | number | null | undefined
 *   | typeof import("../lit-html/lit-html.js").nothing | Contents} Content
 * @typedef {Content[]} Contents
 */

/**
 * @param {string} title
 * @param {Content} content
 */
export function card(title, content) {
  return html`<section class="card"><h2>${title}</h2>${content}</section>`;
}

/**
 * A row of labelled figures.
 * @param {([string, Content] | null | false)[]} pairs
 */
export function figures(pairs) {
  return html`<dl class="figures">${pairs.map((pair) =>
    pair ? html`<div><dt>${pair[0]}</dt><dd>${pair[1]}</dd></div>` : null,
  )}</dl>`;
}

/**
 * Makes an element once, for what has to outlive the redrawing of a page, such as a chart's box.
 * @param {import("../lit-html/lit-html.js").TemplateResult} template with one element at its top
 */
export function element(template) {
  const holder = document.createDocumentFragment();
  render(template, holder);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}
