package org.awale.referee.tournament.standings;

import java.util.Arrays;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.RepeatDetector;

/**
 * The games of two entries, by round, in 16 bytes each. Which of them repeat an earlier one is only
 * worked out when ratings are asked for, so the order in which they arrived cannot matter.
 */
final class HeadToHead {
  private static final Winner[] WINNERS = Winner.values();
  private static final int WINNER_BITS = 2;

  /** Takes what two entries' games say of their strengths. The first entry is the earlier one. */
  interface Observations {
    /** Takes the winners of the two games of one opening. */
    void pair(Winner withFirstAsSouth, Winner withFirstAsNorth);

    /** Takes a game that has no return game to go with it. */
    void single(Side sideOfFirst, Winner winner);
  }

  /** Two numbers a game: its round, the first entry's side and the winner; and its signature. */
  private long[] games = new long[4];

  private int size;

  void add(GameResult game, Side sideOfFirst) {
    long header =
        (2L * game.key().round() + (sideOfFirst == Side.SOUTH ? 0 : 1)) << WINNER_BITS
            | code(game.winner());
    if (2 * size == games.length) {
      games = Arrays.copyOf(games, 2 * games.length);
    }
    int place = size++;
    for (; place > 0 && games[2 * place - 2] > header; place--) {
      System.arraycopy(games, 2 * place - 2, games, 2 * place, 2);
    }
    games[2 * place] = header;
    games[2 * place + 1] = game.signature();
  }

  /** Passes on the games that say something new, and returns how many repeat an earlier one. */
  int observe(Observations observations) {
    RepeatDetector detector = size > 1 && round(0) != round(size - 1) ? new RepeatDetector() : null;
    int repeats = 0;
    for (int game = 0; game < size; ) {
      int length = game + 1 < size && round(game + 1) == round(game) ? 2 : 1;
      int repeated = 0;
      for (int each = game; detector != null && each < game + length; each++) {
        repeated += detector.isRepeat(games[2 * each + 1]) ? 1 : 0;
      }
      if (repeated < length) {
        observeRound(game, length, observations);
      }
      repeats += repeated;
      game += length;
    }
    return repeats;
  }

  /** A game in which neither engine started rates neither. */
  private void observeRound(int game, int length, Observations observations) {
    if (length == 2 && winner(game) != Winner.NONE && winner(game + 1) != Winner.NONE) {
      observations.pair(winner(game), winner(game + 1));
      return;
    }
    for (int each = game; each < game + length; each++) {
      if (winner(each) != Winner.NONE) {
        observations.single(
            (games[2 * each] >> WINNER_BITS) % 2 == 0 ? Side.SOUTH : Side.NORTH, winner(each));
      }
    }
  }

  private long round(int game) {
    return games[2 * game] >> (WINNER_BITS + 1);
  }

  private Winner winner(int game) {
    return WINNERS[(int) games[2 * game] & ((1 << WINNER_BITS) - 1)];
  }

  @SuppressWarnings("EnumOrdinal") // The number never leaves this object.
  private static int code(Winner winner) {
    return winner.ordinal();
  }
}
