package org.awale.referee.classroom.people;

import java.util.Set;

/**
 * One student of a roster or a grade sheet. A text that the sheet does not have is "".
 *
 * @param login their name on GitHub
 * @param listedAsMissing whether the sheet says that they have handed in nothing
 * @param submission their repository on GitHub, their submission's number on Gradescope, or their
 *     folder
 * @param note for the intake and their feedback
 */
public record RosterRow(
    Sheet.Row source,
    Person person,
    String login,
    String team,
    String alias,
    boolean late,
    boolean listedAsMissing,
    String submittedAt,
    String submission,
    String note) {
  private static final Set<String> DEFAULT_GROUP =
      Set.of("defaultgroup", "standardgruppe", "groupepardefaut", "grupopordefecto");

  /**
   * Moodle lists those without a group in a default one, which does not make them share their work.
   */
  public boolean isInTeam() {
    return !team.isEmpty() && !DEFAULT_GROUP.contains(Names.key(team));
  }

  /** Names it for a message. */
  public String label() {
    return person.name() + " (row " + source.number() + ")";
  }
}
