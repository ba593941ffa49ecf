package org.awale.referee.schedule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.match.GameKey;
import org.awale.referee.match.Termination;
import org.awale.referee.match.Winner;
import org.awale.referee.rules.Side;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.GameResult;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.RepeatDetector;

/**
 * A sequential test of the first entry against the second. Pairs count in the order of their
 * rounds, up to the first that crosses a bound. So short games get no head start, and the verdict
 * is the same at any concurrency, after any resume, and in any report.
 */
public final class SprtProgress {
  private static final int MOST_POINTS = 512;
  private static final int MOST_REPEATS = 50;

  /** The log-likelihood ratio after some pairs. */
  public record Point(long pairs, double llr) {}

  /**
   * The test as it stands. The curve is thinned to a few hundred points.
   *
   * @param repeating whether it ended because the engines only repeat their games
   */
  public record State(
      Sprt sprt,
      Pentanomial pairs,
      double llr,
      Sprt.Decision decision,
      boolean repeating,
      List<Point> curve) {
    /** Returns, for example, "LLR 1.20 (-2.94, 2.94)". */
    public String summary() {
      return String.format(
          Locale.ROOT, "LLR %.2f (%.2f, %.2f)", llr, sprt.lowerBound(), sprt.upperBound());
    }
  }

  private final Sprt sprt;
  private final RepeatDetector repeats = new RepeatDetector();
  private final Map<GameKey, GameResult> waiting = new HashMap<>();
  private final List<Point> curve = new ArrayList<>();

  /** The game of the next pair in which the tested entry plays South. */
  private GameKey next;

  private Pentanomial pairs = Pentanomial.EMPTY;
  private double llr;
  private Sprt.Decision decision = Sprt.Decision.CONTINUE;
  private long pairsPerPoint = 1;
  private int repeatsInARow;

  private SprtProgress(Sprt sprt, List<String> ids) {
    this.sprt = sprt;
    this.next = new GameKey(1, ids.get(0), ids.get(1));
  }

  /** Returns the tournament's test, with no games yet, if it has one. */
  static Optional<SprtProgress> of(Manifest manifest) {
    return Optional.ofNullable(manifest.sprt()).map(sprt -> new SprtProgress(sprt, manifest.ids()));
  }

  synchronized void add(GameResult game) {
    if (isOver()) {
      return;
    }
    waiting.put(game.key(), game);
    while (!isOver() && waiting.containsKey(next) && waiting.containsKey(next.swapped())) {
      take(waiting.remove(next), waiting.remove(next.swapped()));
      next = new GameKey(next.round() + 1, next.south(), next.north());
    }
  }

  public synchronized boolean isOver() {
    return decision != Sprt.Decision.CONTINUE || isRepeating();
  }

  public synchronized State state() {
    List<Point> points = new ArrayList<>(curve);
    if (pairs.pairs() % pairsPerPoint != 0) {
      points.add(new Point(pairs.pairs(), llr));
    }
    return new State(sprt, pairs, llr, decision, isRepeating(), points);
  }

  private boolean isRepeating() {
    return repeatsInARow >= MOST_REPEATS;
  }

  private void take(GameResult asSouth, GameResult asNorth) {
    boolean southRepeats = repeats.isRepeat(asSouth.signature());
    boolean northRepeats = repeats.isRepeat(asNorth.signature());
    repeatsInARow = southRepeats && northRepeats ? repeatsInARow + 1 : 0;
    if (repeatsInARow == 0 && isEvidence(asSouth) && isEvidence(asNorth)) {
      count(asSouth.winner().halfPoints(Side.SOUTH) + asNorth.winner().halfPoints(Side.NORTH));
    }
  }

  /** A mistyped baseline loses every game, and that must not pass for a gain. */
  private static boolean isEvidence(GameResult game) {
    return game.termination() != Termination.NO_START && game.winner() != Winner.NONE;
  }

  private void count(int halfPoints) {
    pairs = pairs.plus(halfPoints);
    llr = sprt.llr(pairs);
    decision = sprt.decide(llr);
    if (pairs.pairs() % pairsPerPoint == 0) {
      curve.add(new Point(pairs.pairs(), llr));
    }
    if (curve.size() > MOST_POINTS) {
      pairsPerPoint *= 2;
      curve.removeIf(point -> point.pairs % pairsPerPoint != 0);
    }
  }
}
