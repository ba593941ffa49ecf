package org.awale.referee.arbiter.check;

import java.util.List;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Fen;

/**
 * Games after which an engine that misreads a rule sees none of the legal moves, so it fails
 * whichever move it likes. They are too rare for {@link TestPositions} to draw by chance.
 */
final class Traps {
  static final List<Opening> CAPTURES =
      List.of(
          // A pit of 1 is taken.
          game("0-0-0-4-0-0-0-0-0-0-2-2-20-20-S", "DeFf"),
          game("1-0-2-0-0-1-0-0-0-0-3-0-20-21-N", "eFf"),
          // A pit of 4 is taken.
          game("0-0-3-2-3-0-0-3-0-0-4-2-15-16-S", "EeFf"),
          game("0-0-0-3-0-3-0-2-1-0-4-4-15-16-N", "fFe"),
          // A pit of the mover's own row is taken.
          game("2-4-1-0-0-2-2-4-0-2-0-0-15-16-S", "BaCb"),
          game("0-0-2-3-3-1-3-0-0-2-0-4-15-15-N", "aDfE"));

  static final List<Opening> CHAINS =
      List.of(
          // The chain is cut at four pits. The last position needs the rule of feeding too.
          game("1-1-2-2-1-3-2-1-1-4-4-5-10-11-N", "fFdAeAf"),
          // The chain stops short of the row's first pit.
          game("0-4-0-0-0-1-1-1-0-3-4-3-15-16-S", "FeBaEfFd"),
          game("2-1-0-0-0-1-0-0-4-3-0-2-17-18-N", "cBdAfFe"));

  /** The engine never plays a grand slam, and here it is the only move. */
  static final List<Opening> GRAND_SLAMS =
      List.of(
          game("0-0-0-0-0-2-1-2-0-0-0-0-21-22-S", ""), game("1-2-0-0-0-0-0-0-0-0-0-2-22-21-N", ""));

  /** The pit is skipped on the first lap only. */
  static final List<Opening> LAPS = List.of(game("0-0-0-0-3-4-0-0-0-0-27-4-5-5-N", "eEfD"));

  private Traps() {}

  private static Opening game(String fen, String moves) {
    return new Opening(Fen.parse(fen), moves);
  }
}
