/** @import { PrivatePage } from "../league/private-page.js" */

/**
 * Says why nothing can be uploaded, if so. The server's words have the deadline in UTC, and the page gives it
 * once, in the reader's zone.
 * @param {StudentPage} page
 */
export function whyClosed({ closed, withdrawn }) {
  return closed === null || withdrawn ? closed : "The deadline has passed.";
}

/**
 * Says why a request has failed. A refusal may come of a page that is out of date, so that is renewed first.
 * @param {PrivatePage<StudentPage>} frame
 * @param {Error} error
 */
export async function refusal(frame, error) {
  if (!("answer" in error)) return error.message;
  await frame.refresh();
  return whyClosed(frame.page) ?? error.message;
}
