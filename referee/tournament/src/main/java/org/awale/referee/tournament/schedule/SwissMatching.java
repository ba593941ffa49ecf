package org.awale.referee.tournament.schedule;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;

/**
 * Pairs one round of a Swiss, as a perfect matching of least cost. In order of weight: nobody gets
 * a second bye before all have had one; there is no rematch if any pairing avoids it; opponents
 * have like scores; and the upper half of a score group meets the lower half, as in the Dutch
 * system.
 */
final class SwissMatching {
  /** How far from a player, and from its ideal opponent, its opponent is looked for at first. */
  private static final int FIRST_REACH = 16;

  /** Greater differences in score cost no more, which keeps the weights in the solver's range. */
  private static final int WIDEST_GAP = 64;

  /** An entry, with its rounds so far. */
  static final class Player {
    private final String id;
    private final Map<String, Integer> meetings = new HashMap<>();
    private int halfPoints;
    private int byes;

    Player(String id) {
      this.id = id;
    }

    void meet(Player opponent, int halfPointsWon) {
      meetings.merge(opponent.id, 1, Integer::sum);
      halfPoints += halfPointsWon;
    }

    void sitOut(boolean isBye) {
      byes += isBye ? 1 : 0;
      halfPoints += Tie.UNPLAYED_HALF_POINTS;
    }
  }

  /** By score, and then by seed. A vertex is an index here, or the one after for the bye. */
  private final List<Player> ranked;

  private final int vertices;
  private final int[] idealOpponent;

  /** Takes the players in the order of their seeds. */
  SwissMatching(Collection<Player> players) {
    ranked =
        players.stream().sorted(Comparator.comparingInt(player -> -player.halfPoints)).toList();
    vertices = ranked.size() + ranked.size() % 2;
    idealOpponent = new int[vertices];
    findIdealOpponents();
  }

  /** Returns the ids of the two players of each board, the top board first. A bye has one. */
  List<List<String>> boards() {
    Graph<Integer, DefaultWeightedEdge> graph = smallestGraphThatPairsAll();
    int[] opponent = new int[vertices];
    for (DefaultWeightedEdge edge : new KolmogorovWeightedPerfectMatching<>(graph).getMatching()) {
      opponent[graph.getEdgeSource(edge)] = graph.getEdgeTarget(edge);
    }
    return IntStream.range(0, ranked.size())
        .filter(higher -> opponent[higher] > higher)
        .mapToObj(
            higher ->
                IntStream.of(higher, opponent[higher])
                    .filter(each -> each < ranked.size())
                    .mapToObj(each -> ranked.get(each).id)
                    .toList())
        .sorted(Comparator.comparingInt(board -> -board.size()))
        .toList();
  }

  /**
   * The complete graph of a large field is slow to match, and a few near opponents nearly always
   * do.
   */
  private Graph<Integer, DefaultWeightedEdge> smallestGraphThatPairsAll() {
    for (int reach = FIRST_REACH; ; reach *= 2) {
      Graph<Integer, DefaultWeightedEdge> graph = graph(reach, false);
      if (new SparseEdmondsMaximumCardinalityMatching<>(graph).getMatching().isPerfect()) {
        return graph;
      }
      if (reach >= vertices) {
        return graph(reach, true);
      }
    }
  }

  private Graph<Integer, DefaultWeightedEdge> graph(int reach, boolean withRematches) {
    Graph<Integer, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    IntStream.range(0, vertices).forEach(graph::addVertex);
    double rematchCost = (double) vertices * WIDEST_GAP * WIDEST_GAP;
    int fewestByes = ranked.stream().mapToInt(player -> player.byes).min().orElse(0);
    for (int higher = 0; higher < ranked.size(); higher++) {
      Player player = ranked.get(higher);
      for (int lower = higher + 1; lower < ranked.size(); lower++) {
        if (lower - higher <= reach || Math.abs(lower - idealOpponent[higher]) <= reach) {
          int meetings = player.meetings.getOrDefault(ranked.get(lower).id, 0);
          if (meetings == 0 || withRematches) {
            graph.setEdgeWeight(
                graph.addEdge(higher, lower), meetings * rematchCost + cost(higher, lower));
          }
        }
      }
      if (vertices > ranked.size() && player.byes == fewestByes) {
        graph.setEdgeWeight(graph.addEdge(higher, ranked.size()), cost(higher, ranked.size()));
      }
    }
    return graph;
  }

  /** The distance from the ideal stays below 1, and is a binary fraction so that sums are exact. */
  private double cost(int higher, int lower) {
    int gap = Math.min(WIDEST_GAP, halfPoints(higher) - halfPoints(lower));
    int distance =
        Math.abs(lower - idealOpponent[higher]) + Math.abs(higher - idealOpponent[lower]);
    return gap * gap + distance / (4.0 * Integer.highestOneBit(vertices));
  }

  /** The bye stands below the last player, so that it goes to the lowest one who may have it. */
  private int halfPoints(int vertex) {
    return vertex < ranked.size()
        ? ranked.get(vertex).halfPoints
        : ranked.get(ranked.size() - 1).halfPoints - 1;
  }

  /** The last player of an odd score group floats down, to meet the first of the next. */
  private void findIdealOpponents() {
    for (int start = 0; start < vertices; ) {
      int end = start;
      while (end < vertices && halfPoints(end) == halfPoints(start)) {
        end++;
      }
      int half = (end - start) / 2;
      for (int upper = start; upper < start + half; upper++) {
        setIdeal(upper, upper + half);
      }
      boolean floats = (end - start) % 2 == 1;
      if (floats) {
        setIdeal(end - 1, end);
      }
      start = floats ? end + 1 : end;
    }
  }

  private void setIdeal(int higher, int lower) {
    idealOpponent[higher] = lower;
    idealOpponent[lower] = higher;
  }
}
