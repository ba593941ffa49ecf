package org.awale.referee.arbiter.rules;

/** A player's side of the board. South moves first. */
public enum Side {
  SOUTH("South", 0),
  NORTH("North", Position.ROW);

  private final String title;
  private final int firstPit;

  Side(String title, int firstPit) {
    this.title = title;
    this.firstPit = firstPit;
  }

  public Side opponent() {
    return this == SOUTH ? NORTH : SOUTH;
  }

  public int firstPit() {
    return firstPit;
  }

  public boolean owns(int pit) {
    return pit >= firstPit && pit < firstPit + Position.ROW;
  }

  public String title() {
    return title;
  }
}
