package org.awale.referee.tournament.schedule;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.StoredEntry;
import org.jspecify.annotations.Nullable;

/**
 * Schedules a format in which the same entries meet in every round, whatever the results. It keeps
 * one bit for each game, and can be split into shards.
 *
 * <p>A round is played in blocks, so that few engines have to be started: as many entries as a slot
 * keeps alive stay in the pool, and each later entry is started once to play them all.
 */
public abstract class NumberedScheduler implements Scheduler {
  public static final int MOST_GAMES = 100_000_000;

  /** The visiting entry, and the one before it, which the pool must drop sooner than the block. */
  private static final int VISITORS = 2;

  private final Contest contest;
  private final GameNumbering numbering;
  private final int blockSize;
  private final BitSet left = new BitSet();
  private final int scheduled;
  private int @Nullable [] playingOrder;
  private int round = 1;
  private int position;

  /** Takes what tells whether two entries meet. */
  protected NumberedScheduler(
      Contest contest, int enginesKept, BiPredicate<StoredEntry, StoredEntry> meets) {
    this.contest = contest;
    this.numbering = new GameNumbering(contest.manifest(), meets);
    this.blockSize = Math.max(1, enginesKept - VISITORS);
    long games = 2L * numbering.meetings() * contest.manifest().rounds();
    if (games > MOST_GAMES) {
      throw new InputException(
          "that makes "
              + Text.count(games, "game")
              + ", and the limit is 100,000,000. Lower \"rounds\".");
    }
    markGames();
    this.scheduled = left.cardinality();
  }

  @Override
  public Next next() {
    int[] order = playingOrder();
    for (; round <= contest.manifest().rounds(); round++, position = 0) {
      while (position < order.length) {
        List<GameKey> games = takeOneVisit(order);
        if (!games.isEmpty()) {
          return Next.Play.of(contest, games);
        }
      }
    }
    return new Next.Done(Next.Reason.ALL_GAMES_HANDED_OUT);
  }

  @Override
  public void record(GameResult game) {
    left.clear(numbering.number(game.key()));
  }

  @Override
  public long scheduledGames() {
    return scheduled;
  }

  public Contest contest() {
    return contest;
  }

  public boolean isLeft(GameKey game) {
    return left.get(numbering.number(game));
  }

  /** Returns the games that have been neither recorded nor handed out. */
  public Stream<GameKey> gamesLeft() {
    return left.stream().mapToObj(numbering::key);
  }

  /** Returns what gives the shard of each game, if the tournament is split into so many. */
  public ToIntFunction<GameKey> split(int parts) {
    IntUnaryOperator shardOf = numbering.split(parts);
    return key -> shardOf.applyAsInt(numbering.number(key));
  }

  private void markGames() {
    Manifest manifest = contest.manifest();
    IntUnaryOperator shardOf = numbering.split(manifest.shard().parts());
    BitSet withdrawn = new BitSet();
    for (int place = 0; place < manifest.entries().size(); place++) {
      withdrawn.set(place, contest.isWithdrawn(manifest.entries().get(place).id()));
    }
    for (int each = 1; each <= manifest.rounds(); each++) {
      for (int meeting = 0; meeting < numbering.meetings(); meeting++) {
        int game = numbering.firstGame(each, meeting);
        if (shardOf.applyAsInt(game) == manifest.shard().part()
            && !withdrawn.get(numbering.earlier(meeting))
            && !withdrawn.get(numbering.later(meeting))) {
          left.set(game, game + 2);
        }
      }
    }
  }

  /** Takes the games of one entry against one block, in the current round. */
  private List<GameKey> takeOneVisit(int[] order) {
    List<GameKey> games = new ArrayList<>();
    int first = order[position];
    for (; position < order.length && isOfOneVisit(first, order[position]); position++) {
      int pair = numbering.firstGame(round, order[position]);
      for (int game = pair; game < pair + 2; game++) {
        if (left.get(game)) {
          left.clear(game);
          games.add(numbering.key(game));
        }
      }
    }
    return games;
  }

  private boolean isOfOneVisit(int meeting, int other) {
    return block(meeting) == block(other) && numbering.later(meeting) == numbering.later(other);
  }

  private int block(int meeting) {
    return numbering.earlier(meeting) / blockSize;
  }

  /** Returns a round's meetings by block, and within one by number. Standings never ask for it. */
  private int[] playingOrder() {
    if (playingOrder == null) {
      playingOrder =
          IntStream.range(0, numbering.meetings())
              .mapToLong(meeting -> (long) block(meeting) << Integer.SIZE | meeting)
              .sorted()
              .mapToInt(blockAndMeeting -> (int) blockAndMeeting)
              .toArray();
    }
    return playingOrder;
  }
}
