package org.awale.engine.board;

/** Who gets the seeds on the board when few seeds, a repetition or the move limit ends a game. */
public enum Leftovers {
  OWN_ROW("own-row"),
  UNCOUNTED("uncounted");

  private final String word;

  Leftovers(String word) {
    this.word = word;
  }

  @Override
  public String toString() {
    return word;
  }
}
