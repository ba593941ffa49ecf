package org.awale.referee.arbiter.game;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * When a game is ended before the rules end it. The terms are those of fastchess and cutechess. A
 * move is one of each side, counted from the game's start, and a score is in hundredths of a seed.
 *
 * @param maxMoves after how many moves a game is a draw, or 0 for never
 * @param countsAsFastchess whether {@code maxMoves} leaves out the opening, a capture is the first
 *     ply of a level run, and a side resigns only after a move of its own
 */
public record Adjudication(
    @Nullable Resign resign, @Nullable Draw draw, int maxMoves, boolean countsAsFastchess) {
  public static final Adjudication NONE = new Adjudication(null, null, 0);

  public Adjudication(@Nullable Resign resign, @Nullable Draw draw, int maxMoves) {
    this(resign, draw, maxMoves, false);
  }

  /**
   * A side loses when its own score has been {@code -score} or less for so many moves in a row.
   *
   * @param twoSided whether the other's must have been {@code score} or more as long
   */
  public record Resign(int moveCount, int score, boolean twoSided) {}

  /**
   * From move {@code moveNumber} on, a game is a draw when both scores have been within {@code
   * score} of 0 for so many moves in a row without a capture.
   */
  public record Draw(int moveNumber, int moveCount, int score) {}

  public boolean isOn() {
    return resign != null || draw != null || maxMoves > 0;
  }

  /** Returns it as a command line would give it. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ").setEmptyValue("none");
    if (resign != null) {
      text.add(
          "resign movecount="
              + resign.moveCount
              + " score="
              + resign.score
              + " twosided="
              + resign.twoSided);
    }
    if (draw != null) {
      text.add(
          "draw movenumber="
              + draw.moveNumber
              + " movecount="
              + draw.moveCount
              + " score="
              + draw.score);
    }
    if (maxMoves > 0) {
      text.add("maxmoves " + maxMoves);
    }
    if (countsAsFastchess) {
      text.add("counted as in fastchess");
    }
    return text.toString();
  }
}
