package org.awale.engine.uci;

import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import org.awale.engine.board.Position;
import org.awale.engine.board.Side;
import org.awale.engine.search.Limits;

/** Reads a {@code go} from the side of the player to move. */
final class GoLimits {
  private GoLimits() {}

  /** The limits. Where a faulty go leaves none, the search is cut short so that it is answered. */
  static Limits of(Command.Go go, Position position, Consumer<String> warn) {
    Limits limits = go.infinite() ? Limits.NONE : limits(go.numbers(), position.side());
    boolean meantToEnd = !go.numbers().isEmpty() || !go.problems().isEmpty();
    if (limits.isEndless() && meantToEnd && !go.infinite() && !go.ponder()) {
      warn.accept("this go sets no limit for the side to move, so it searches to depth 1");
      limits = limits.withDepth(1);
    }
    return limits.withSearchMoves(searchMoves(go.searchMoves(), position, warn));
  }

  private static Limits limits(Map<String, Long> numbers, Side mover) {
    Limits limits =
        Limits.NONE
            .withDepth(toInt(numbers.getOrDefault("depth", (long) Limits.MAX_DEPTH)))
            .withNodes(numbers.getOrDefault("nodes", Limits.NONE.nodes()))
            .withMate(toInt(numbers.getOrDefault("mate", 0L)));
    Long moveTime = numbers.get("movetime");
    if (moveTime != null) {
      limits = limits.withMoveTime(Duration.ofMillis(moveTime));
    }
    Long left = numbers.get(mover == Side.SOUTH ? "wtime" : "btime");
    if (left == null) {
      return limits;
    }
    long increment = numbers.getOrDefault(mover == Side.SOUTH ? "winc" : "binc", 0L);
    int movesToGo = toInt(numbers.getOrDefault("movestogo", 0L));
    return limits.withClock(
        new Limits.Clock(Duration.ofMillis(left), Duration.ofMillis(increment), movesToGo));
  }

  private static int searchMoves(String letters, Position position, Consumer<String> warn) {
    int pits = 0;
    for (char letter : "ABCDEFabcdef".toCharArray()) {
      if (letters.indexOf(letter) < 0) {
        continue;
      }
      int pit = position.side().pit(letter);
      if (position.isLegal(pit)) {
        pits |= 1 << pit;
      } else {
        warn.accept("searchmoves: " + letter + " is not legal in " + position);
      }
    }
    return pits;
  }

  private static int toInt(long number) {
    return (int) Math.min(number, 1_000_000);
  }
}
