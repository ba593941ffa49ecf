package org.awale.engine.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.awale.engine.board.Game;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Player;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.Score;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.Settings;

/** Finds openings for tournaments: distinct positions that our search finds about even. */
public final class BalancedOpenings {
  private final Player player = PlayerKind.AWALE.create();
  private final Settings settings;
  private final Game start;
  private final long nodes;
  private final int margin;

  /** Judges with searches of some nodes, and accepts scores up to a margin in centiseeds. */
  public BalancedOpenings(Settings settings, long nodes, int margin) {
    this.settings = settings;
    this.start = Game.from(settings.rules().start());
    this.nodes = nodes;
    this.margin = margin;
  }

  /**
   * Up to {@code count} packed move lists of that many plies, in an order that the seed decides.
   */
  public List<String> find(int plies, int count, Runnable onFound) {
    List<String> candidates = new ArrayList<>();
    collect(start, "", plies, new HashSet<>(), candidates);
    Collections.shuffle(candidates, new Random(settings.seed()));
    List<String> balanced = new ArrayList<>();
    for (int i = 0; i < candidates.size() && balanced.size() < count; i++) {
      Game game = start.play(candidates.get(i));
      // A short search rejects most candidates for a fraction of the cost.
      if (isWithin(game, nodes / 50, margin + 50) && isWithin(game, nodes, margin)) {
        balanced.add(candidates.get(i));
        onFound.run();
      }
    }
    return balanced;
  }

  private boolean isWithin(Game game, long budget, int bound) {
    Limits limits = Limits.NONE.withNodes(budget);
    Score score =
        player.choose(game, settings, limits, SearchControl.started(), progress -> {}).score();
    return score instanceof Score.Estimate estimate && Math.abs(estimate.centiseeds()) <= bound;
  }

  private void collect(Game game, String moves, int plies, Set<Long> seen, List<String> out) {
    if (game.ending(settings.rules()).isPresent()) {
      return;
    }
    if (moves.length() < plies) {
      for (char move : game.position().legalLetters().toCharArray()) {
        collect(game.play(String.valueOf(move)), moves + move, plies, seen, out);
      }
    } else if (seen.add(game.position().key())) {
      out.add(moves);
    }
  }
}
