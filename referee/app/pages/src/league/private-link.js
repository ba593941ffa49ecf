import { OWN_PAGE, send } from "../common/api.js";
import { download } from "../common/download.js";

/** The link's secret. It lies in the fragment, which reaches no log and no referrer. */
export const SECRET = location.hash.slice("#".length);

const READ_TIMEOUT_MS = 20_000;
const AS_OWNER = { ...OWN_PAGE, Authorization: `Bearer ${SECRET}` };

/**
 * Calls a route as the owner of the link, with a POST if there is a body.
 * @param {string} route
 * @param {object} [body] a form, or what is sent as JSON
 */
export function privateApi(route, body) {
  const headers = AS_OWNER;
  if (!body) return send(route, { headers, signal: AbortSignal.timeout(READ_TIMEOUT_MS) });
  if (body instanceof FormData) return send(route, { method: "POST", headers, body });
  return send(route, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}

/**
 * Saves the file that a route answers with, under the name that it gives. A refusal is thrown.
 * @param {string} route
 */
export async function privateDownload(route) {
  const problem = await download({ href: `api/${route}`, download: "" }, AS_OWNER);
  if (problem) throw new Error(problem);
  return "It is downloaded.";
}
