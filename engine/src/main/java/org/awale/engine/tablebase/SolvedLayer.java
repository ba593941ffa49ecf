package org.awale.engine.tablebase;

/** What a {@link LayerFile} stores for each board. */
interface SolvedLayer {
  /** The stored part of a {@link TableEntry}. */
  char value(long rank);

  /** See {@link Layer#packMoves}. */
  byte moves(long rank);

  /** See {@link Layer#packRange}. Only a layer that scores cycles stores it. */
  default byte range(long rank) {
    return 0;
  }
}
