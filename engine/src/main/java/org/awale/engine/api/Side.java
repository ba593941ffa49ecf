package org.awale.engine.api;

/** One of the two players. */
public enum Side {
  /** Moves first, and owns the pits {@code A} to {@code F}. */
  SOUTH,
  /** Owns the pits {@code a} to {@code f}. */
  NORTH
}
