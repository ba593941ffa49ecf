package org.awale.referee.league.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.stats.AnchoredRatings;

/**
 * The ratings of a league's versions. The rungs are rated by their games with each other alone, and
 * then fixed, so that nothing which students upload can move the scale.
 */
public final class LeagueRatings {
  private final AnchoredRatings all = new AnchoredRatings();
  private final AnchoredRatings amongRungs = new AnchoredRatings();

  /** Each rung's number among the rungs. */
  private final Map<Integer, Integer> rungs = new HashMap<>();

  /** The games that both sides forfeited, which rate nobody. */
  private final Map<Set<Integer>, Integer> unrated = new HashMap<>();

  private boolean stale;

  /**
   * Takes each version when it is new, and a rung again when it is fixed. The first rung is at 0.
   */
  void admit(LeagueVersion version, boolean isRung) {
    all.admit(version.player());
    if (isRung) {
      rungs.putIfAbsent(version.player(), rungs.size());
      int rung = rung(version.player());
      amongRungs.admit(rung);
      if (version.anchor() != null || rung == 0) {
        amongRungs.anchor(rung, Objects.requireNonNullElse(version.anchor(), 0.0));
      }
      all.anchor(version.player(), amongRungs.elo(rung));
    }
  }

  /** Adds results from the first player's side, without a fit. */
  public void add(int player, int opponent, int wins, int draws, int losses, int bothForfeited) {
    all.add(player, opponent, wins, draws, losses);
    if (rungs.containsKey(player) && rungs.containsKey(opponent)) {
      amongRungs.add(rung(player), rung(opponent), wins, draws, losses);
    }
    if (bothForfeited > 0) {
      unrated.merge(Set.of(player, opponent), bothForfeited, Integer::sum);
    }
    stale = true;
  }

  /** Adds a game, and brings the ratings of its students up to date. */
  public void add(int south, int north, Winner winner) {
    add(
        south,
        north,
        winner == Winner.SOUTH ? 1 : 0,
        winner == Winner.DRAW ? 1 : 0,
        winner == Winner.NORTH ? 1 : 0,
        winner == Winner.NONE ? 1 : 0);
    all.refine(south);
    all.refine(north);
  }

  /** Fits all ratings jointly if a game has been added, and tells whether one had. */
  public boolean refit() {
    if (!stale) {
      return false;
    }
    fitRungs();
    all.refit();
    stale = false;
    return true;
  }

  public AnchoredRatings fit() {
    return all;
  }

  public int games(int player, int opponent) {
    return all.games(player, opponent)
        + (unrated.isEmpty() ? 0 : unrated.getOrDefault(Set.of(player, opponent), 0));
  }

  /** Returns how many games both sides have forfeited. */
  public int unratedGames() {
    return unrated.values().stream().mapToInt(Integer::intValue).sum();
  }

  private void fitRungs() {
    amongRungs.refitAroundOwnMean();
    rungs.forEach((player, rung) -> all.anchor(player, amongRungs.elo(rung)));
  }

  private int rung(int player) {
    return Objects.requireNonNull(rungs.get(player));
  }
}
