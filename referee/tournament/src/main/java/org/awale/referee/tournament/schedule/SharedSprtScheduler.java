package org.awale.referee.tournament.schedule;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.Shard;

/**
 * One of several shards that play an SPRT together. Pairs count in the order of their rounds, so
 * with fixed parts a shard that waits in a queue would hold up the verdict. These shards take the
 * next rounds that nobody has, and each follows the test over the games of all.
 */
public final class SharedSprtScheduler implements Scheduler {
  /** More would delay the verdict, and fewer make more claims. */
  private static final int ROUNDS_A_CLAIM = 4;

  private final Contest contest;
  private final NumberedScheduler games;
  private final SprtProgress test;
  private final IntPredicate claim;
  private int nextRound = 1;

  /** Takes what claims the rounds that begin with one, and tells whether they are this shard's. */
  public SharedSprtScheduler(Contest contest, IntPredicate claim) {
    this.contest = contest.with(contest.manifest().withShard(Shard.WHOLE));
    this.games = Formats.numbered(this.contest);
    this.test = SprtProgress.of(this.contest.manifest()).orElseThrow();
    this.claim = claim;
  }

  public SprtProgress test() {
    return test;
  }

  @Override
  public synchronized Next next() {
    List<String> ids = contest.manifest().ids();
    int rounds = contest.manifest().rounds();
    while (!test.isOver() && nextRound <= rounds) {
      int first = nextRound;
      nextRound += ROUNDS_A_CLAIM;
      List<GameKey> left =
          IntStream.range(first, Math.min(nextRound, rounds + 1))
              .mapToObj(round -> new GameKey(round, ids.get(0), ids.get(1)))
              .flatMap(key -> Stream.of(key, key.swapped()))
              .filter(games::isLeft)
              .toList();
      if (!left.isEmpty() && claim.test(first)) {
        return Next.Play.of(contest, left);
      }
    }
    return new Next.Done(test.isOver() ? Next.Reason.TEST_OVER : Next.Reason.ALL_GAMES_HANDED_OUT);
  }

  /** Takes a game of any shard. Of two results for one game, the first counts. */
  @Override
  public synchronized void record(GameResult game) {
    if (game.key().round() <= contest.manifest().rounds() && games.isLeft(game.key())) {
      games.record(game);
      test.add(game);
    }
  }

  @Override
  public long scheduledGames() {
    return games.scheduledGames();
  }
}
