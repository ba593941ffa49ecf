package org.awale.referee.league.pages;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.classroom.feedback.CostlyMove;
import org.awale.referee.classroom.feedback.Review;

/** Picks the costly moves that a student is shown. */
final class CostliestMoves {
  private static final Comparator<Map.Entry<GameKey, CostlyMove>> COSTLIEST_FIRST =
      Comparator.comparingDouble(found -> -found.getValue().cost());

  private CostliestMoves() {}

  /**
   * One oversight often lasts for several moves, so a game gives a second only when no other has a
   * first. Returns the costliest first.
   */
  static List<Map.Entry<GameKey, CostlyMove>> of(List<Review> reviews, int most) {
    List<Map.Entry<GameKey, CostlyMove>> worstOfEach = new ArrayList<>();
    List<Map.Entry<GameKey, CostlyMove>> others = new ArrayList<>();
    Set<GameKey> games = new HashSet<>();
    reviews.stream()
        .flatMap(
            review ->
                review.costlyMoves().stream()
                    .map(move -> Map.entry(review.of().game().key(), move)))
        .sorted(COSTLIEST_FIRST)
        .forEachOrdered(found -> (games.add(found.getKey()) ? worstOfEach : others).add(found));
    return Stream.concat(worstOfEach.stream(), others.stream())
        .limit(most)
        .sorted(COSTLIEST_FIRST)
        .toList();
  }
}
