package org.awale.referee.league.model;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from players' numbers. It is a trie on their hexadecimal digits, so a changed
 * copy shares all but a few nodes with the original, however large the league.
 */
final class PlayerMap<T> {
  private static final int BRANCHES = 16;
  private static final PlayerMap<?>[] NO_BRANCHES = new PlayerMap<?>[0];
  private static final PlayerMap<?> EMPTY = new PlayerMap<>(null, NO_BRANCHES);

  private final @Nullable T value;
  private final @Nullable PlayerMap<?>[] branches;

  private PlayerMap(@Nullable T value, @Nullable PlayerMap<?>[] branches) {
    this.value = value;
    this.branches = branches;
  }

  @SuppressWarnings("unchecked") // The empty map has no value of any type.
  static <T> PlayerMap<T> empty() {
    return (PlayerMap<T>) EMPTY;
  }

  Optional<T> get(int player) {
    PlayerMap<T> node = this;
    for (int digits = player; digits > 0; digits /= BRANCHES) {
      node = node.branch(digits % BRANCHES);
    }
    return Optional.ofNullable(node.value);
  }

  PlayerMap<T> with(int player, T changed) {
    if (player == 0) {
      return new PlayerMap<>(changed, branches);
    }
    @Nullable PlayerMap<?>[] copy = Arrays.copyOf(branches, BRANCHES);
    copy[player % BRANCHES] = branch(player % BRANCHES).with(player / BRANCHES, changed);
    return new PlayerMap<>(value, copy);
  }

  void forEach(Consumer<T> action) {
    if (value != null) {
      action.accept(value);
    }
    for (int digit = 0; digit < branches.length; digit++) {
      if (branches[digit] != null) {
        branch(digit).forEach(action);
      }
    }
  }

  @SuppressWarnings("unchecked") // Only with() makes branches, and of this map's type.
  private PlayerMap<T> branch(int digit) {
    PlayerMap<?> branch = digit < branches.length ? branches[digit] : null;
    return (PlayerMap<T>) (branch == null ? EMPTY : branch);
  }
}
