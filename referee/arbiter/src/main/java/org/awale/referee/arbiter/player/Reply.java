package org.awale.referee.arbiter.player;

/**
 * An engine's answer to {@code go}.
 *
 * @param move the word after {@code bestmove}, as it came: it may be no move at all
 * @param info the last report on its best line
 * @param pv the last that it gave for its best line, also beside a bound or no score; it may be no
 *     moves at all
 */
public record Reply(String move, Info info, String pv) {
  public Reply(String move, Info info) {
    this(move, info, info.pv());
  }
}
