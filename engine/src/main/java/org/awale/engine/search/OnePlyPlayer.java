package org.awale.engine.search;

import java.util.function.Consumer;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;

/** The first two rungs: any legal move or, if greedy, any of those that capture the most. */
final class OnePlyPlayer implements Player {
  private final boolean greedy;

  OnePlyPlayer(boolean greedy) {
    this.greedy = greedy;
  }

  @Override
  public Line choose(
      Game game,
      Settings settings,
      Limits limits,
      SearchControl control,
      Consumer<Progress> listener) {
    Position position = game.position();
    int moves = limits.candidates(position.legalMoves());
    if (moves == 0) {
      return Line.NONE;
    }
    int pit =
        SeededRandom.pick(
            greedy ? largestCaptures(position, moves) : moves,
            SeededRandom.forMove(game, settings.seed()));
    Position next = position.play(pit);
    Score lead = new Score.Estimate(100 * (next.oppStore() - next.ownStore()));
    Line line = new Line(String.valueOf(position.side().letter(pit)), lead);
    listener.accept(new Progress(1, 1, line, Progress.Effort.ofNodes(Integer.bitCount(moves))));
    return line;
  }

  private static int largestCaptures(Position position, int moves) {
    int largestCaptures = 0;
    int most = 0;
    for (int rest = moves; rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      int captured = position.captured(pit);
      if (captured > most) {
        most = captured;
        largestCaptures = 0;
      }
      if (captured == most) {
        largestCaptures |= 1 << pit;
      }
    }
    return largestCaptures;
  }
}
