/** Behind a proxy, this is how the server knows its own pages. */
export const OWN_PAGE = { "X-Requested-With": "awale" };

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
  const response = await fetch(`api/${route}`, request).catch(() => null);
  // A proxy whose server is gone answers with a page of its own.
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw new Error("The server does not answer. Try again when it is back.");
  if (!response.ok) throw new Error(answer.error);
  return answer;
}
