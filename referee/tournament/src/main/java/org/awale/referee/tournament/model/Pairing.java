package org.awale.referee.tournament.model;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.jspecify.annotations.Nullable;

/**
 * Who meets whom, in a format that pairs by results. An entry without an opponent has a bye.
 *
 * @param stage the round of a Swiss or of a knockout's bracket, from 1
 * @param board its place within the stage, from 0
 * @param firstRound the lowest round that a game of this pairing can have
 * @param lastRound the highest
 * @param ruling the id of the ruling that had its stage paired again, or "" if none did
 */
public record Pairing(
    int stage,
    int board,
    @Nullable String first,
    @Nullable String second,
    int firstRound,
    int lastRound,
    String ruling) {

  public List<String> entries() {
    return Stream.of(first, second).filter(Objects::nonNull).toList();
  }

  public boolean isBye() {
    return first == null || second == null;
  }

  /** Returns the game of a round in which the first entry plays South. */
  public GameKey game(int round) {
    return new GameKey(round, Objects.requireNonNull(first), Objects.requireNonNull(second));
  }

  public boolean includes(GameKey game) {
    return firstRound <= game.round()
        && game.round() <= lastRound
        && entries().containsAll(List.of(game.south(), game.north()));
  }
}
