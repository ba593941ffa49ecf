package org.awale.engine.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.Sowing;

/** Describes the captures at hand, and how the mover can parry the opponent's. */
final class Threats {
  private Threats() {}

  static List<String> describe(Position position) {
    List<String> sentences = new ArrayList<>();
    for (Sowing capture : Sowing.captures(position)) {
      sentences.add(capture(capture));
    }
    for (Sowing threat : Sowing.captures(Wording.withOtherSideToMove(position))) {
      String side = Wording.name(threat.from().side());
      sentences.add(
          side + " threatens " + threat.letter() + ", taking " + Wording.capture(threat) + ".");
      List<String> answers =
          Sowing.legal(position).stream().flatMap(move -> answer(move, threat).stream()).toList();
      sentences.addAll(answers.isEmpty() ? List.of("  No move parries it.") : answers);
    }
    if (sentences.isEmpty()) {
      sentences.add("Neither side has a capture at hand.");
    }
    chains(position, sentences);
    chains(Wording.withOtherSideToMove(position), sentences);
    return sentences;
  }

  private static String capture(Sowing move) {
    int reply = largestCapture(move.after());
    return Wording.name(move.from().side())
        + " can play "
        + move.letter()
        + ", taking "
        + Wording.capture(move)
        + (reply == 0 ? "." : ", in exchange for a reply that takes " + reply + ".");
  }

  private static Optional<String> answer(Sowing move, Sowing threat) {
    Sowing renewed = new Sowing(move.after(), threat.pit());
    boolean playable = move.after().isLegal(threat.pit());
    if (playable && renewed.captured() > 0) {
      int counter = largestCapture(Wording.withOtherSideToMove(move.after()));
      return counter > largestCapture(move.from()) && counter >= renewed.captured()
          ? Optional.of("  " + move.letter() + " makes a counter-threat of " + counter + " seeds.")
          : Optional.empty();
    }
    return Optional.of("  " + move.letter() + " parries: " + parry(move, threat, renewed) + ".");
  }

  private static String parry(Sowing move, Sowing threat, Sowing renewed) {
    if (renewed.seeds() == 0) {
      return "it captures " + threat.letter();
    }
    if (move.pit() == threat.target()) {
      return "it empties " + threat.lastLetter();
    }
    if (renewed.seeds() > threat.seeds()) {
      return "it adds to " + threat.letter() + ", which then overshoots";
    }
    if (renewed.isGrandSlam()) {
      return "the capture would be a grand slam";
    }
    int raised = Row.seeds(move.after().opp(), threat.target());
    return "it raises " + threat.lastLetter() + " to " + raised;
  }

  private static void chains(Position view, List<String> sentences) {
    int weak = Row.pitSet(Row.occupied(view.own()) & ~Row.atLeast(view.own(), 3 * Row.ONES));
    int chained = weak & ((weak << 1) | (weak >>> 1));
    if (chained != 0) {
      sentences.add(
          Wording.name(view.side())
              + "'s "
              + Wording.pits(view.side(), chained)
              + " hold 1 or 2 seeds side by side, so they could fall in a chain.");
    }
  }

  private static int largestCapture(Position position) {
    return Sowing.legal(position).stream().mapToInt(Sowing::captured).max().orElse(0);
  }
}
