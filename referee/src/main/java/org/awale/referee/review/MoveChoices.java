package org.awale.referee.review;

import java.util.Arrays;
import org.awale.referee.match.GameRecord;
import org.awale.referee.rules.Position;
import org.awale.referee.rules.Side;

/**
 * The moves that each student chose early in their games, where different students still meet the
 * same positions. A choice is one long, so that 1,000 students with 700 games each fit in 50 MB.
 */
public final class MoveChoices {
  /** How many of a side's unforced moves are taken from a game. */
  private static final int MOVES_OF_A_GAME = 8;

  // From the top: a hash of the position, its number of legal moves, the student, the pit.
  private static final int PIT_BITS = 3;
  private static final int STUDENT_BITS = 17;
  private static final int LEGAL_BITS = 3;
  private static final int POSITION_SHIFT = PIT_BITS + STUDENT_BITS;
  private static final int BUCKET_BITS = 8;

  /** Split by the hash, so that no array is large when it grows or is sorted. */
  private final long[][] buckets = new long[1 << BUCKET_BITS][16];

  private final int[] sizes = new int[buckets.length];

  /** Takes one side of a game. Students are numbered from 0. */
  public void add(int student, GameRecord game, Side side) {
    Position position = game.start();
    int taken = 0;
    for (int ply = 0; ply < game.moves().length() && taken < MOVES_OF_A_GAME; ply++) {
      char move = game.moves().charAt(ply);
      if (ply >= game.openingPlies() && position.mover() == side) {
        int legalMoves = position.legalMoves().length();
        if (legalMoves > 1) {
          taken++;
          long key = hash(position) << LEGAL_BITS | legalMoves;
          int pit = Position.LETTERS.indexOf(move) - side.firstPit();
          add(key << POSITION_SHIFT | (long) student << PIT_BITS | pit);
        }
      }
      position = position.play(move);
    }
  }

  /**
   * Returns the choices in the positions that several students met, in arrays that are sorted by
   * position and student. No choice can be added afterwards.
   */
  long[][] shared() {
    for (int i = 0; i < buckets.length; i++) {
      Arrays.sort(buckets[i], 0, sizes[i]);
      sizes[i] = keepShared(buckets[i], keepSteady(buckets[i], sizes[i]));
      buckets[i] = Arrays.copyOf(buckets[i], sizes[i]);
    }
    return buckets;
  }

  /** Returns the index after the choices that are in the same position as the one at an index. */
  static int endOfPosition(long[] choices, int start, int size) {
    return endOfRun(choices, start, size, POSITION_SHIFT);
  }

  static int student(long choice) {
    return (int) (choice >>> PIT_BITS) & ((1 << STUDENT_BITS) - 1);
  }

  static int pit(long choice) {
    return (int) choice & ((1 << PIT_BITS) - 1);
  }

  static int legalMoves(long choice) {
    return (int) (choice >>> POSITION_SHIFT) & ((1 << LEGAL_BITS) - 1);
  }

  private void add(long choice) {
    int bucket = (int) (choice >>> (Long.SIZE - BUCKET_BITS));
    if (sizes[bucket] == buckets[bucket].length) {
      buckets[bucket] = Arrays.copyOf(buckets[bucket], sizes[bucket] + sizes[bucket] / 4);
    }
    buckets[bucket][sizes[bucket]++] = choice;
  }

  /** Keeps one choice for each student and position, and none where the student's moves varied. */
  private static int keepSteady(long[] choices, int size) {
    int kept = 0;
    int start = 0;
    while (start < size) {
      int end = endOfRun(choices, start, size, PIT_BITS);
      if (choices[start] == choices[end - 1]) {
        choices[kept++] = choices[start];
      }
      start = end;
    }
    return kept;
  }

  private static int keepShared(long[] choices, int size) {
    int kept = 0;
    int start = 0;
    while (start < size) {
      int end = endOfPosition(choices, start, size);
      if (end - start > 1) {
        System.arraycopy(choices, start, choices, kept, end - start);
        kept += end - start;
      }
      start = end;
    }
    return kept;
  }

  private static int endOfRun(long[] choices, int start, int size, int ignoredBits) {
    int end = start + 1;
    while (end < size && choices[end] >>> ignoredBits == choices[start] >>> ignoredBits) {
      end++;
    }
    return end;
  }

  private static long hash(Position position) {
    long pits = 0;
    for (int pit = 0; pit < Position.PITS; pit++) {
      pits = pits * (Position.SEEDS + 1) + position.seeds(pit);
    }
    int rest = 2 * position.stores().south() + (position.mover() == Side.SOUTH ? 0 : 1);
    return Mixer.mix(Mixer.mix(pits) + rest);
  }
}
