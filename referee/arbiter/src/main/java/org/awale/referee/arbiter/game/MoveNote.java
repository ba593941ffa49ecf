package org.awale.referee.arbiter.game;

/**
 * What is known of one move that an engine made.
 *
 * @param micros how long it took
 * @param score the engine's own, as in {@link org.awale.referee.arbiter.player.Info}
 * @param depth 0 if the engine gave none
 * @param nodes 0 if the engine gave none, or they are not recorded
 * @param pv the line that the engine expected, packed; likewise empty
 */
public record MoveNote(long micros, int score, int depth, long nodes, String pv) {
  public MoveNote(long micros, int score, int depth) {
    this(micros, score, depth, 0, "");
  }
}
