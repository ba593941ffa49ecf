package org.awale.referee.tournament.model;

import java.time.Instant;
import java.util.Comparator;
import java.util.UUID;

/**
 * A correction by whoever runs the tournament. It is never changed or deleted, only overruled.
 *
 * @param id unique among all folders, so that a merge takes each ruling once
 * @param reason why it was made, or "" if no reason was given
 */
public record Ruling(String id, Instant time, Decision decision, String reason) {
  /** The order in which rulings take effect, whatever the order in which they were stored. */
  public static final Comparator<Ruling> IN_ORDER =
      Comparator.comparing(Ruling::time).thenComparing(Ruling::id);

  /** Makes a ruling that takes effect after all of a contest's, even if the clock was set back. */
  public static Ruling after(Contest contest, Instant now, Decision decision, String reason) {
    long latest =
        contest.rulings().stream().mapToLong(ruling -> ruling.time.toEpochMilli()).max().orElse(0);
    return new Ruling(
        UUID.randomUUID().toString(),
        Instant.ofEpochMilli(Math.max(now.toEpochMilli(), latest + 1)),
        decision,
        reason);
  }
}
