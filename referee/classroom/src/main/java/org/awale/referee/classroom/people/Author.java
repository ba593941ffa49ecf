package org.awale.referee.classroom.people;

import java.util.List;

/**
 * The student or team behind one entry. The names are part of the database's schema.
 *
 * @param id the entry's id for good, such as canvas-1234. It never comes from a file's name, unless
 *     there is no site.
 * @param name what a person would call the entry, which no other in the class is called
 * @param members all who share its grade; at least one
 * @param alias the alias that the roster gives, or ""
 * @param late whether the site or the roster marks the submission as late
 * @param submittedAt an ISO instant, or "" if the site does not tell
 * @param feedbackPaths where its feedback goes in an archive for the site's bulk upload
 */
public record Author(
    String id,
    String name,
    List<Person> members,
    String alias,
    boolean late,
    String submittedAt,
    List<String> feedbackPaths) {
  /** How the id begins of a team that a roster names. */
  public static final String TEAM = "team-";

  /** How the id begins of a student whose files were found by a key of the roster. */
  public static final String STUDENT = "student-";

  /** How the id begins of one of Moodle's own groups. */
  public static final String MOODLE_GROUP = "moodle-group-";

  /** Returns an author of whom only the entry's name is known. */
  public static Author named(String name) {
    return new Author(name, name, List.of(new Person(name, "", "", "")), "", false, "", List.of());
  }

  public Author withFeedbackPaths(List<String> paths) {
    return new Author(id, name, members, alias, late, submittedAt, List.copyOf(paths));
  }
}
