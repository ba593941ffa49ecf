/** @typedef {Node | string | number | null | undefined | false} Child */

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
    if (child || child === 0) element.append(typeof child === "number" ? `${child}` : child);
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
 * @param {(Node | null | false)[]} content
 */
export function patch(element, ...content) {
  const nodes = content.filter((node) => node instanceof Node);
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

/**
 * Calls the action that a key names, unless the key was meant for a field or for the browser.
 * @param {Record<string, () => unknown>} actions
 * @param {AbortSignal} [signal]
 */
export function onKeys(actions, signal) {
  // Space presses a button that Tab has reached, but not one that a click left the focus on.
  let tabbed = false;
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    /** @param {string} selector */
    const within = (selector) => event.target instanceof Element && event.target.closest(selector);
    tabbed ||= event.key === "Tab";
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || within("input, textarea, dialog") || event.altKey || event.ctrlKey || event.metaKey)
      return;
    if (event.key === " " && (within("select") || (tabbed && within("button, summary")))) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", listener, { signal });
  document.addEventListener("pointerdown", () => (tabbed = false), { signal });
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
