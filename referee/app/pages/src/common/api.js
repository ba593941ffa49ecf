/** Behind a proxy, this is how the server knows its own pages. */
export const OWN_PAGE = { "X-Requested-With": "awale" };

/** The referee itself has sent nothing, though a proxy may have. */
export class NoAnswer extends Error {}

/**
 * Calls a JSON route, with a POST if there is a body. A refusal is thrown with the server's words.
 * @param {string} route
 * @param {object} [body]
 * @param {AbortSignal} [signal] withdraws the request
 * @returns {Promise<any>}
 */
export async function api(route, body, signal) {
  return send(route, { ...(body ? post(body) : { headers: OWN_PAGE }), signal });
}

/**
 * Makes any request of a JSON route. What it throws has the answer's status as its cause, and the answer.
 * @param {string} route
 * @param {RequestInit} request
 * @returns {Promise<any>}
 */
export async function send(route, request) {
  return answerOf(await fetch(`api/${route}`, request).catch(() => null));
}

/**
 * Calls a route that tells its progress before it answers. An EventSource can send no body.
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @param {(progress: any) => void} onProgress
 * @returns {Promise<any>}
 */
export async function stream(route, body, signal, onProgress) {
  const response = await fetch(`api/${route}`, { ...post(body), signal }).catch(() => null);
  if (!response?.ok || !response.body) return answerOf(response);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader.read().catch(() => null);
    if (!chunk || chunk.done || signal.aborted) throw noAnswer();
    const events = (unfinished + chunk.value).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      const [, name, data] = event.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
      if (name === "progress") onProgress(JSON.parse(data));
      if (name === "answer") return JSON.parse(data);
      if (name === "failure") throw refusal(JSON.parse(data));
    }
  }
}

/** @param {object} body */
function post(body) {
  const headers = { ...OWN_PAGE, "Content-Type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(body) };
}

/** @param {Response | null} response */
async function answerOf(response) {
  // A proxy whose server is gone answers with a page of its own.
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw noAnswer(response?.status);
  if (!response.ok) throw refusal(answer, response.status);
  return answer;
}

/** @param {number} [status] */
function noAnswer(status) {
  return new NoAnswer("The server does not answer. Try again when it is back.", { cause: status });
}

/**
 * @param {{ error: string }} answer
 * @param {number} [status]
 */
function refusal(answer, status) {
  return Object.assign(new Error(answer.error, { cause: status }), { answer });
}
