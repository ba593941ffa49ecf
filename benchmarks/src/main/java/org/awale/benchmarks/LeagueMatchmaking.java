package org.awale.benchmarks;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.tournament.play.ScheduledGame;

/**
 * Counts the games that the league's matchmaking, and random pairing, need to rank a class of known
 * strengths.
 */
public final class LeagueMatchmaking {
  private static final int STUDENTS = 100;
  private static final int CLASSES = 20;
  private static final int MEAN_ELO = 1_100;
  private static final int GAMES_BETWEEN_FITS = 200;
  private static final int MOST_GAMES = 20_000;

  private LeagueMatchmaking() {}

  public static void main(String[] args) {
    for (int deviation : List.of(500, 300, 150)) {
      double[] matched = meanErrors(deviation, true);
      double[] random = meanErrors(deviation, false);
      for (int gamesEach : List.of(100, 200)) {
        int at = gamesEach * STUDENTS / GAMES_BETWEEN_FITS - 1;
        int needed =
            (1
                    + IntStream.range(0, matched.length)
                        .filter(i -> matched[i] <= random[at])
                        .findFirst()
                        .orElseThrow())
                * GAMES_BETWEEN_FITS;
        System.out.printf(
            "deviation %d Elo: random pairing is off by %.2f places after %,d games; the matchmaking needs %,d (%.0f%%)%n",
            deviation,
            random[at],
            gamesEach * STUDENTS,
            needed,
            100.0 * needed / (gamesEach * STUDENTS));
      }
    }
  }

  /**
   * Returns the ranking error at each fit, as a mean over the classes. The rungs' games with each
   * other count too.
   */
  private static double[] meanErrors(int deviation, boolean matched) {
    double[] errors = new double[MOST_GAMES / GAMES_BETWEEN_FITS];
    for (int seed = 0; seed < CLASSES; seed++) {
      MadeUpLeague league = classOf(deviation, seed);
      for (int fit = 0; fit < errors.length; fit++) {
        for (int games = 0; games < GAMES_BETWEEN_FITS; games += 2) {
          List<GameKey> pair =
              matched
                  ? league.nextPair().stream().map(ScheduledGame::key).toList()
                  : randomPair(league);
          pair.forEach(key -> league.play(key, Attempt.FIRST));
        }
        league.refit();
        errors[fit] += rankingError(league) / CLASSES;
      }
    }
    return errors;
  }

  private static MadeUpLeague classOf(int deviation, int seed) {
    MadeUpLeague league = new MadeUpLeague(seed);
    for (int student = 0; student < STUDENTS; student++) {
      league.upload(
          LeagueEntry.of("student" + student, false),
          league.random.nextGaussian(MEAN_ELO, deviation));
    }
    return league;
  }

  private static List<GameKey> randomPair(MadeUpLeague league) {
    int[] players =
        league.random.ints(0, league.facts.versions().size()).distinct().limit(2).toArray();
    GameKey key =
        new GameKey(
            1, league.facts.version(players[0]).entry(), league.facts.version(players[1]).entry());
    return List.of(key, key.swapped());
  }

  /** Returns by how many places a student's rank is off, on average. */
  private static double rankingError(MadeUpLeague league) {
    List<LeagueVersion> students =
        league.facts.students().stream().map(league.facts::chosen).toList();
    List<LeagueVersion> truth =
        students.stream().sorted(Comparator.comparingDouble(league::hiddenElo)).toList();
    List<LeagueVersion> found =
        students.stream()
            .sorted(Comparator.comparingDouble(version -> league.ratings.elo(version.player())))
            .toList();
    return students.stream()
        .mapToInt(version -> Math.abs(truth.indexOf(version) - found.indexOf(version)))
        .average()
        .orElseThrow();
  }
}
