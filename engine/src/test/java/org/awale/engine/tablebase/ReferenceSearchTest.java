package org.awale.engine.tablebase;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.awale.engine.board.RuleSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Checks the small tables against searches that know only the plain rules. */
@Tag("full")
class ReferenceSearchTest {
  private record Turn(ReferenceBoard board, boolean first) {}

  private record Edge(int captured, int child) {}

  /** Every line to its real end, with repetition paid by the rows, where that tree is small. */
  @ParameterizedTest
  @CsvSource({"ABAPA, 2", "ABAPA, 3", "AWALE, 4"})
  void trueValuesLieWithinTheBoundsAndEqualTheProvedOnes(RuleSet rules, int seeds) {
    Tablebase table = Tablebase.builtIn(rules);
    int confirmed = 0;
    for (ReferenceBoard board : ReferenceBoard.all(seeds)) {
      int entry = table.probe(board.own(), board.opp());
      Optional<Boolean> lower = new ExhaustiveSearch(rules).reaches(board, TableEntry.lower(entry));
      Optional<Boolean> beyond =
          new ExhaustiveSearch(rules).reaches(board, TableEntry.upper(entry) + 1);
      assertThat(lower).as("%s", board).isNotEqualTo(Optional.of(false));
      assertThat(beyond).as("%s", board).isNotEqualTo(Optional.of(true));
      confirmed += TableEntry.isProved(entry) && lower.isPresent() && beyond.isPresent() ? 1 : 0;
    }
    assertThat(confirmed).isGreaterThan(ReferenceBoard.all(seeds).size() / 2);
  }

  /** Minimax of ever greater depth, whose horizon pays the worst, until nothing changes. */
  @ParameterizedTest
  @EnumSource
  void theBoundsAreThoseOfAMinimaxOfUnlimitedDepthOrTighterByTheCycles(
      RuleSet rules, @TempDir Path folder) throws IOException {
    List<ReferenceBoard> boards = new ArrayList<>();
    IntStream.rangeClosed(0, 7).forEach(seeds -> boards.addAll(ReferenceBoard.all(seeds)));
    List<List<Edge>> edges = edges(boards, rules);
    int[] lower = boards.stream().mapToInt(board -> -board.seeds()).toArray();
    int[] upper = boards.stream().mapToInt(ReferenceBoard::seeds).toArray();
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = 0; i < boards.size(); i++) {
        int low = best(boards.get(i), edges.get(i), child -> upper[child]);
        int high = best(boards.get(i), edges.get(i), child -> lower[child]);
        changed |= low != lower[i] || high != upper[i];
        lower[i] = low;
        upper[i] = high;
      }
    }
    int[] plain = entries(boards, withEvenCycles(folder, rules, 7));
    assertThat(IntStream.of(plain).map(TableEntry::lower).toArray()).isEqualTo(lower);
    assertThat(IntStream.of(plain).map(TableEntry::upper).toArray()).isEqualTo(upper);
    int[] entries = entries(boards, Tablebase.builtIn(rules));
    assertThat(
            IntStream.range(0, entries.length)
                .filter(
                    i ->
                        TableEntry.lower(entries[i]) < lower[i]
                            || TableEntry.upper(entries[i]) > upper[i]))
        .isEmpty();
    assertThat(IntStream.of(entries).filter(TableEntry::isProved).count())
        .isGreaterThan(IntStream.of(plain).filter(TableEntry::isProved).count());
  }

  /** With so few seeds, the table's search leaves nothing to a guess. */
  @ParameterizedTest
  @CsvSource({"ABAPA, 2", "ABAPA, 3"})
  void theEstimatesOfTheSmallestBoardsAreTheTrueValues(RuleSet rules, int seeds) {
    Tablebase table = Tablebase.builtIn(rules);
    int confirmed = 0;
    for (ReferenceBoard board : ReferenceBoard.all(seeds)) {
      int estimate = table.estimate(board.own(), board.opp());
      Optional<Boolean> reached = new ExhaustiveSearch(rules).reaches(board, estimate);
      Optional<Boolean> beyond = new ExhaustiveSearch(rules).reaches(board, estimate + 1);
      assertThat(reached).as("%s", board).isNotEqualTo(Optional.of(false));
      assertThat(beyond).as("%s", board).isNotEqualTo(Optional.of(true));
      confirmed +=
          !table.isSettled(board.own(), board.opp()) && reached.isPresent() && beyond.isPresent()
              ? 1
              : 0;
    }
    assertThat(confirmed).as("boards whose value depends on a cycle").isGreaterThan(5);
  }

  private static int[] entries(List<ReferenceBoard> boards, Tablebase table) {
    return boards.stream().mapToInt(board -> table.probe(board.own(), board.opp())).toArray();
  }

  /** The table of the retrograde analysis alone, which also solves every larger layer. */
  private static Tablebase withEvenCycles(Path folder, RuleSet rules, int seeds)
      throws IOException {
    LayerSolver empty = new LayerSolver(Tablebase.none(), rules);
    try (Workers workers = new Workers(1)) {
      empty.solve(workers, steps -> {});
    }
    new LayerFile(folder, rules, 0).write(empty, LayerFile.VERSION_WITH_EVEN_CYCLES);
    return new TableBuilder(folder, rules, seeds).build(1, steps -> {});
  }

  private static int best(ReferenceBoard board, List<Edge> edges, IntUnaryOperator value) {
    int best = edges.isEmpty() ? board.rowLead() : Integer.MIN_VALUE;
    for (Edge edge : edges) {
      best = Math.max(best, edge.captured() - value.applyAsInt(edge.child()));
    }
    return best;
  }

  private static List<List<Edge>> edges(List<ReferenceBoard> boards, RuleSet rules) {
    Map<ReferenceBoard, Integer> numbers = new HashMap<>();
    boards.forEach(board -> numbers.put(board, numbers.size()));
    return boards.stream()
        .map(
            board ->
                IntStream.of(board.moves(rules))
                    .mapToObj(board::play)
                    .map(child -> new Edge(board.seeds() - child.seeds(), numbers.get(child)))
                    .toList())
        .toList();
  }

  /** Deepens until every line that matters has ended, since lines that wander are very many. */
  private static final class ExhaustiveSearch {
    private static final int MOST_NODES = 3_000;

    private final RuleSet rules;
    private final Set<Turn> path = new HashSet<>();
    private int nodes;

    ExhaustiveSearch(RuleSet rules) {
      this.rules = rules;
    }

    /** Returns nothing if the tree is too large. */
    Optional<Boolean> reaches(ReferenceBoard board, int goal) {
      for (int depth = 0; nodes < MOST_NODES; depth += 2) {
        if (reaches(new Turn(board, true), goal, depth, false)) {
          return Optional.of(true);
        }
        if (!reaches(new Turn(board, true), goal, depth, true)) {
          return Optional.of(false);
        }
      }
      return Optional.empty();
    }

    private boolean reaches(Turn turn, int goal, int depth, boolean atHorizon) {
      nodes++;
      ReferenceBoard board = turn.board();
      int[] moves = board.moves(rules);
      if (moves.length == 0 || path.contains(turn) || Math.abs(goal) > board.seeds()) {
        return board.rowLead() >= goal;
      }
      if (depth == 0 || goal == -board.seeds()) {
        return atHorizon || goal == -board.seeds();
      }
      path.add(turn);
      boolean reached = false;
      for (int i = moves.length - 1; i >= 0 && !reached; i--) {
        ReferenceBoard child = board.play(moves[i]);
        int denial = board.seeds() - child.seeds() - goal + 1;
        reached = !reaches(new Turn(child, !turn.first()), denial, depth - 1, !atHorizon);
      }
      path.remove(turn);
      return reached;
    }
  }
}
