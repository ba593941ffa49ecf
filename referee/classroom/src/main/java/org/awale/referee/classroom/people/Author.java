package org.awale.referee.classroom.people;

import java.time.Duration;
import java.time.Instant;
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
 * @param secondsLate how long after their own deadline it came, 0 if in time, or {@link #NOT_TOLD}
 * @param feedbackPaths where its feedback goes in an archive for the site's bulk upload
 */
public record Author(
    String id,
    String name,
    List<Person> members,
    String alias,
    boolean late,
    String submittedAt,
    long secondsLate,
    List<String> feedbackPaths) {
  public static final long NOT_TOLD = -1;

  /** How the id begins of a team that a roster names. */
  public static final String TEAM = "team-";

  /** How the id begins of a student whose files were found by a key of the roster. */
  public static final String STUDENT = "student-";

  /** How the id begins of an author whose members are all known, just as a roster lists them. */
  public static final String ENROLLED = "enrolled-";

  /** How the id begins of one of Moodle's own groups. */
  public static final String MOODLE_GROUP = "moodle-group-";

  /** Makes an author of whom nobody tells how late they were. */
  public Author(
      String id,
      String name,
      List<Person> members,
      String alias,
      boolean late,
      String submittedAt,
      List<String> feedbackPaths) {
    this(id, name, members, alias, late, submittedAt, NOT_TOLD, feedbackPaths);
  }

  /** Returns an author of whom only the entry's name is known. */
  public static Author named(String name) {
    return new Author(name, name, List.of(new Person(name, "", "", "")), "", false, "", List.of());
  }

  /** Returns an author who is exactly these people of a roster. */
  public static Author enrolled(String key, String name, List<Person> members, String alias) {
    return new Author(ENROLLED + key, name, members, alias, false, "", List.of());
  }

  public boolean isEnrolled() {
    return id.startsWith(ENROLLED);
  }

  public Author withFeedbackPaths(List<String> paths) {
    return new Author(id, name, members, alias, late, submittedAt, secondsLate, List.copyOf(paths));
  }

  /** Takes a length that outranks any deadline and any mark of lateness, or {@link #NOT_TOLD}. */
  public Author lateBy(long seconds) {
    return new Author(
        id,
        name,
        members,
        alias,
        seconds == NOT_TOLD ? late : seconds > 0,
        submittedAt,
        seconds,
        feedbackPaths);
  }

  public Author submittedAt(Instant time) {
    return new Author(id, name, members, alias, late, time.toString(), secondsLate, feedbackPaths);
  }

  /** Returns the seconds that have begun since a moment, or 0. */
  public static long secondsAfter(Instant moment, Instant at) {
    return at.isAfter(moment) ? Duration.between(moment, at).minusNanos(1).toSeconds() + 1 : 0;
  }
}
