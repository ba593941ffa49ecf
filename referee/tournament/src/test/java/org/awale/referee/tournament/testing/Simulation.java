package org.awale.referee.tournament.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.play.ScheduledGame;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.Next;
import org.awale.referee.tournament.schedule.Scheduler;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.standings.Tally;

/**
 * Plays a contest through its scheduler with made-up results, and keeps the facts as a store would.
 */
public final class Simulation {
  private final List<GameRecord> games = new ArrayList<>();
  private final Function<ScheduledGame, Winner> results;
  private Contest contest;

  public Simulation(Manifest manifest, Function<ScheduledGame, Winner> results) {
    this.contest = Contest.of(manifest);
    this.results = results;
  }

  /** Returns results that look random, but depend only on a seed and the game. */
  public static Function<ScheduledGame, Winner> chance(long seed) {
    Winner[] winners = {
      Winner.SOUTH, Winner.NORTH, Winner.SOUTH, Winner.NORTH, Winner.DRAW, Winner.NONE
    };
    return game ->
        winners[new SplittableRandom(seed * 31 + game.key().hashCode()).nextInt(winners.length)];
  }

  /** The entry with the lower number in its name wins. */
  public static Winner favouriteWins(ScheduledGame game) {
    return Integer.parseInt(game.key().south().substring(1))
            < Integer.parseInt(game.key().north().substring(1))
        ? Winner.SOUTH
        : Winner.NORTH;
  }

  public Contest contest() {
    return contest;
  }

  public List<GameRecord> games() {
    return games;
  }

  public Simulation play() {
    return play(Integer.MAX_VALUE, new Random(0));
  }

  /**
   * Resumes from the facts, and is killed after some games. Several are in play at once, and end in
   * any order.
   */
  public Simulation play(int mostGames, Random order) {
    Scheduler scheduler = Formats.scheduler(contest, 2 + order.nextInt(8));
    games.forEach(game -> scheduler.resumeWith(contest, GameResult.of(game)));
    List<ScheduledGame> inPlay = new ArrayList<>();
    for (int played = 0; played < mostGames; ) {
      Next next = inPlay.size() < 4 ? scheduler.next() : new Next.Wait();
      if (next instanceof Next.Play play) {
        inPlay.addAll(play.games());
      } else if (next instanceof Next.Pair pair) {
        assertThat(inPlay).as("games in play while a stage is paired").isEmpty();
        contest = contest.withPairings(pair.pairings());
      } else if (inPlay.isEmpty()) {
        assertThat(next).isInstanceOf(Next.Done.class);
        break;
      } else {
        scheduler.record(GameResult.of(finish(inPlay.remove(order.nextInt(inPlay.size())))));
        played++;
      }
    }
    return this;
  }

  public Ruling rule(Decision decision) {
    Ruling ruling = Ruling.after(contest, Instant.EPOCH, decision, "");
    contest = contest.withRulings(List.of(ruling));
    return ruling;
  }

  public List<GameRecord> countedGames() {
    return games.stream().filter(game -> contest.ruled(game).counts()).toList();
  }

  public Standings standings() {
    Tally tally = new Tally(contest);
    games.forEach(tally::add);
    return tally.standings();
  }

  private GameRecord finish(ScheduledGame scheduled) {
    // Few different moves, so that many games repeat an earlier one.
    String moves = "A".repeat(Math.floorMod(scheduled.key().hashCode() / 7, 2));
    GameRecord game =
        Manifests.game(scheduled.key(), results.apply(scheduled), moves)
            .filedAs(scheduled.key(), scheduled.attempt(), IdNames.UNKNOWN);
    games.add(game);
    return game;
  }
}
