package org.awale.referee.tournament.openings;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Spelling;

/**
 * The openings that rounds draw from.
 *
 * @param source "none", the identity of a built-in set, or a hash of the list. A built-in set may
 *     improve between releases: rounds that were scheduled keep their stored openings.
 * @param finished names the first opening in which the game is over already, if there is one
 * @param isDefault whether nobody asked for this set, so that a stored run keeps the one it has
 */
public record Openings(
    String source,
    List<Opening> list,
    Optional<String> finished,
    Selection selection,
    boolean isDefault) {
  public static final String NONE = "none";

  /** Returns the set in which every game begins at the start that the rules have. */
  public static Openings none(Rules rules) {
    return new Openings(
        NONE, List.of(new Opening(rules.start(), "")), Optional.empty(), Selection.USUAL, false);
  }

  /**
   * How the rounds take the list.
   *
   * @param start the place, from 1, of the first round's opening in the order that is used
   * @param plies the length to which each is cut
   */
  public record Selection(boolean inOrder, int start, int plies) {
    public static final Selection USUAL = new Selection(false, 1, Rules.HIGHEST_MAX_PLIES);

    public static boolean isInOrder(String order) {
      return Spelling.choose("order", order, "random", "sequential").equals("sequential");
    }

    public Opening cut(Opening opening) {
      return opening.moves().length() <= plies
          ? opening
          : new Opening(opening.start(), opening.moves().substring(0, plies));
    }
  }

  /** Returns what a resume may not change. */
  public String identity() {
    return source
        + (selection.inOrder ? ", in order" : "")
        + (selection.start > 1 ? ", from number " + selection.start : "")
        + (selection.plies < Selection.USUAL.plies ? ", cut to " + selection.plies + " plies" : "");
  }

  /**
   * Returns the opening of each round, and goes through the list again when it runs out. Each is
   * fetched when it is first asked for, since a resume has most of them stored.
   */
  public List<Opening> draw(int rounds, long seed) {
    IntFunction<Opening> ordered = ordered(seed);
    Map<Integer, Opening> drawn = new ConcurrentHashMap<>();
    return new AbstractList<>() {
      @Override
      public Opening get(int round) {
        return drawn.computeIfAbsent(
            (selection.start - 1 + Objects.checkIndex(round, rounds)) % list.size(),
            place -> selection.cut(ordered.apply(place)));
      }

      @Override
      public int size() {
        return rounds;
      }
    };
  }

  private IntFunction<Opening> ordered(long seed) {
    if (selection.inOrder) {
      return list::get;
    }
    if (list instanceof GeneratedOpenings generated) {
      return generated.withSeed(seed)::get;
    }
    int[] order = new int[list.size()];
    Arrays.setAll(order, index -> index);
    shuffle(order, new Random(seed));
    return place -> list.get(order[place]);
  }

  /**
   * The swaps of Collections.shuffle, which chose the openings of stored runs, on indices alone.
   */
  private static void shuffle(int[] order, Random random) {
    for (int last = order.length - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      int moved = order[last];
      order[last] = order[other];
      order[other] = moved;
    }
  }
}
