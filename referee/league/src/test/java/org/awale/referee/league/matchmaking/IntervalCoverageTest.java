package org.awale.referee.league.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueVersion;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Counts how often a league's settled 95% intervals hold the truth. Each student uploads two
 * versions. The properties give the longer runs of docs/contributor/performance.md.
 */
class IntervalCoverageTest {
  /** About those that {@code awale init} writes. */
  private static final List<Integer> RUNGS = List.of(0, 350, 1_000, 1_500, 1_900, 2_200);

  private static final int STUDENTS = Integer.getInteger("students", 20);
  private static final int CLASSES = Integer.getInteger("classes", 40);
  private static final int MARGIN = 50;
  private static final long FIRST_SEED = 47_000_000;

  private final DoubleSummaryStatistics ratingsHeld = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics differencesHeld = new DoubleSummaryStatistics();

  @Tag("full")
  @Test
  void nineteenInTwentyHoldTheRatingAndTheGainOverTheVersionBefore() {
    playTerms(CLASSES);

    assertThat(ratingsHeld.getAverage()).isBetween(93.5, 96.5);
    assertThat(differencesHeld.getAverage()).isBetween(93.5, 96.5);
  }

  /** The bounds are about three standard errors of this smaller sample. */
  @Test
  void aFewClassesComeCloseToThat() {
    playTerms(8);

    assertThat(ratingsHeld.getAverage()).isBetween(90.0, 99.0);
    assertThat(differencesHeld.getAverage()).isBetween(90.0, 99.5);
  }

  private void playTerms(int classes) {
    for (int each = 0; each < classes; each++) {
      playTerm(new SimulatedLeague(FIRST_SEED + each, MARGIN, RUNGS));
    }
    System.out.printf(
        "held: %.1f%% of ratings, %.1f%% of differences%n",
        ratingsHeld.getAverage(), differencesHeld.getAverage());
  }

  private void playTerm(SimulatedLeague league) {
    List<LeagueVersion> firsts = new ArrayList<>();
    for (int student = 0; student < STUDENTS; student++) {
      firsts.add(league.upload("s" + student, league.random.nextGaussian(1_100, 300)));
    }
    settle(league, firsts);
    List<LeagueVersion> seconds = new ArrayList<>();
    for (LeagueVersion first : firsts) {
      seconds.add(
          league.upload(first.entry(), league.random.nextGaussian(truth(league, first) + 30, 80)));
    }
    settle(league, seconds);

    LeagueRatings fit = league.ratings;
    for (LeagueVersion second : seconds) {
      LeagueVersion first = league.facts.before(second).orElseThrow();
      double error =
          league.elo(second) - league.elo(first) - (truth(league, second) - truth(league, first));
      count(differencesHeld, error, fit.marginBetween(second.player(), first.player()));
    }
  }

  private void settle(SimulatedLeague league, List<LeagueVersion> versions) {
    league.playUntilIdle(4 * STUDENTS);
    for (LeagueVersion version : versions) {
      count(
          ratingsHeld,
          league.elo(version) - onScale(league, truth(league, version)),
          league.ratings.margin(version.player()));
    }
  }

  private static void count(DoubleSummaryStatistics held, double error, double margin) {
    held.accept(Math.abs(error) <= margin ? 100 : 0);
  }

  private static double truth(SimulatedLeague league, LeagueVersion version) {
    return league.strengths.get(version.player());
  }

  /** The fixed rungs are the scale: what is halfway between two is to be rated halfway too. */
  private static double onScale(SimulatedLeague league, double strength) {
    int below = 0;
    while (below < RUNGS.size() - 2 && strength > RUNGS.get(below + 1)) {
      below++;
    }
    double share = (strength - RUNGS.get(below)) / (RUNGS.get(below + 1) - RUNGS.get(below));
    LeagueRatings fit = league.ratings;
    return (1 - share) * fit.elo(below) + share * fit.elo(below + 1);
  }
}
