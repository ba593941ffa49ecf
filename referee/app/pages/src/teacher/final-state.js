/**
 * Asks for a change of the final. Its answer is only the final, so the whole page is read afterwards.
 * @param {TeacherFrame} frame
 * @param {string} route below the final's
 * @param {object} body
 */
export async function changeFinal(frame, route, body) {
  await frame.post(`final${route}`, body);
  await frame.refresh();
}

/**
 * Changes whenever a grade, a ruling or a feedback may have.
 * @param {TeacherFrame} frame
 */
export function edition(frame) {
  return frame.page.theFinal.grades?.edition ?? "";
}
