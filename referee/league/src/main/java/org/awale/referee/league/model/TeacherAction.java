package org.awale.referee.league.model;

import org.jspecify.annotations.Nullable;

/**
 * A line in the teacher's log.
 *
 * @param lead the sentence, or its part before the deadline
 * @param deadline the instant with which the sentence ends, if any, for a page to show in local
 *     time
 */
public record TeacherAction(long timeMs, Staff by, String lead, @Nullable String deadline) {
  public String text() {
    return deadline == null ? lead : lead + " " + deadline + ".";
  }
}
