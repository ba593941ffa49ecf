package org.awale.referee.app.handout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Leftovers;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;

/** Writes the parts of the specification that depend on the rules. Every example is played out. */
record RulesText(Rules rules) {
  private static final int SAMPLE_GAMES = 300;

  /** Returns the specification with these rules in place of the usual ones. */
  Page in(Page specification) {
    return specification
        .replacing("starts with 4 seeds.", "starts with " + rules.seedsPerPit() + " seeds.")
        .replacing("The examples list the pits in that order.", examplesNote())
        .withBody("### 2.5", grandSlam())
        .withBody("### 2.7", endings())
        .withBody("### 2.8", summary())
        .withBody("### 2.9", counts())
        .withBody("### 3.2", notation());
  }

  String summary() {
    return "Your class plays by the rules `%s`:\n\n".formatted(rules)
        + Arrays.stream(HouseRule.values())
            .map(rule -> "- " + rule.sentence(rules) + "\n")
            .collect(Collectors.joining());
  }

  private String examplesNote() {
    return "The examples list the pits in that order."
        + (rules.seeds() == Rules.DEFAULT.seeds()
            ? ""
            : "\nYour game has %d seeds in all. Some examples on this page have 48, and a move works in the same way there."
                .formatted(rules.seeds()));
  }

  private String grandSlam() {
    Position before = Perft.even(rules, 4, 4, 4, 3, 0, 2, 1, 2, 0, 0, 0, 0);
    boolean isLegal = before.isLegal('F', rules.grandSlam());
    return HouseRule.GRAND_SLAM.sentence(rules)
        + "\n\n```\n                   A  B  C  D  E  F    a  b  c  d  e  f   stores\n"
        + row(isLegal ? "South plays F" : "F is not legal", before)
        + (isLegal ? row("", before.play('F', rules.grandSlam())) : "")
        + "```\n";
  }

  private static String row(String label, Position position) {
    StringBuilder row = new StringBuilder("%-17s".formatted(label));
    for (int pit = 0; pit < Position.PITS; pit++) {
      row.append((pit == Position.ROW ? "%5s" : "%3s").formatted(position.seeds(pit)));
    }
    return row + "%5s%3s\n".formatted(position.stores().south(), position.stores().north());
  }

  private String endings() {
    StringBuilder text =
        new StringBuilder(
            """
            The referee tests these in order, in the starting position and after every move. It never asks for a move in a game
            that has ended, so you need them only to look ahead. **Whenever you are asked, play a legal move.**

            | Ending | When | Seeds left on the board |
            |---|---|---|
            """);
    for (Ending ending : Ending.values()) {
      when(ending)
          .ifPresent(when -> text.append(cells(code(ending.label()), when, leftovers(ending))));
    }
    text.append(
        """

        The player with more seeds wins, and equal numbers are a draw. In the notation of section 3:

        | From | Moves | Ending | Score |
        |---|---|---|---|
        """);
    examples()
        .forEach(
            (ending, game) ->
                text.append(
                    cells(
                        code(game.start()),
                        code(game.moves()),
                        code(ending.label()),
                        game.score())));
    return text.toString();
  }

  /** Returns nothing for an ending that these rules do not have. */
  private Optional<String> when(Ending ending) {
    return switch (ending) {
      case MAJORITY -> provided(!rules.playOut(), "A store holds " + rules.majority() + " or more");
      case FAMINE ->
          Optional.of("The side to move has no legal move: an empty row, or no way to feed");
      case INDETERMINATION ->
          provided(
              rules.fewSeeds() > 0,
              "The board has " + Text.count(rules.fewSeeds(), "seed") + " or fewer");
      case REPETITION ->
          provided(
              rules.repetition(),
              "The position (pits, stores and side to move) has stood once before in this game");
      case MOVE_LIMIT ->
          Optional.of(
              "The game reaches " + Text.count(rules.maxPlies(), "move") + ", both sides' counted");
    };
  }

  private static Optional<String> provided(boolean holds, String text) {
    return holds ? Optional.of(text) : Optional.empty();
  }

  private String leftovers(Ending ending) {
    boolean areTaken =
        ending == Ending.FAMINE
            || (ending != Ending.MAJORITY && rules.leftovers() == Leftovers.OWN_ROW);
    return areTaken ? "Each takes their own row" : "Count for nobody";
  }

  /** Returns the last moves of random games, for each ending but the move limit that they reach. */
  private Map<Ending, Game> examples() {
    Map<Ending, Game> examples = new EnumMap<>(Ending.class);
    Random random = new Random(0);
    for (int i = 0; i < SAMPLE_GAMES; i++) {
      Game game = new Game(rules.with(HouseRule.MAX_PLIES, Rules.DEFAULT_MAX_PLIES));
      while (!game.isOver()) {
        String moves = game.legalMoves();
        game = game.play(moves.charAt(random.nextInt(moves.length())));
      }
      List<Position> positions = game.positions();
      int from = Math.min(positions.indexOf(game.position()), game.plies() - 1);
      Ending ending = game.ending().orElseThrow();
      if (ending != Ending.MOVE_LIMIT
          && game.plies() - from <= rules.maxPlies()
          && game.position().seedsOnBoard() > 0) {
        examples.putIfAbsent(
            ending, new Game(rules, positions.get(from)).play(game.moves().substring(from)));
      }
    }
    return examples;
  }

  private String counts() {
    StringBuilder rows = new StringBuilder(countsRow("The start", rules.start()));
    Perft.positions(rules).forEach((rule, position) -> rows.append(countsRow(rule, position)));
    return """
        If you write the rules yourself, count the move sequences of 1 to 6 moves from each of these positions (section 3.2 explains the
        notation). If a count differs, so do your rules. The counts from the start can come out right with a rule wrong, so each other row
        tests the rule that it names.

        | Rule | From | 1 | 2 | 3 | 4 | 5 | 6 |
        |---|---|---|---|---|---|---|---|
        %s
        A sequence may end the game with its last move, but does not go on after that. Repetition and the move limit are ignored.

        `awale engine perft DEPTH --rules %s --fen FEN` counts in this way from any position.
        """
        .formatted(rows, rules);
  }

  private String notation() {
    return """
        A position (FEN) is 15 fields joined by `-`: the twelve pits from `A` to `f`, South's store, North's store, and the side
        to move, `S` or `N`. The counts add up to %d, and one pit can hold them all.

        ```
        %s     the start
        %s     after F
        ```
        """
        .formatted(rules.seeds(), rules.start(), rules.start().play('F', rules.grandSlam()));
  }

  private String countsRow(String rule, Position from) {
    List<Object> cells = new ArrayList<>(List.of(rule, code(from)));
    Perft.counts(rules, from).forEach(count -> cells.add(String.format(Locale.ROOT, "%,d", count)));
    return cells(cells.toArray());
  }

  private static String cells(Object... cells) {
    return Arrays.stream(cells)
        .map(String::valueOf)
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String code(Object text) {
    return "`" + text + "`";
  }
}
