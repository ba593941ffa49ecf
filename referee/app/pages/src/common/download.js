const GONE = "The server does not answer, so nothing was downloaded. Try again once it is back.";

/**
 * Saves what a link leads to. A browser would fail in silence, or save a proxy's error page.
 * @param {{ href: string, download: string }} link without a name, the file has the server's
 * @param {Record<string, string>} [headers]
 * @returns {Promise<string>} what went wrong, if anything
 */
export async function download({ href, download: name }, headers = {}) {
  try {
    const response = await fetch(href, { cache: "no-store", headers });
    if (!response.ok) return `Nothing was downloaded. ${(await response.json()).error}`;
    const served = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
    save(name || (served ?? ""), await response.blob());
    return "";
  } catch {
    return GONE;
  }
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function save(name, content) {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  // The browser reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
