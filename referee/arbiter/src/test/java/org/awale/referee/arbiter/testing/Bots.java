package org.awale.referee.arbiter.testing;

import static org.assertj.core.api.Assertions.assertThat;

/** Look-alikes of CodinGame's bots. */
public final class Bots {
  /** Plays its last legal pit, and stops if its first board is not one that the start leads to. */
  public static final String FROM_THE_START =
      """
      first = True
      while True:
          board = [int(word) for word in input().split()]
          assert not first or board[6:].count(0) + board[:6].count(0) <= 1 and max(board) <= 5
          first = False
          legal = [pit for pit in range(6) if board[pit] > (0 if sum(board[6:]) else 5 - pit)]
          print(legal[-1], "a comment")
      """;

  private Bots() {}

  /** Returns the bot with one piece of its source replaced. */
  public static String with(String right, String wrong) {
    assertThat(FROM_THE_START).contains(right);
    return FROM_THE_START.replace(right, wrong);
  }
}
