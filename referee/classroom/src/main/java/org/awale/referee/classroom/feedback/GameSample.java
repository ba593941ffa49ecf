package org.awale.referee.classroom.feedback;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.StoredEntry;

/**
 * Chooses the few games of each submission that are reviewed. The choice follows from a hash of
 * each game's moves, so it does not depend on the order of the games, and more games change it
 * little.
 */
final class GameSample {
  static final int GAMES = 12;

  /** The lowest rank is taken first. A game that repeats another has its rank. */
  private record Rank(int group, long hash) {}

  private static final Comparator<Rank> BY_RANK =
      Comparator.comparingInt(Rank::group).thenComparingLong(Rank::hash);
  private static final BinaryOperator<GameSide> EARLIER =
      BinaryOperator.minBy(
          Comparator.<GameSide>comparingInt(each -> each.game().key().round())
              .thenComparing(each -> each.game().key().name(each.side().opponent())));

  private final Contest contest;
  private final Map<String, TreeMap<Rank, GameSide>> chosen = new TreeMap<>();

  GameSample(Contest contest) {
    this.contest = contest;
  }

  /** Takes any stored game, whether or not it counts. */
  void add(GameResult game) {
    if (contest.status(game.game()) != GameStatus.COUNTS
        || game.plies() <= contest.manifest().opening(game.key().round()).moves().length()) {
      return;
    }
    for (Side side : Side.values()) {
      GameSide part = new GameSide(game.game(), side);
      if (contest.entry(part.entry()).kind() == StoredEntry.Kind.SUBMISSION) {
        TreeMap<Rank, GameSide> games =
            chosen.computeIfAbsent(part.entry(), entry -> new TreeMap<>(BY_RANK));
        long hash = mix(game.movesDigest() + (side == Side.SOUTH ? 0 : 1));
        games.merge(new Rank(group(game, side), hash), part, EARLIER);
        if (games.size() > GAMES) {
          games.pollLastEntry();
        }
      }
    }
  }

  /** Returns a list for each submission that has chosen games beyond those already reviewed. */
  List<List<GameSide>> without(Set<GameSide> reviewed) {
    return chosen.values().stream()
        .map(games -> games.values().stream().filter(game -> !reviewed.contains(game)).toList())
        .filter(games -> !games.isEmpty())
        .toList();
  }

  /** The finalizer of SplitMix64, after which each bit depends on every bit of the input. */
  private static long mix(long value) {
    long bits = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  /** Points that were lost on the board come first. Other games only fill up the sample. */
  private static int group(GameResult game, Side side) {
    if (game.termination().isForfeit()) {
      return 2;
    }
    return game.winner() == Winner.of(side) ? 1 : 0;
  }
}
