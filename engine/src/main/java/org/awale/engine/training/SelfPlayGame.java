package org.awale.engine.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Line;
import org.awale.engine.search.PinnedPlayer;
import org.awale.engine.search.Player;
import org.awale.engine.search.Score;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.Settings;

/** Plays games against itself on one thread, and labels their boards. */
final class SelfPlayGame {
  private static final int MAX_OPENING_PLIES = 10;

  /**
   * The lambda of TD(lambda): how much of a label comes from the rest of the game, and not from the
   * move's own search.
   */
  private static final double TD_LAMBDA = 0.7;

  /** Long runs of moves without a capture would crowd out the positions that decide games. */
  private static final int MAX_QUIET_PLIES = 50;

  /** At full strength a table judges the smaller boards, so few games need to go on there. */
  private static final int MIN_SEEDS = 13;

  private static final int GAMES_PER_FULL_GAME = 8;

  private static final Limits ONE_PLY = Limits.NONE.withDepth(1);

  /** A searched position, its final margin by that search, and whether its best move was played. */
  private record Step(Position position, int margin, boolean followed) {}

  private final Player player = new PinnedPlayer();
  private final Settings settings;
  private final Limits limits;
  private final Exploration exploration;

  /** The settings must have the game played out, so that every score is a margin. */
  SelfPlayGame(Settings settings, int depth, Exploration exploration) {
    this.settings = settings;
    this.exploration = exploration;
    this.limits = Limits.NONE.withDepth(depth);
  }

  /** Plays the game that the seed and its number decide. */
  Samples play(int number) {
    Random random = new Random(Board.hash(settings.seed(), number, 0));
    player.newGame();
    List<Step> steps = new ArrayList<>();
    int opening = 1 + random.nextInt(MAX_OPENING_PLIES);
    int quietPlies = 0;
    Game game = Game.START;
    int minSeeds = number % GAMES_PER_FULL_GAME == 0 ? 0 : MIN_SEEDS;
    while (continues(game, minSeeds) && quietPlies < MAX_QUIET_PLIES) {
      Position position = game.position();
      int pit = randomMove(position, random);
      if (game.plies() >= opening) {
        Limits moveLimits = isInTablebase(position) ? ONE_PLY : limits;
        Line line =
            player.choose(game, settings, moveLimits, SearchControl.started(), progress -> {});
        int best = position.side().pit(line.moves().charAt(0));
        pit = exploration.choose(position, pit, best, random);
        steps.add(new Step(position, ((Score.Estimate) line.score()).centiseeds(), pit == best));
      }
      game = game.play(pit);
      quietPlies = game.position().seedsOnBoard() == position.seedsOnBoard() ? quietPlies + 1 : 0;
    }
    return label(steps);
  }

  private boolean continues(Game game, int minSeeds) {
    return game.position().seedsOnBoard() >= minSeeds && game.ending(settings.rules()).isEmpty();
  }

  private boolean isInTablebase(Position position) {
    return position.seedsOnBoard() <= settings.tablebase().maxSeeds();
  }

  /** Blends each search's score with those that followed it: temporal-difference learning. */
  private Samples label(List<Step> steps) {
    Samples samples = new Samples(steps.size());
    double margin = 0;
    for (int i = steps.size() - 1; i >= 0; i--) {
      Step step = steps.get(i);
      Position position = step.position();
      double lambda =
          step.followed() && !isInTablebase(position) && i < steps.size() - 1 ? TD_LAMBDA : 0;
      margin = (1 - lambda) * step.margin() - lambda * margin;
      int lead = position.lead() * Evaluator.SEED;
      samples.add(position.own(), position.opp(), (int) Math.round(margin) - lead);
    }
    return samples;
  }

  private static int randomMove(Position position, Random random) {
    int pit;
    do {
      pit = random.nextInt(Row.PITS);
    } while (!position.isLegal(pit));
    return pit;
  }
}
