package org.awale.referee.league.matchmaking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueResults;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.stats.AnchoredFit;

/**
 * The games that a league still wants: while a rating is wide, a challenge is open or a rung is not
 * fixed.
 *
 * @param narrowMargin a version plays until its rating is this sure
 * @param graded the names of the rungs that give points
 */
public record WantedGames(
    LeagueFacts facts,
    LeagueResults results,
    LeagueRatings ratings,
    GamesInPlay inPlay,
    int narrowMargin,
    Set<String> graded) {

  /** So many games against each rung that gives points tell a student the grade to expect. */
  public static final int GAMES_PER_GRADED_RUNG = 40;

  /** Each rung meets the two before it and the two after it, and is then fixed. */
  private static final int RUNG_NEIGHBOURS = 2;

  private static final int FEWEST_GAMES_BETWEEN_RUNGS = 100;

  /**
   * A version that beats everybody never gets a narrow interval, so it stops at this many times the
   * usual games.
   */
  private static final int MOST_GAMES_FACTOR = 2;

  /** Tells whether a version's rating is as sure as the league makes it. */
  public boolean isSettled(LeagueVersion version) {
    return ratings.margin(version.player()) <= narrowMargin
        || results.totals(version.player()).games() >= mostGames();
  }

  public List<LeagueVersion> gradedRungs() {
    return rungs().stream()
        .filter(rung -> graded.contains(facts.entry(rung.entry()).name()))
        .toList();
  }

  public boolean hasMetGradedRungs(LeagueVersion version) {
    return gradedRungs().stream()
        .allMatch(rung -> played(new Match(version, rung)) >= GAMES_PER_GRADED_RUNG);
  }

  /** Tells whether a challenge lacks games, and either side can no longer play them. */
  public boolean hasLapsed(Challenge challenge) {
    Match asked = matchOf(challenge);
    return played(asked) < challenge.untilGames()
        && !(canBeChallenged(asked.first()) && canBeChallenged(asked.second()));
  }

  /**
   * Returns the rungs that are not fixed yet, once they have played all their games with each
   * other.
   */
  public List<LeagueVersion> rungsToFix() {
    return rungMatches().stream().anyMatch(match -> played(match) < gamesBetweenRungs())
        ? List.of()
        : rungs().stream().filter(rung -> rung.anchor() == null).toList();
  }

  /** The version before plays too, as the student wants to know which of the two is better. */
  Optional<Match> forStudent(LeagueVersion playing) {
    for (Challenge challenge : facts.challengesOf(playing.entry())) {
      Match asked = matchOf(challenge);
      if (!hasLapsed(challenge) && played(asked) + pending(asked) < challenge.untilGames()) {
        return Optional.of(asked);
      }
    }
    Optional<Match> forGrade =
        gradedRungs().stream()
            .map(rung -> new Match(playing, rung))
            .filter(match -> played(match) + pending(match) < GAMES_PER_GRADED_RUNG)
            .min(Comparator.comparingInt(match -> played(match) + pending(match)));
    if (forGrade.isPresent()) {
      // These games count towards the rating too.
      return forGrade;
    }
    Optional<LeagueVersion> unsettled =
        isSettled(playing)
            ? facts.before(playing).filter(earlier -> earlier.canPlay() && !isSettled(earlier))
            : Optional.of(playing);
    return unsettled.flatMap(
        version ->
            new OpponentChoice(facts, results, ratings)
                .forVersion(version, inPlay.players())
                .map(opponent -> new Match(version, opponent)));
  }

  Optional<Match> amongRungs() {
    return rungMatches().stream()
        .filter(match -> played(match) + pending(match) < gamesBetweenRungs())
        .min(Comparator.comparingInt(match -> played(match) + pending(match)));
  }

  private boolean canBeChallenged(LeagueVersion version) {
    LeagueEntry entry = facts.entry(version.entry());
    return version.canPlay()
        && entry.plays()
        && (!entry.rung() || entry.chosen() == version.number());
  }

  private Match matchOf(Challenge challenge) {
    return new Match(facts.version(challenge.player()), facts.version(challenge.opponent()));
  }

  private int mostGames() {
    return MOST_GAMES_FACTOR * AnchoredFit.gamesFor(narrowMargin);
  }

  /** An error in the gap between two rungs bends the scale, which no later game mends. */
  private int gamesBetweenRungs() {
    return Math.max(FEWEST_GAMES_BETWEEN_RUNGS, mostGames());
  }

  private List<Match> rungMatches() {
    List<LeagueVersion> rungs = rungs();
    List<Match> matches = new ArrayList<>();
    for (int second = 1; second < rungs.size(); second++) {
      for (int first = Math.max(0, second - RUNG_NEIGHBOURS); first < second; first++) {
        if (rungs.get(first).anchor() == null || rungs.get(second).anchor() == null) {
          matches.add(new Match(rungs.get(first), rungs.get(second)));
        }
      }
    }
    return matches;
  }

  private List<LeagueVersion> rungs() {
    return facts.playing().stream().filter(facts::isRung).toList();
  }

  private int played(Match match) {
    return results.between(match.first().player(), match.second().player()).games();
  }

  private int pending(Match match) {
    return inPlay.between(match.first().player(), match.second().player());
  }
}
