import { h } from "./dom.js";

const GONE = "The server does not answer, so nothing was downloaded. Try again once it is back.";

/**
 * Saves what a link leads to. A browser would fail in silence, or save a proxy's error page.
 * @param {HTMLAnchorElement} link
 * @returns {Promise<string>} what went wrong, if anything
 */
export async function download({ href, download: name }) {
  try {
    const response = await fetch(href, { cache: "no-store" });
    if (!response.ok) return `Nothing was downloaded. ${(await response.json()).error}`;
    const url = URL.createObjectURL(new Blob([await response.text()], { type: "application/octet-stream" }));
    h("a", { href: url, download: name }).click();
    // The browser reads it after the click has returned.
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
    return "";
  } catch {
    return GONE;
  }
}
