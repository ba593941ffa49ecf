package org.awale.referee.tournament.schedule;

import java.util.Locale;
import org.awale.referee.tournament.model.Pairing;
import org.jspecify.annotations.Nullable;

/**
 * How one pairing of a Swiss or a knockout stands.
 *
 * @param lastRoundDue the last round that it needs games of, as far as its results tell; below its
 *     first round if it needs none
 * @param winner null while it is not decided, and if it has none
 * @param overruled whether a later stage was paired on a result that no longer stands
 */
public record Tie(
    Pairing pairing,
    int firstHalfPoints,
    int secondHalfPoints,
    int lastRoundDue,
    Verdict verdict,
    @Nullable String winner,
    boolean overruled) {

  /** What a pair of games that nobody had to play is worth: two wins. */
  public static final int UNPLAYED_HALF_POINTS = 4;

  /** How it was decided. */
  public enum Verdict {
    PENDING,
    POINTS,
    /** Neither won, which a Swiss allows. */
    LEVEL,
    EXTRA_PAIRS,
    HIGHER_SEED,
    BYE,
    /** The opponent is withdrawn. */
    WALKOVER;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public boolean isUnplayed() {
    return verdict == Verdict.BYE || verdict == Verdict.WALKOVER;
  }

  Tie decided(Verdict how, @Nullable String byWhom) {
    return new Tie(
        pairing, firstHalfPoints, secondHalfPoints, lastRoundDue, how, byWhom, overruled);
  }

  Tie asOverruled() {
    return new Tie(pairing, firstHalfPoints, secondHalfPoints, lastRoundDue, verdict, winner, true);
  }
}
