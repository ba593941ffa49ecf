import { askFirst } from "../league/confirm.js";
import { copyLine } from "../league/copy-line.js";
import { h } from "../common/dom.js";

/**
 * Asks before it replaces an entry's link, and then shows the new one.
 * @param {string} name
 * @param {() => Promise<string>} replace returns the new link
 */
export function askToReplaceLink(name, replace) {
  askFirst({
    title: ["Replace the link of ", h("bdi", {}, name), "?"],
    text: "The old link stops working at once. Their uploads and ratings stay as they are.",
    label: "Replace the link",
    action: async () => [
      h("p", {}, "This is the new link. This page shows it only once, but it is also in links.csv."),
      copyLine("the new link", await replace()),
    ],
  });
}
