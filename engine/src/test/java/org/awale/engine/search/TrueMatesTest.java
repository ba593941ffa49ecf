package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.awale.engine.board.Board;
import org.awale.engine.board.Ending;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.board.Row;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Side;
import org.awale.engine.tablebase.Tablebase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the players' mates against a plain search of every line, by the rules of {@link Game}. */
class TrueMatesTest {
  /** The plain search looks so far ahead. */
  private static final int PLIES = 6;

  @Test
  void aLostEngineDoesNotTakeTheTablesMoveIntoAMate() {
    Game game = PlayerFixtures.at("1-1-0-2-1-0-0-1-1-1-0-1-16-23-S");
    Settings settings = PlayerFixtures.small().tablebase(Tablebase.builtIn(RuleSet.AWALE));

    Line line =
        PlayerFixtures.line(PlayerKind.AWALE.create(), game, settings, Limits.NONE.withDepth(12));

    Game after = game.play(line.moves().substring(0, 1));
    assertThat(wins(Side.NORTH, after, RuleSet.AWALE, 11)).isFalse();
    assertThat(line.score() instanceof Score.Forced forced ? forced.moves() : -7).isLessThan(-6);
  }

  @ParameterizedTest
  @CsvSource({
    "AWALE, 10, AWALE, true",
    "AWALE, 10, ABAPA, true",
    "AWALE, 10, AWALE, false",
    "AWALE, 10, ABAPA, false",
    "AWALE, 7, AWALE, false",
    "CLASSIC, 10, ABAPA, false"
  })
  @Tag("full")
  void eachMateIsATrueDistance(PlayerKind kind, int level, RuleSet rules, boolean hasTable) {
    Player player = kind.create();
    Random random = new Random(1);
    Settings settings = settings(rules, hasTable);
    int claims = 0;
    for (int tried = 0; tried < 200; tried++) {
      Game game = nearItsEnd(random, rules);
      settings.level(level).multiPv(List.of(1, 1, 2, 6).get(tried % 4));
      Limits limits =
          random.nextBoolean()
              ? Limits.NONE.withDepth(1 + random.nextInt(10))
              : Limits.NONE.withNodes(1 + random.nextInt(5_000));
      List<Progress> reports = new ArrayList<>();
      Line played = player.choose(game, settings, limits, SearchControl.started(), reports::add);

      reports.add(new Progress(0, 1, played, Progress.Effort.ofNodes(0)));
      Map<Integer, Integer> values = values(game, rules);
      for (Progress report : reports) {
        if (report.line().score() instanceof Score.Forced forced) {
          claims++;
          checkMate(game, rules, values, report, forced.moves());
        }
      }
    }
    assertThat(claims).isGreaterThan(50);
  }

  @ParameterizedTest
  @CsvSource({"AWALE, true", "ABAPA, true", "AWALE, false", "ABAPA, false"})
  @Tag("full")
  void fullStrengthWinsAsSoonAndLosesAsLateAsItCan(RuleSet rules, boolean hasTable) {
    Player player = PlayerKind.AWALE.create();
    Random random = new Random(2);
    Settings settings = settings(rules, hasTable);
    int choices = 0;
    for (int tried = 0; tried < 200; tried++) {
      Game game = nearItsEnd(random, rules);
      Map<Integer, Integer> values = values(game, rules);
      int best = Collections.max(values.values());
      choices += Collections.min(values.values()) < best ? 1 : 0;

      Line line = PlayerFixtures.line(player, game, settings, Limits.NONE.withDepth(6));

      assertThat(values.get(firstPit(game, line)))
          .as("%s in %s", line, game.position())
          .isEqualTo(best);
      assertThat(best == 0 || line.score() instanceof Score.Forced)
          .as("%s in %s is a mate", line, game.position())
          .isTrue();
    }
    assertThat(choices).isGreaterThan(30);
  }

  private static void checkMate(
      Game game, RuleSet rules, Map<Integer, Integer> values, Progress report, int mate) {
    Line line = report.line();
    String claim = report + " in " + game.position();
    int plies = line.moves().length();
    Game end = game.play(line.moves());
    Side winner = mate > 0 ? game.position().side() : game.position().side().other();
    assertThat((plies + 1) / 2).as(claim).isEqualTo(Math.abs(mate));
    assertThat(wins(winner, end, rules, 0)).as(claim).isTrue();
    int value = Integer.signum(mate) * Math.max(0, PLIES + 1 - plies);
    assertThat(values.get(firstPit(game, line))).as(claim).isEqualTo(value);
    if (report.rank() == 1) {
      assertThat(Collections.max(values.values())).as(claim).isEqualTo(value);
    }
  }

  private static Map<Integer, Integer> values(Game game, RuleSet rules) {
    return moves(game).stream()
        .collect(Collectors.toMap(pit -> pit, pit -> value(game, pit, rules)));
  }

  /** Above 0 for a win, and the higher the sooner; below 0 for a loss; 0 if it sees neither. */
  private static int value(Game game, int pit, RuleSet rules) {
    Side mover = game.position().side();
    for (int plies = 0; plies < PLIES; plies++) {
      for (Side side : Side.values()) {
        if (wins(side, game.play(pit), rules, plies)) {
          return (side == mover ? 1 : -1) * (PLIES - plies);
        }
      }
    }
    return 0;
  }

  private static boolean wins(Side side, Game game, RuleSet rules, int plies) {
    Optional<Ending> ending = game.ending(rules.rules());
    if (ending.isPresent() || plies == 0) {
      return ending.isPresent() && game.score(side, rules.rules()) > Board.HALF;
    }
    boolean isToMove = game.position().side() == side;
    for (int pit : moves(game)) {
      if (wins(side, game.play(pit), rules, plies - 1) == isToMove) {
        return isToMove;
      }
    }
    return !isToMove;
  }

  private static List<Integer> moves(Game game) {
    List<Integer> pits = new ArrayList<>();
    for (int pit = 0; pit < Row.PITS; pit++) {
      if (game.position().isLegal(pit)) {
        pits.add(pit);
      }
    }
    return pits;
  }

  private static int firstPit(Game game, Line line) {
    return game.position().side().pit(line.moves().charAt(0));
  }

  private static Settings settings(RuleSet rules, boolean hasTable) {
    return PlayerFixtures.small()
        .rules(rules.rules())
        .tablebase(hasTable ? Tablebase.builtIn(rules) : Tablebase.none());
  }

  /** One side needs few seeds more, and some moves have been played that may not be repeated. */
  private static Game nearItsEnd(Random random, RuleSet rules) {
    while (true) {
      int seeds = 4 + random.nextInt(17);
      int[] pits = new int[12];
      random.ints(seeds, 0, pits.length).forEach(pit -> pits[pit]++);
      int north = Board.HALF - random.nextInt(3);
      Game game =
          Game.from(
              Fen.parse(
                  Arrays.stream(pits).mapToObj(count -> count + "-").collect(Collectors.joining())
                      + (Board.SEEDS - seeds - north)
                      + "-"
                      + north
                      + "-S"));
      for (int plies = random.nextInt(16); game.ending(rules.rules()).isEmpty(); plies--) {
        if (plies == 0) {
          return game;
        }
        List<Integer> moves = moves(game);
        game = game.play(moves.get(random.nextInt(moves.size())));
      }
    }
  }
}
