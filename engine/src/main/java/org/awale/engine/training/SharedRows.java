package org.awale.engine.training;

import static org.awale.engine.eval.PatternFeatures.PIT_COUNTS;
import static org.awale.engine.eval.PatternFeatures.SUMS;
import static org.awale.engine.eval.PatternFeatures.TEMPI;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.awale.engine.board.Board;
import org.awale.engine.board.Row;
import org.awale.engine.eval.PatternFeatures;
import org.awale.engine.eval.Tempi;

/**
 * Feature factorization. While it is fitted, a pattern's weights are the sum of its own row and of
 * rows that it shares with the patterns like it, so that a rare pattern learns from common ones.
 */
final class SharedRows {
  private static final int PAIR_CAP = 7;

  private enum Kind {
    PIT,
    PIT_IN_PHASE,
    SMALL_PAIR,
    THREE_PITS,
    FIRST_OF_ROW,
    LAST_OF_ROW,
    GRANARY,
    GRANARY_LANDING,
    THREAT,
    OWN_TEMPI,
    RACE,
    ROW_SUM,
    TOTAL
  }

  private record Part(Kind kind, int place, int value) {}

  private final Map<Part, Integer> numbers = new HashMap<>();
  private final List<Part> parts = new ArrayList<>();
  private final int[][] rowsOfInput = new int[PatternFeatures.COUNT][];

  SharedRows() {
    add(PatternFeatures.PAIRS, SharedRows::ofPair);
    add(PatternFeatures.WINDOWS, SharedRows::ofWindow);
    add(PatternFeatures.ROWS, SharedRows::ofRow);
    add(PatternFeatures.GRANARIES, SharedRows::ofGranary);
    add(PatternFeatures.THREATS, SharedRows::ofThreat);
    add(
        PatternFeatures.RACE,
        (table, race) -> List.of(new Part(Kind.RACE, 0, race % (TEMPI * TEMPI))));
    add(PatternFeatures.TOTALS, (table, sums) -> ofTotals(sums / SUMS, sums % SUMS));
  }

  /** The number of rows: one for each input, and then the shared ones. */
  int size() {
    return PatternFeatures.COUNT + parts.size();
  }

  /** An input's own row, and those that it shares. */
  int[] rowsOf(int input) {
    return rowsOfInput[input];
  }

  /** Whether a row is that of one pit's count or of a sum of seeds, which every board has. */
  boolean isBasic(int row) {
    if (row < PatternFeatures.COUNT) {
      return false;
    }
    Kind kind = parts.get(row - PatternFeatures.COUNT).kind();
    return kind == Kind.PIT || kind == Kind.ROW_SUM || kind == Kind.TOTAL;
  }

  private void add(PatternFeatures.Group group, BiFunction<Integer, Integer, List<Part>> partsOf) {
    for (int table = 0; table < group.tables(); table++) {
      for (int pattern = 0; pattern < group.patterns(); pattern++) {
        int input = group.input(table, pattern);
        IntStream shared = partsOf.apply(table, pattern).stream().mapToInt(this::rowOf);
        rowsOfInput[input] = IntStream.concat(IntStream.of(input), shared).toArray();
      }
    }
  }

  private int rowOf(Part part) {
    if (numbers.putIfAbsent(part, size()) == null) {
      parts.add(part);
    }
    return numbers.getOrDefault(part, 0);
  }

  private static List<Part> ofPair(int table, int pattern) {
    int phase = pattern / (PIT_COUNTS * PIT_COUNTS);
    int first = pattern / PIT_COUNTS % PIT_COUNTS;
    int second = pattern % PIT_COUNTS;
    if (first + second > PatternFeatures.mostSeeds(phase)) {
      return List.of();
    }
    return List.of(
        new Part(Kind.PIT, 2 * table, first),
        new Part(Kind.PIT, 2 * table + 1, second),
        new Part(Kind.PIT_IN_PHASE, 2 * table, phase * PIT_COUNTS + first),
        new Part(Kind.PIT_IN_PHASE, 2 * table + 1, phase * PIT_COUNTS + second),
        new Part(
            Kind.SMALL_PAIR,
            table,
            Math.min(first, PAIR_CAP) * PIT_COUNTS + Math.min(second, PAIR_CAP)));
  }

  private static List<Part> ofWindow(int table, int pattern) {
    return List.of(
        new Part(Kind.THREE_PITS, 2 * table, pattern & 0x1FF),
        new Part(Kind.THREE_PITS, 2 * table + 1, pattern >> 3));
  }

  private static List<Part> ofRow(int side, int pattern) {
    int state = pattern / 2;
    return List.of(
        new Part(Kind.FIRST_OF_ROW, side, state % Tempi.STATES_OF_THREE_PITS),
        new Part(Kind.LAST_OF_ROW, side, state / Tempi.STATES_OF_TWO_PITS * 2 + pattern % 2));
  }

  private static List<Part> ofGranary(int side, int pattern) {
    int granary = pattern / TEMPI;
    int reach = granary / Row.PITS + granary % Row.PITS;
    return List.of(
        new Part(Kind.GRANARY, side, granary),
        new Part(Kind.GRANARY_LANDING, side, reach * TEMPI + pattern % TEMPI));
  }

  private static List<Part> ofThreat(int side, int pattern) {
    return List.of(
        new Part(Kind.THREAT, side, pattern / TEMPI),
        new Part(Kind.OWN_TEMPI, side, pattern % TEMPI));
  }

  private static List<Part> ofTotals(int own, int opp) {
    return own + opp > Board.SEEDS
        ? List.of()
        : List.of(
            new Part(Kind.ROW_SUM, 0, own),
            new Part(Kind.ROW_SUM, 1, opp),
            new Part(Kind.TOTAL, 0, own + opp));
  }
}
