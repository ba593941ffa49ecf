package org.awale.referee.tournament.schedule;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.StoredEntry;

/**
 * Numbers the games of a format in which the same entries meet in every round, so that no game
 * needs to be listed. A pair of games is an even number and the next one. The meetings of a round
 * are in the order of their later entry, so a new entry renumbers none of them.
 */
final class GameNumbering {
  private static final double GOLDEN_SECTION = 0.618;

  private final List<String> ids;
  private final Map<String, Integer> places = new HashMap<>();

  /** Each meeting as {@code later * entries + earlier}, ascending. */
  private final int[] meetings;

  GameNumbering(Manifest manifest, BiPredicate<StoredEntry, StoredEntry> meets) {
    List<StoredEntry> entries = manifest.entries();
    ids = manifest.ids();
    ids.forEach(id -> places.put(id, places.size()));
    IntStream.Builder found = IntStream.builder();
    for (int later = 1; later < entries.size(); later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        if (meets.test(entries.get(earlier), entries.get(later))) {
          found.add(later * entries.size() + earlier);
        }
      }
    }
    meetings = found.build().toArray();
  }

  /** Returns how many pairs of games a round has. */
  int meetings() {
    return meetings.length;
  }

  /**
   * Returns the place, in the order of entry, of the one of a meeting's entries that came first.
   */
  int earlier(int meeting) {
    return meetings[meeting] % ids.size();
  }

  int later(int meeting) {
    return meetings[meeting] / ids.size();
  }

  /** Returns the number of the game in which a meeting's earlier entry plays South. */
  int firstGame(int round, int meeting) {
    return 2 * ((round - 1) * meetings.length + meeting);
  }

  GameKey key(int game) {
    int meeting = game / 2 % meetings.length;
    GameKey key =
        new GameKey(
            game / 2 / meetings.length + 1, ids.get(earlier(meeting)), ids.get(later(meeting)));
    return game % 2 == 0 ? key : key.swapped();
  }

  int number(GameKey key) {
    int south = Objects.requireNonNull(places.get(key.south()));
    int north = Objects.requireNonNull(places.get(key.north()));
    int meeting =
        Arrays.binarySearch(meetings, Math.max(south, north) * ids.size() + Math.min(south, north));
    return firstGame(key.round(), Objects.checkIndex(meeting, meetings.length))
        + (south > north ? 1 : 0);
  }

  /**
   * Returns what gives the shard of each game, from 1. That depends on neither the number of rounds
   * nor later entries, so extending a tournament moves no game.
   */
  IntUnaryOperator split(int parts) {
    long stride = stride(parts);
    return game ->
        (int) ((game / 2 % meetings.length * stride + game / 2 / meetings.length) % parts) + 1;
  }

  /**
   * A stride with no common factor visits every shard, and the golden section spreads it evenly.
   */
  private static int stride(int parts) {
    int stride = Math.max(1, (int) (parts * GOLDEN_SECTION));
    while (!BigInteger.valueOf(stride).gcd(BigInteger.valueOf(parts)).equals(BigInteger.ONE)) {
      stride++;
    }
    return stride;
  }
}
