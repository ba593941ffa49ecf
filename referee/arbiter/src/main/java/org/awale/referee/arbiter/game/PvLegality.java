package org.awale.referee.arbiter.game;

import java.util.Optional;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.text.Text;

/** Holds an engine's pv against the rules. */
public final class PvLegality {
  private PvLegality() {}

  /**
   * Returns what is wrong, to follow the engine's name. A line may go on past an ending, since the
   * rule sets end a game at different points.
   */
  public static Optional<String> problemWith(Position start, String pv) {
    Position position = start;
    for (int i = 0; i < pv.length(); i++) {
      char move = pv.charAt(i);
      if (!position.isLegal(move)) {
        return Optional.of(
            "reported the pv %s from %s. Move %d of it is not legal in %s: %s."
                .formatted(Text.quoted(pv), start, i + 1, position, position.whyIllegal(move)));
      }
      position = position.play(move);
    }
    return Optional.empty();
  }
}
