package org.awale.referee.tournament.schedule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.RepeatDetector;

/**
 * A sequential test of the first entry against the second. Pairs count in the order of their
 * rounds, up to the first that crosses a bound. So short games get no head start, and the verdict
 * is the same at any concurrency, after any resume, and in any report.
 */
public final class SprtProgress {
  /** After so many games in a row that an engine forfeits before it has moved, a run stops. */
  public static final int MOST_UNPLAYED = 20;

  private static final int MOST_POINTS = 512;
  private static final int MOST_REPEATS = 50;

  /** The log-likelihood ratio after some pairs. */
  public record Point(long pairs, double llr) {}

  /**
   * The test as it stands. The curve is thinned to a few hundred points.
   *
   * @param repeating whether it ended because the engines only repeat their games
   * @param tooManyForfeits whether it ended because a verdict could rest on forfeits
   * @param stalled whether its last games were all forfeited before they had begun
   */
  public record State(
      Sprt sprt,
      Pentanomial pairs,
      double llr,
      Sprt.Decision decision,
      boolean isOver,
      boolean repeating,
      boolean tooManyForfeits,
      boolean stalled,
      List<Point> curve) {
    /** Returns, for example, "LLR 1.20 (-2.94, 2.94)". */
    public String summary() {
      return String.format(
          Locale.ROOT, "LLR %.2f (%.2f, %.2f)", llr, sprt.lowerBound(), sprt.upperBound());
    }
  }

  private record Pair(GameResult asSouth, GameResult asNorth) {}

  private final Sprt sprt;
  private final SprtEvidence evidence;
  private final Manifest manifest;
  private final RepeatDetector repeats = new RepeatDetector();
  private final Map<GameKey, GameResult> waiting = new HashMap<>();
  private final List<Point> curve = new ArrayList<>();

  /** The game of the next pair in which the tested entry plays South. */
  private GameKey next;

  private long pairsPerPoint = 1;
  private int repeatsInARow;
  private int unplayedInARow;

  /** The pairs from before both engines had shown that they can move at all. */
  private final List<Pair> heldBack = new ArrayList<>();

  private boolean bothHaveMoved;

  private SprtProgress(Sprt sprt, Manifest manifest) {
    List<String> ids = manifest.ids();
    this.manifest = manifest;
    this.sprt = sprt;
    this.evidence = new SprtEvidence(sprt);
    this.next = new GameKey(1, ids.get(0), ids.get(1));
  }

  /**
   * Returns the tournament's test, with no games yet, if it has one. A shard alone decides nothing.
   */
  static Optional<SprtProgress> of(Manifest manifest) {
    return Optional.ofNullable(manifest.sprt())
        .filter(sprt -> manifest.shard().isWhole())
        .map(sprt -> new SprtProgress(sprt, manifest));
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
    return evidence.decision() != Sprt.Decision.CONTINUE
        || evidence.hasTooManyForfeits()
        || isRepeating();
  }

  public synchronized State state() {
    Pentanomial pairs = evidence.pairs();
    List<Point> points = new ArrayList<>(curve);
    if (pairs.pairs() % pairsPerPoint != 0) {
      points.add(new Point(pairs.pairs(), evidence.llr()));
    }
    return new State(
        sprt,
        pairs,
        evidence.llr(),
        evidence.decision(),
        isOver(),
        isRepeating(),
        evidence.hasTooManyForfeits(),
        unplayedInARow >= MOST_UNPLAYED,
        points);
  }

  private boolean isRepeating() {
    return repeatsInARow >= MOST_REPEATS;
  }

  private void take(GameResult asSouth, GameResult asNorth) {
    boolean southRepeats = repeats.isRepeat(asSouth.signature());
    boolean northRepeats = repeats.isRepeat(asNorth.signature());
    repeatsInARow = southRepeats && northRepeats ? repeatsInARow + 1 : 0;
    boolean unplayed = isUnplayed(asSouth) && isUnplayed(asNorth);
    unplayedInARow = unplayed ? unplayedInARow + 2 : 0;
    bothHaveMoved |= !unplayed;
    if (repeatsInARow == 0 && isEvidence(asSouth) && isEvidence(asNorth)) {
      heldBack.add(new Pair(asSouth, asNorth));
    }
    if (bothHaveMoved) {
      for (int pair = 0; pair < heldBack.size() && !isOver(); pair++) {
        count(heldBack.get(pair));
      }
      heldBack.clear();
    }
  }

  private boolean isUnplayed(GameResult game) {
    return game.termination().isForfeit()
        && game.plies() - manifest.opening(game.key().round()).moves().length() < 2;
  }

  /** A mistyped baseline loses every game, and that must not pass for a gain. */
  private static boolean isEvidence(GameResult game) {
    return game.termination() != Termination.NO_START && game.winner() != Winner.NONE;
  }

  private void count(Pair pair) {
    evidence.add(pair.asSouth(), pair.asNorth());
    long pairs = evidence.pairs().pairs();
    if (pairs % pairsPerPoint == 0) {
      curve.add(new Point(pairs, evidence.llr()));
    }
    if (curve.size() > MOST_POINTS) {
      pairsPerPoint *= 2;
      curve.removeIf(point -> point.pairs % pairsPerPoint != 0);
    }
  }
}
