package org.awale.benchmarks;

import java.util.Optional;
import java.util.stream.IntStream;
import org.awale.engine.board.Board;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.tablebase.TableEntry;
import org.awale.engine.tablebase.Tablebase;

/** Judges moves by a table's proved bounds. A result is 1, 0 or -1, for the side to move. */
record Oracle(Tablebase table) {
  /** Whether the result is proved, and some legal move is proved to throw it away. */
  boolean hasBlunder(Position position) {
    return worst(position) == best(position) && blunderShare(position) > 0;
  }

  boolean keepsResult(Position position, int pit) {
    return -best(position.play(pit)) >= worst(position);
  }

  boolean isBlunder(Position position, int pit) {
    return -worst(position.play(pit)) < worst(position);
  }

  double blunderShare(Position position) {
    return IntStream.range(0, Row.PITS)
        .filter(position::isLegal)
        .map(pit -> isBlunder(position, pit) ? 1 : 0)
        .average()
        .orElse(0);
  }

  /** The same board, if its value is proved, with stores that leave the mover no seed to spare. */
  Optional<Position> wonByOneSeed(Position position) {
    int entry = table.probe(position.own(), position.opp());
    int stored = Board.SEEDS - position.seedsOnBoard();
    int own = Board.HALF + 1 - ((position.seedsOnBoard() + TableEntry.lower(entry)) / 2);
    return TableEntry.isProved(entry) && own <= Board.HALF
        ? Optional.of(
            new Position(position.own(), position.opp(), own, stored - own, position.side()))
        : Optional.empty();
  }

  private int worst(Position position) {
    return result(position, TableEntry.lower(table.probe(position.own(), position.opp())));
  }

  private int best(Position position) {
    return result(position, TableEntry.upper(table.probe(position.own(), position.opp())));
  }

  private static int result(Position position, int gain) {
    return Integer.signum(position.ownStore() - position.oppStore() + gain);
  }
}
