package org.awale.referee.arbiter.cause;

import java.util.Locale;

/** The ways in which an engine forfeits a game. */
public enum Fault {
  TIME("did not answer in time"),
  ILLEGAL_MOVE("answered the last position with a move that is not legal"),
  CRASH("stopped running, or lost its connection"),
  NO_START("could not be started"),
  PROTOCOL("sent more than the protocol allows"),
  MEMORY("passed its memory limit");

  private final String offence;

  Fault(String offence) {
    this.offence = offence;
  }

  /** Returns the label that a termination of this kind has, as {@code no-start}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Says what the engine did, to follow its name. */
  public String offence() {
    return offence;
  }
}
