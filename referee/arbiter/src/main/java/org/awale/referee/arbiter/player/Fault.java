package org.awale.referee.arbiter.player;

/** The ways in which an engine forfeits a game. */
public enum Fault {
  TIME,
  ILLEGAL_MOVE,
  CRASH,
  NO_START,
  PROTOCOL,
  MEMORY
}
