/**
 * Says why nothing can be uploaded, if so. The server's words have the deadline in UTC, and the page gives it
 * once, in the reader's zone.
 * @param {StudentPage} page
 */
export function whyClosed({ closed, withdrawn }) {
  return closed === null || withdrawn ? closed : "The deadline has passed.";
}

/**
 * @param {StudentPage} page as it is after the request
 * @param {Error} error
 */
export function whyFailed(page, error) {
  return ("answer" in error && whyClosed(page)) || error.message;
}
