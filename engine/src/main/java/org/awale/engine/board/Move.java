package org.awale.engine.board;

/** A legal move, from a pit from 0 to 5, with what a board needs to show it. */
public record Move(Position from, int pit) {
  public char letter() {
    return from.side().letter(pit);
  }

  /** The letters of the pits that get a seed, in order. A lap names a pit again. */
  public String sown() {
    StringBuilder pits = new StringBuilder();
    for (int seed = 1; seed <= Row.seeds(from.own(), pit); seed++) {
      int reached = Board.lastPit(pit, seed);
      Side owner = reached < Row.PITS ? from.side() : from.side().other();
      pits.append(owner.letter(reached % Row.PITS));
    }
    return pits.toString();
  }

  /** The letters of the pits that it captures, from that of the last seed backwards. */
  public String taken() {
    long captured = Board.sowOpp(from.own(), from.opp(), pit) - from.play(pit).own();
    StringBuilder pits = new StringBuilder();
    for (int opposing = Row.PITS - 1; opposing >= 0; opposing--) {
      if (Row.seeds(captured, opposing) > 0) {
        pits.append(from.side().other().letter(opposing));
      }
    }
    return pits.toString();
  }
}
