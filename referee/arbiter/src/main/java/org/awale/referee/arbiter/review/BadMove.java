package org.awale.referee.arbiter.review;

/**
 * A move that lost winning chances. Both assessments are for the side that played it.
 *
 * @param ply its number in the game, from 1
 * @param better the engine's choice
 */
public record BadMove(
    int ply, char played, char better, Severity severity, Assessment before, Assessment after) {
  double chancesLost() {
    return before.chances() - after.chances();
  }
}
