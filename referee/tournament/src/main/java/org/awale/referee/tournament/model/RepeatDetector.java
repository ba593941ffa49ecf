package org.awale.referee.tournament.model;

import java.util.HashSet;
import java.util.Set;

/** Recognizes, among the games of two entries, those that repeat an earlier one move for move. */
public final class RepeatDetector {

  private final Set<Long> seen = new HashSet<>();

  /** Takes each game's {@link GameResult#signature}, in the order of the rounds. */
  public boolean isRepeat(long signature) {
    return !seen.add(signature);
  }
}
