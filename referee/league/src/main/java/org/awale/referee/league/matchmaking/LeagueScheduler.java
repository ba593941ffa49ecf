package org.awale.referee.league.matchmaking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.stats.AnchoredRatings;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.play.ScheduledGame;
import org.awale.referee.tournament.schedule.Next;
import org.awale.referee.tournament.schedule.Scheduler;

/**
 * A league's matchmaking. It hands out pairs of games while some rating is still wide or some
 * challenge is open, and gives each student an equal share of them. It is never done.
 */
public final class LeagueScheduler implements Scheduler {
  /** Each rung meets the two before it and the two after it, and is then fixed. */
  private static final int RUNG_NEIGHBOURS = 2;

  private static final int FEWEST_GAMES_BETWEEN_RUNGS = 100;

  /**
   * A version that beats everybody never gets a narrow interval, so it stops at this many times the
   * usual games.
   */
  private static final int MOST_GAMES_FACTOR = 2;

  /** The rungs' games with each other take one share, as a student does. No entry has this id. */
  private static final String CALIBRATION = "";

  private record Match(LeagueVersion first, LeagueVersion second) {}

  private final LeagueFacts facts;
  private final OpponentChoice opponents;
  private final IntFunction<Opening> openings;
  private final double narrowMargin;

  /** Fair queuing: the lowest count goes next, and one who was idle rejoins at the current turn. */
  private final Map<String, Long> turns = new HashMap<>();

  /** The games that were handed out and have no result yet, by their two players. */
  private final Map<Set<Integer>, Integer> inPlay = new HashMap<>();

  private long turn;
  private int round;

  /**
   * Goes on from the facts, whose games it need not be told.
   *
   * @param lastRound the highest round that is stored. Each pair of games is a round.
   */
  public LeagueScheduler(
      LeagueFacts facts, IntFunction<Opening> openings, double narrowMargin, int lastRound) {
    this.facts = facts;
    this.opponents = new OpponentChoice(facts);
    this.openings = openings;
    this.narrowMargin = narrowMargin;
    this.round = lastRound;
  }

  @Override
  public Next next() {
    List<String> shares = new ArrayList<>();
    facts.students().stream().filter(LeagueEntry::plays).forEach(entry -> shares.add(entry.id()));
    shares.add(CALIBRATION);
    shares.sort(Comparator.comparingLong(this::turnOf).thenComparingInt(this::gamesOf));
    for (String share : shares) {
      Optional<Match> match =
          share.equals(CALIBRATION) ? calibration() : matchFor(facts.entry(share));
      if (match.isPresent()) {
        turn = turnOf(share);
        turns.put(share, turn + 1);
        return play(match.get());
      }
    }
    return new Next.Wait();
  }

  @Override
  public void record(GameResult game) {
    Attempt attempt = game.game().attempt();
    int south = facts.version(game.key().south(), attempt.southVersion()).player();
    int north = facts.version(game.key().north(), attempt.northVersion()).player();
    inPlay.computeIfPresent(Set.of(south, north), (pair, games) -> games == 1 ? null : games - 1);
    facts.ratings().add(south, north, game.winner());
  }

  /** A league has no end, so this is the games that are still to come of those handed out. */
  @Override
  public long scheduledGames() {
    return inPlay.values().stream().mapToLong(Integer::longValue).sum();
  }

  /** Takes back the games that were handed out, after play has broken off. */
  public void abandonGames() {
    inPlay.clear();
  }

  /** Returns the players of the games that were handed out and have no result yet. */
  public Set<Integer> playersInPlay() {
    return inPlay.keySet().stream().flatMap(Set::stream).collect(Collectors.toSet());
  }

  /** Tells whether a version's rating is as sure as the league makes it. */
  public boolean isSettled(LeagueVersion version) {
    return facts.ratings().fit().margin(version.player()) <= narrowMargin
        || facts.totals(version.player()).games() >= mostGames();
  }

  /**
   * Returns the rungs that are not fixed yet, once they have played all their games with each
   * other.
   */
  public List<LeagueVersion> rungsToFix() {
    List<Match> planned = rungMatches();
    return planned.stream().anyMatch(match -> played(match) < gamesBetweenRungs())
        ? List.of()
        : rungs().stream().filter(rung -> rung.anchor() == null).toList();
  }

  private int mostGames() {
    return MOST_GAMES_FACTOR * AnchoredRatings.gamesFor(narrowMargin);
  }

  /** An error in the gap between two rungs bends the scale, which no later game mends. */
  private int gamesBetweenRungs() {
    return Math.max(FEWEST_GAMES_BETWEEN_RUNGS, mostGames());
  }

  private long turnOf(String share) {
    return Math.max(turn, turns.getOrDefault(share, 0L));
  }

  /** Among equal turns, a version with no games goes first. */
  private int gamesOf(String share) {
    return share.equals(CALIBRATION)
        ? 1
        : facts.totals(facts.chosen(facts.entry(share)).player()).games();
  }

  /** The version before plays too, as the student wants to know which of the two is better. */
  private Optional<Match> matchFor(LeagueEntry entry) {
    for (Challenge challenge : facts.challengesOf(entry.id())) {
      Match asked =
          new Match(facts.version(challenge.player()), facts.version(challenge.opponent()));
      if (facts.gamesLeft(challenge) > pending(asked)) {
        return Optional.of(asked);
      }
    }
    LeagueVersion chosen = facts.chosen(entry);
    return Stream.concat(
            Stream.of(chosen), facts.before(chosen).filter(LeagueVersion::canPlay).stream())
        .filter(version -> !isSettled(version))
        .findFirst()
        .flatMap(
            version ->
                opponents
                    .forVersion(version, playersInPlay())
                    .map(opponent -> new Match(version, opponent)));
  }

  private Optional<Match> calibration() {
    return rungMatches().stream()
        .filter(match -> played(match) + pending(match) < gamesBetweenRungs())
        .min(Comparator.comparingInt(match -> played(match) + pending(match)));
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
    return facts.ratings().games(match.first.player(), match.second.player());
  }

  private int pending(Match match) {
    return inPlay.getOrDefault(Set.of(match.first.player(), match.second.player()), 0);
  }

  private Next play(Match match) {
    LeagueVersion first = match.first;
    LeagueVersion second = match.second;
    inPlay.merge(Set.of(first.player(), second.player()), 2, Integer::sum);
    GameKey key = new GameKey(++round, first.entry(), second.entry());
    Opening opening = openings.apply(round);
    return new Next.Play(
        List.of(
            new ScheduledGame(key, new Attempt(first.number(), second.number(), ""), opening),
            new ScheduledGame(
                key.swapped(), new Attempt(second.number(), first.number(), ""), opening)));
  }
}
