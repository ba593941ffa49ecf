import { element as fromTemplate } from "./view.js";

/** @typedef {import("../lit-html/lit-html.js").TemplateResult} Template */
/** @typedef {Node | Template | string | number | null | undefined | false} Child */

/** @param {Node | Template} child */
const asNode = (child) => (child instanceof Node ? child : fromTemplate(child));

/**
 * Makes an element. Strings become text nodes, so no name is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | ((event: any) => void)>} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== null && value !== false) set(element, name, value === true ? "" : `${value}`);
  }
  for (const child of children.flat()) {
    if (child || child === 0) element.append(typeof child === "object" ? asNode(child) : `${child}`);
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} value
 */
function set(element, name, value) {
  // The content security policy forbids the style attribute, but not the style object.
  if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
}

/**
 * Gives an element new content that has no listeners. Nodes are kept where they can be, so that an
 * update moves neither the focus, nor a selection, nor a screen reader's place.
 * @param {HTMLElement} element
 * @param {(Node | Template | null | false)[]} content
 */
export function patch(element, ...content) {
  const nodes = content.flatMap((node) => (node ? [asNode(node)] : []));
  const present = [...element.childNodes];
  present.slice(nodes.length).forEach((node) => node.remove());
  nodes.forEach((node, i) => {
    const old = present[i];
    if (!old) element.append(node);
    else if (old.isEqualNode(node)) return;
    else if (old instanceof HTMLElement && node instanceof HTMLElement && old.tagName === node.tagName) {
      for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of node.attributes) set(old, name, value);
      patch(old, ...node.childNodes);
    } else old.replaceWith(node);
  });
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function card(title, ...content) {
  return h("section", { class: "card" }, h("h2", {}, title), ...content);
}

/**
 * A row of labelled figures.
 * @param {([string, Child] | null | false)[]} pairs
 */
export function figures(pairs) {
  return h(
    "dl",
    { class: "figures" },
    pairs.map((pair) => pair && h("div", {}, h("dt", {}, pair[0]), h("dd", {}, pair[1]))),
  );
}

/**
 * Calls an action with the value of each button that is pressed inside an element. One listener on
 * the element outlives any `patch` of its content.
 * @param {HTMLElement} element
 * @param {(value: number) => void} action
 */
export function onChoice(element, action) {
  element.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) action(Number(button.value));
  });
}
