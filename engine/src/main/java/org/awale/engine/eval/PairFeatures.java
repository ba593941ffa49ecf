package org.awale.engine.eval;

import java.util.function.IntConsumer;
import org.awale.engine.board.Board;
import org.awale.engine.board.Row;

/**
 * The one-hot inputs of a {@link PairNetwork}, from the mover's side: each pit's count, the counts
 * of each pair of neighbouring pits together, the seeds on the board and in the mover's row, each
 * row's pits that one move could capture, and each row's {@link Tempi}. Each phase of the game has
 * its own copy of them all.
 *
 * <p>A <em>key</em> stands for a few inputs that go together, whose weights are summed ahead. A
 * board has 24 inputs, but only {@link #KEYS_PER_BOARD} keys.
 */
public final class PairFeatures {
  public static final int PHASES = 5;
  public static final int KEYS_PER_BOARD = 9;

  /** The most seeds on the board in each phase. */
  private static final int[] PHASE_ENDS = {12, 17, 24, 34, Board.SEEDS};

  // A key is a phase, a group and two 6-bit numbers. The first six groups are the pairs of pits.
  private static final int GROUP_SHIFT = 12;
  private static final int PHASE_SHIFT = 15;
  private static final int SUMS = 6;
  private static final int THREATS = 7;
  private static final int[] PHASE_KEYS = new int[Board.MAX_SEEDS + 1];

  /** One more than the largest key. */
  public static final int KEY_LIMIT = PHASES << PHASE_SHIFT;

  // Larger counts share the input of the cap.
  private static final int PIT_CAP = 24;
  private static final int PAIR_CAP = 7;
  private static final int TEMPO_CAP = 15;
  private static final int TEMPO_INPUTS = 2 * (TEMPO_CAP + 1);
  private static final int PAIR_INPUTS = (PAIR_CAP + 1) * (PAIR_CAP + 1);
  private static final int FIRST_PAIR = 2 * Row.PITS * (PIT_CAP + 1);
  private static final int FIRST_TOTAL = FIRST_PAIR + Row.PITS * PAIR_INPUTS;
  private static final int FIRST_OWN_SUM = FIRST_TOTAL + Board.SEEDS + 1;
  private static final int FIRST_THREAT = FIRST_OWN_SUM + Board.SEEDS + 1;

  private static final int FIRST_TEMPO = FIRST_THREAT + (2 << Row.PITS);

  public static final int PER_PHASE = FIRST_TEMPO + TEMPO_INPUTS;
  public static final int COUNT = PHASES * PER_PHASE;

  /** The inputs that are on in any board. */
  static final int ACTIVE = 24;

  static {
    for (int seeds = 0, phase = 0; seeds <= Board.MAX_SEEDS; seeds++) {
      phase += Math.min(seeds, Board.SEEDS) > PHASE_ENDS[phase] ? 1 : 0;
      PHASE_KEYS[seeds] = phase << PHASE_SHIFT;
    }
  }

  private PairFeatures() {}

  /** The phase of a board, from 0 for the emptiest. */
  public static int phase(long own, long opp) {
    return phaseKey(own, opp) >> PHASE_SHIFT;
  }

  /** Writes the keys of a board. */
  public static void keys(long own, long opp, int[] keys) {
    int phase = phaseKey(own, opp);
    for (int pair = 0; pair < 3; pair++) {
      keys[pair] = pairKey(phase, pair, own >>> (16 * pair));
      keys[3 + pair] = pairKey(phase, 3 + pair, opp >>> (16 * pair));
    }
    keys[6] = sumsKey(phase, own, opp);
    keys[7] = threatKey(phase, 0, own, opp);
    keys[8] = threatKey(phase, 1, opp, own);
  }

  /** The inputs that a key stands for. */
  public static int[] inputs(int key) {
    int base = (key >> PHASE_SHIFT) * PER_PHASE;
    int group = (key >> GROUP_SHIFT) & 7;
    int first = key & 63;
    int second = (key >> 6) & 63;
    return switch (group) {
      case SUMS -> new int[] {base + FIRST_TOTAL + first + second, base + FIRST_OWN_SUM + first};
      case THREATS ->
          new int[] {
            base + FIRST_THREAT + ((second & 1) << Row.PITS) + first, base + FIRST_TEMPO + second
          };
      default ->
          new int[] {
            base + pit(2 * group, first),
            base + pit(2 * group + 1, second),
            base + pair(group, first, second)
          };
    };
  }

  /** Whether an input belongs to a pair of pits. */
  public static boolean isPair(int input) {
    return input % PER_PHASE >= FIRST_PAIR && input % PER_PHASE < FIRST_TOTAL;
  }

  /** Visits every key that some board has. */
  static void forEachKey(IntConsumer action) {
    for (int phase = 0; phase < PHASES; phase++) {
      for (int group = 0; group < THREATS; group++) {
        for (int second = 0; second <= PHASE_ENDS[phase]; second++) {
          for (int first = 0; first + second <= PHASE_ENDS[phase]; first++) {
            action.accept(key(phase << PHASE_SHIFT, group, first, second));
          }
        }
      }
      for (int pits = 0; pits < TEMPO_INPUTS << Row.PITS; pits++) {
        action.accept(key(phase << PHASE_SHIFT, THREATS, pits & 63, pits >> Row.PITS));
      }
    }
  }

  static int phaseKey(long own, long opp) {
    return PHASE_KEYS[Row.sum(own + opp)];
  }

  /** A row with the same inputs, whose pairs all have keys even on a {@link CrowdedBoard}. */
  static long capped(long row) {
    return Row.cap(row, PIT_CAP * Row.ONES);
  }

  /** The key of a pair, given a row shifted so that the pair's pits are its first. */
  static int pairKey(int phaseKey, int pair, long pits) {
    return key(phaseKey, pair, Row.seeds(pits, 0), Row.seeds(pits, 1));
  }

  static int sumsKey(int phaseKey, long own, long opp) {
    int seeds = Row.sum(own + opp);
    return key(phaseKey, SUMS, CrowdedBoard.rowSum(own, seeds), CrowdedBoard.rowSum(opp, seeds));
  }

  /** The key of one side's threats and tempi: 0 for the mover, 1 for the opponent. */
  static int threatKey(int phaseKey, int side, long row, long other) {
    int tempi = Math.min(TEMPO_CAP, Tempi.of(row));
    return key(phaseKey, THREATS, Row.pitSet(Board.threatened(row, other)), 2 * tempi + side);
  }

  private static int key(int phaseKey, int group, int first, int second) {
    return phaseKey | (group << GROUP_SHIFT) | (second << 6) | first;
  }

  private static int pit(int pit, int seeds) {
    return pit * (PIT_CAP + 1) + Math.min(seeds, PIT_CAP);
  }

  private static int pair(int pair, int first, int second) {
    int square = Math.min(first, PAIR_CAP) * (PAIR_CAP + 1) + Math.min(second, PAIR_CAP);
    return FIRST_PAIR + pair * PAIR_INPUTS + square;
  }
}
