package org.awale.referee.tournament.model;

import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;

/**
 * The little of a game that schedules and ratings need.
 *
 * @param plies the length of the game, its opening included
 * @param movesDigest the same for games with one start and the same moves
 */
public record GameResult(
    GameRef game, Winner winner, Termination termination, int plies, long movesDigest) {
  private static final long FNV_OFFSET = 0xcbf29ce484222325L;
  private static final long FNV_PRIME = 0x100000001b3L;

  public static GameResult of(GameRecord game) {
    return new GameResult(
        GameRef.of(game),
        game.outcome().winner(),
        game.outcome().termination(),
        game.moves().length(),
        digest(game.start().toString(), game.moves()));
  }

  public static long digest(String fen, String moves) {
    return digest(digest(FNV_OFFSET, fen), moves);
  }

  public GameKey key() {
    return game.key();
  }

  GameResult wonBy(Winner awarded) {
    return new GameResult(game, awarded, termination, plies, movesDigest);
  }

  /** Returns what {@link RepeatDetector} knows the game by, among those of its two entries. */
  public long signature() {
    return digest(digest(digest(movesDigest, winner.name()), termination.name()), key().south());
  }

  private static long digest(long start, String text) {
    long hash = start;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * FNV_PRIME;
    }
    return hash;
  }
}
