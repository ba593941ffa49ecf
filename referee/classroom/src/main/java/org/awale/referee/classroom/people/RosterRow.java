package org.awale.referee.classroom.people;

import java.util.Set;

/**
 * One student of a roster or a grade sheet. A text that the sheet does not have is "".
 *
 * @param login their user name
 * @param id the column "id", which a sheet may have beside a student number
 * @param note what the teacher has to say, for the intake and their feedback
 */
public record RosterRow(
    Sheet.Row source,
    Person person,
    String login,
    String id,
    String team,
    String alias,
    ListedHandIn handIn,
    String note) {
  /**
   * What the sheet says of the student's submission.
   *
   * @param id the repository on GitHub, the submission's number on Gradescope, or the folder
   * @param time an ISO instant
   * @param secondsLate as in {@link Author}
   * @param missing whether the student is said to have handed in nothing
   */
  public record ListedHandIn(
      String id, String time, boolean late, long secondsLate, boolean missing) {}

  private static final Set<String> DEFAULT_GROUP =
      Set.of("defaultgroup", "standardgruppe", "groupepardefaut", "grupopordefecto");

  /**
   * Moodle lists those without a group in a default one, which does not make them share their work.
   */
  public boolean isInTeam() {
    return !team.isEmpty() && !DEFAULT_GROUP.contains(Names.key(team));
  }

  /** Names the row for a message. */
  public String label() {
    return person.name() + " (row " + source.number() + ")";
  }
}
