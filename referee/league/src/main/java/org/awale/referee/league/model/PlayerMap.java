package org.awale.referee.league.model;

import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from players' numbers. It is a trie on their hexadecimal digits, the highest
 * first, so a changed copy shares all but a few nodes with the original, however large the league.
 */
final class PlayerMap<T> {
  private static final int DIGIT_BITS = 4;
  private static final int BRANCHES = 1 << DIGIT_BITS;
  private static final @Nullable Object[] NO_BRANCHES = new Object[BRANCHES];

  /** The nodes for the last digit hold values, and all others hold nodes. */
  private final @Nullable Object[] root;

  /** The bits of a player's number that come after the root's digit. */
  private final int rootShift;

  private PlayerMap(@Nullable Object[] root, int rootShift) {
    this.root = root;
    this.rootShift = rootShift;
  }

  static <T> PlayerMap<T> empty() {
    return new PlayerMap<>(NO_BRANCHES, 0);
  }

  static <T> PlayerMap<T> of(Map<Integer, T> values) {
    PlayerMap<T> map = empty();
    for (Map.Entry<Integer, T> each : values.entrySet()) {
      map = map.with(each.getKey(), each.getValue());
    }
    return map;
  }

  @SuppressWarnings("unchecked") // Only with() stores values.
  Optional<T> get(int player) {
    @Nullable Object[] node = hasDigitsFor(player) ? root : NO_BRANCHES;
    for (int shift = rootShift; shift > 0; shift -= DIGIT_BITS) {
      node = branch(node, digit(player, shift));
    }
    return Optional.ofNullable((T) node[digit(player, 0)]);
  }

  PlayerMap<T> with(int player, T value) {
    if (hasDigitsFor(player)) {
      return new PlayerMap<>(with(root, rootShift, player, value), rootShift);
    }
    @Nullable Object[] above = NO_BRANCHES.clone();
    above[0] = root;
    return new PlayerMap<T>(above, rootShift + DIGIT_BITS).with(player, value);
  }

  /** Gives the players below some number with their values, in order. */
  void forEachBelow(int end, BiConsumer<Integer, T> action) {
    visit(root, rootShift, 0, end, action);
  }

  void forEach(BiConsumer<Integer, T> action) {
    forEachBelow(Integer.MAX_VALUE, action);
  }

  @SuppressWarnings("unchecked") // Only with() stores values.
  private void visit(
      @Nullable Object[] node, int shift, int first, int end, BiConsumer<Integer, T> action) {
    for (int digit = 0; digit < BRANCHES && first + (digit << shift) < end; digit++) {
      Object child = node[digit];
      if (child != null && shift == 0) {
        action.accept(first + digit, (T) child);
      } else if (child != null) {
        visit(branch(node, digit), shift - DIGIT_BITS, first + (digit << shift), end, action);
      }
    }
  }

  private boolean hasDigitsFor(int player) {
    return player >> rootShift < BRANCHES;
  }

  private static @Nullable Object[] with(
      @Nullable Object[] node, int shift, int player, Object value) {
    int digit = digit(player, shift);
    @Nullable Object[] copy = node.clone();
    copy[digit] = shift == 0 ? value : with(branch(node, digit), shift - DIGIT_BITS, player, value);
    return copy;
  }

  private static @Nullable Object[] branch(@Nullable Object[] node, int digit) {
    return node[digit] instanceof Object[] branch ? branch : NO_BRANCHES;
  }

  private static int digit(int player, int shift) {
    return (player >> shift) & (BRANCHES - 1);
  }
}
