// What several cards need to know of a student or a team.

/**
 * Returns the entry as it is now, unless it has left the roster.
 * @param {TeacherFrame} frame
 * @param {{ id: string }} entry
 */
export function asItIsNow(frame, { id }) {
  return frame.page.entries.find((entry) => entry.id === id);
}

/** @param {{ id: string }} entry */
export function routeOf({ id }) {
  return `entries/${encodeURIComponent(id)}`;
}
