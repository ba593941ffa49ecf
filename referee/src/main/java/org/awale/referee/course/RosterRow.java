package org.awale.referee.course;

/**
 * One student of a roster or a grade sheet. A text that the sheet does not have is "".
 *
 * @param login their name on GitHub
 * @param submission their repository on GitHub, or their submission's number on Gradescope
 */
record RosterRow(
    Sheet.Row source,
    Person person,
    String login,
    String team,
    String alias,
    boolean late,
    String submittedAt,
    String submission) {
  /** Names it for a message. */
  String label() {
    return person.name() + " (row " + source.number() + ")";
  }
}
