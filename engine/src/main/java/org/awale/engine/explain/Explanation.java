package org.awale.engine.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.engine.board.Ending;
import org.awale.engine.board.Game;
import org.awale.engine.board.Leftovers;
import org.awale.engine.board.Position;
import org.awale.engine.board.Rules;
import org.awale.engine.board.Side;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Settings;

/** A position in words: the ideas that players are taught, beside the engine's own verdict. */
public final class Explanation {
  private static final int NEAR_THE_LIMIT = 100;

  private final List<String> lines = new ArrayList<>();

  private Explanation() {}

  /** The lines of the explanation. The search changes the settings to suit itself. */
  public static List<String> of(Game game, Settings settings, Limits limits) {
    Position position = game.position();
    Explanation text = new Explanation();
    text.lines.addAll(Diagram.of(position));
    Rules rules = settings.rules();
    text.section("Rules", rules.equals(Rules.AWALE) ? List.of() : describe(rules, game));
    Optional<Ending> ending = game.ending(rules);
    if (ending.isPresent()) {
      text.section("The game is over", List.of(result(game, ending.get(), rules)));
      return text.lines;
    }
    text.section(
        "Moves, best first, scored in seeds for " + Wording.name(position.side()),
        Analysis.moves(game, settings, limits));
    text.section("Endgame table", Analysis.table(position, settings.tablebaseFor(game)));
    text.section("Granaries", Granaries.describe(position));
    text.section("Threats", Threats.describe(position));
    text.section("Mobility", Tempo.mobility(position));
    text.section("Potential", Tempo.potential(position));
    text.section("Starving", Tempo.starving(position));
    text.section("Traps", Tempo.traps(position));
    return text.lines;
  }

  private static List<String> describe(Rules rules, Game game) {
    int left = game.pliesLeft(rules);
    return left > NEAR_THE_LIMIT || game.ending(rules).isPresent()
        ? List.of(rules.toString())
        : List.of(
            rules.toString(),
            "The game ends after "
                + Wording.count(left, "more move")
                + (rules.leftovers() == Leftovers.OWN_ROW
                    ? ", and then each takes their own row."
                    : ", and then the seeds on the board count for nobody."));
  }

  private static String result(Game game, Ending ending, Rules rules) {
    return ("It ended by " + ending + ": ")
        + ("South " + game.score(Side.SOUTH, rules) + ", ")
        + ("North " + game.score(Side.NORTH, rules) + ".");
  }

  private void section(String title, List<String> sentences) {
    if (!sentences.isEmpty()) {
      lines.add("");
      lines.add(title);
      sentences.forEach(sentence -> lines.add("  " + sentence));
    }
  }
}
