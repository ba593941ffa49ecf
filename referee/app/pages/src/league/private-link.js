import { OWN_PAGE, send } from "../common/api.js";

/** The link's secret. It lies in the fragment, which reaches no log and no referrer. */
export const SECRET = location.hash.slice("#".length);

const READ_TIMEOUT_MS = 20_000;

/**
 * Calls a route as the owner of the link, with a POST if there is a body.
 * @param {string} route
 * @param {object} [body] a form, or what is sent as JSON
 */
export function privateApi(route, body) {
  const headers = { ...OWN_PAGE, Authorization: `Bearer ${SECRET}` };
  if (!body) return send(route, { headers, signal: AbortSignal.timeout(READ_TIMEOUT_MS) });
  if (body instanceof FormData) return send(route, { method: "POST", headers, body });
  return send(route, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}
