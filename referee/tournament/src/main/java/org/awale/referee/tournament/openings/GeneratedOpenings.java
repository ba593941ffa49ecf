package org.awale.referee.tournament.openings;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.text.Hashes;

/**
 * Level openings, each with a position of its own, for rules that no list in the jar fits. They are
 * worked out in order, and only as far as they are asked for.
 */
final class GeneratedOpenings extends AbstractList<Opening> {
  private final LevelOpening kind;
  private final int size;
  private final Random random;
  private final List<Opening> drawn = new ArrayList<>();
  private final Set<Position> tried = new HashSet<>();

  GeneratedOpenings(LevelOpening kind, int size, long seed) {
    this.kind = kind;
    this.size = size;
    // The first numbers of a Random are much alike for seeds such as 1 and 2.
    this.random = new Random(Hashes.numberOf(seed + " openings"));
  }

  /** Stands in for shuffling the list, which would need all of it. */
  GeneratedOpenings withSeed(long seed) {
    return new GeneratedOpenings(kind, size, seed);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public synchronized Opening get(int index) {
    Objects.checkIndex(index, size);
    while (drawn.size() <= index) {
      drawn.add(kind.draw(random, tried::add));
    }
    return drawn.get(index);
  }
}
