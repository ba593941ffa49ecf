/** Behind a proxy, this is how the server knows its own pages. */
export const OWN_PAGE = { "X-Requested-With": "awale" };

/** The referee itself has sent nothing, though a proxy may have. */
export class NoAnswer extends Error {}

/**
 * Calls a JSON route, with a POST if there is a body. A refusal is thrown with the server's words.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(route, body) {
  const request = body
    ? {
        method: "POST",
        headers: { ...OWN_PAGE, "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }
    : { headers: OWN_PAGE };
  return send(route, request);
}

/**
 * Makes any request of a JSON route. What it throws has the answer's status as its cause, and the answer.
 * @param {string} route
 * @param {RequestInit} request
 * @returns {Promise<any>}
 */
export async function send(route, request) {
  const response = await fetch(`api/${route}`, request).catch(() => null);
  // A proxy whose server is gone answers with a page of its own.
  const answer = await response?.json().catch(() => null);
  if (!response || !answer)
    throw new NoAnswer("The server does not answer. Try again when it is back.", { cause: response?.status });
  if (!response.ok) throw Object.assign(new Error(answer.error, { cause: response.status }), { answer });
  return answer;
}
