package org.awale.referee.arbiter.cause;

/** What the referee waits for from an engine. */
public enum Awaited {
  UCIOK("uciok"),
  READYOK("readyok"),
  BESTMOVE("bestmove"),
  /** The answer of a CodinGame bot, which is its next line that is not empty. */
  MOVE("move"),
  /** No line starts with a newline, so this wait ends only with the engine or with the time. */
  EXIT("\n");

  private final String word;

  Awaited(String word) {
    this.word = word;
  }

  /** Returns the word that the awaited line starts with. */
  @Override
  public String toString() {
    return word;
  }
}
