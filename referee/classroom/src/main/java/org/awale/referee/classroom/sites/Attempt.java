package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.awale.referee.classroom.people.Author;

/**
 * What one download holds of one student or team, before the roster is asked.
 *
 * @param serial a number that the site raises with each upload, or 0
 */
record Attempt(Author author, DownloadedUpload files, long serial, List<String> leftOut) {
  /** Puts the earlier first, as far as the site tells. */
  static final Comparator<Attempt> BY_SITE =
      Comparator.comparing((Attempt attempt) -> attempt.author().submittedAt())
          .thenComparingLong(Attempt::serial);

  Attempt by(Author other) {
    return new Attempt(other, files, serial, leftOut);
  }

  /** Returns this attempt with a note that another was left out for it. */
  Attempt replacing(Attempt other, String reason) {
    List<String> notes = new ArrayList<>(leftOut);
    notes.add(other.files.place() + " is left out: " + reason + ".");
    notes.addAll(other.leftOut);
    return new Attempt(author, files, serial, List.copyOf(notes));
  }
}
