package org.awale.engine.explain;

import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import org.awale.engine.board.Position;
import org.awale.engine.board.Sowing;

/**
 * Says which of the ideas that players are taught sets a better move apart from the one that was
 * played.
 */
public final class MoveIdea {
  private MoveIdea() {}

  /**
   * Takes two legal pits. It is empty where no idea applies, as when only a deep search tells them
   * apart.
   */
  public static Optional<String> of(Position position, int playedPit, int betterPit) {
    Sowing played = new Sowing(position, playedPit);
    Sowing better = new Sowing(position, betterPit);
    return missedCapture(played, better)
        .or(() -> threat(played, better))
        .or(() -> trap(position, played, better))
        .or(() -> granary(played, better))
        .or(() -> mobility(played, better));
  }

  private static Optional<String> missedCapture(Sowing played, Sowing better) {
    if (better.captured() <= played.captured()) {
      return Optional.empty();
    }
    return Optional.of(
        "Capture: "
            + better.letter()
            + " takes "
            + Wording.capture(better)
            + (played.isGrandSlam() && played.captured() == 0
                ? ", and " + played.letter() + " is a grand slam, which takes nothing."
                : "."));
  }

  private static Optional<String> threat(Sowing played, Sowing better) {
    int afterBetter =
        largestCapture(better.after()).map(Sowing::captured).orElse(0) - better.captured();
    return largestCapture(played.after())
        .filter(reply -> reply.captured() - played.captured() > afterBetter)
        .map(
            reply ->
                "Threat: "
                    + played.letter()
                    + " lets "
                    + reply.letter()
                    + " take "
                    + Wording.capture(reply)
                    + ".");
  }

  private static Optional<String> trap(Position position, Sowing played, Sowing better) {
    return played.pit() != better.pit()
            && Tempo.trapMove(position).equals(OptionalInt.of(better.pit()))
        ? Optional.of("Trap: " + Tempo.traps(position).get(0))
        : Optional.empty();
  }

  private static Optional<String> granary(Sowing played, Sowing better) {
    return played.seeds() >= Granaries.LAP
            && played.captured() == 0
            && better.seeds() < Granaries.LAP
        ? Optional.of(
            "Granary: "
                + played.letter()
                + " sows its "
                + played.seeds()
                + " seeds and takes nothing.")
        : Optional.empty();
  }

  private static Optional<String> mobility(Sowing played, Sowing better) {
    int afterPlayed = Tempo.longestWait(played.after().opp());
    int afterBetter = Tempo.longestWait(better.after().opp());
    return afterBetter > afterPlayed
        ? Optional.of(
            "Mobility: after "
                + better.letter()
                + " the row has "
                + Wording.count(afterBetter, "move")
                + " without sowing across, and after "
                + played.letter()
                + " only "
                + afterPlayed
                + ".")
        : Optional.empty();
  }

  private static Optional<Sowing> largestCapture(Position position) {
    return Sowing.captures(position).stream().max(Comparator.comparingInt(Sowing::captured));
  }
}
