package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.board.HouseRule;
import org.awale.engine.board.Position;
import org.awale.engine.board.RandomPositions;
import org.awale.engine.board.Row;
import org.awale.engine.board.Rules;
import org.awale.engine.board.Side;
import org.awale.engine.eval.ClassicEvaluator;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.tablebase.Tablebase;
import org.awale.engine.tablebase.TablebaseSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the players against a plain minimax by the rules of {@link Game}, under random rules. */
class HouseRulesTest {
  private static final TablebaseSet TABLES = new TablebaseSet();

  private final Random random = new Random(1);

  static List<Player> searchingPlayers() {
    return List.of(new ClassicPlayer(), new PinnedPlayer(), new AwalePlayer());
  }

  /**
   * One player meets all rules and several plies left, so nothing that it remembers may mislead it.
   */
  @ParameterizedTest
  @MethodSource("searchingPlayers")
  void solvesTheLastPliesBeforeTheMoveLimit(Player player) {
    for (int tried = 0; tried < 150; tried++) {
      int history = random.nextInt(12);
      Rules rules =
          RandomPositions.rules(random).with(HouseRule.MAX_PLIES, history + random.nextInt(1, 6));
      Settings settings = settings(rules);
      Game game = unfinished(rules, history, 20);
      String moves = assertSolves(player, game, settings).moves();
      Game later = game.play(moves.substring(0, 1));
      if (later.ending(rules).isEmpty()) {
        assertSolves(player, later, settings);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("searchingPlayers")
  void takesNoScoreFromASearchWithOtherPliesLeft(Player player) {
    Rules rules = Rules.parse("codingame,maxPlies=5,playOut=true");
    Settings settings = settings(rules);
    for (int tried = 0; tried < 30; tried++) {
      Game late = unfinished(rules, 2, 30);
      assertSolves(player, late, settings);
      assertSolves(player, Game.from(late.position()), settings);
    }
  }

  /** Up to three plies, {@code classic} reduces no move. */
  @Test
  void classicScoresAsMinimaxDoesWithItsEvaluation() {
    Evaluator evaluator = new ClassicEvaluator();
    Searcher searcher = new ClassicSearcher(new TranspositionTable(1));
    for (int tried = 0; tried < 300; tried++) {
      Rules rules = RandomPositions.rules(random);
      searcher.table.clear();
      assertAsMinimax(
          searcher,
          rules,
          3,
          leaf -> leaf.lead() * Evaluator.SEED + evaluator.evaluate(leaf.own(), leaf.opp()));
    }
  }

  @Test
  void theSearchForMatesScoresAsMinimaxDoes() {
    Searcher searcher = new MateSearcher(new TranspositionTable(1));
    for (int tried = 0; tried < 300; tried++) {
      assertAsMinimax(searcher, RandomPositions.rules(random).withPlayOut(false), 5, leaf -> 0);
    }
  }

  @ParameterizedTest
  @CsvSource({"RANDOM, 10", "GREEDY, 10", "CLASSIC, 10", "AWALE, 4", "AWALE, 10"})
  void playsALegalLineHoweverManySeedsAPitHolds(PlayerKind kind, int level) {
    Player player = kind.create();
    for (int tried = 0; tried < 100; tried++) {
      Rules rules = RandomPositions.rules(random);
      Game game =
          Game.from(RandomPositions.under(rules, rules.seeds() - random.nextInt(30), random));
      Line line =
          PlayerFixtures.line(player, game, settings(rules).level(level), Limits.NONE.withDepth(3));
      assertThat(game.play(line.moves()).plies() > 0).isEqualTo(game.position().legalMoves() != 0);
    }
  }

  @ParameterizedTest
  @CsvSource({"no-capture, 0", "captures, 4", "forbidden, 0"})
  void greedyTakesAGrandSlamOnlyWhereItMay(String grandSlam, int captured) {
    Rules rules = Rules.AWALE.with(HouseRule.GRAND_SLAM, grandSlam);
    Game game = Game.from(Fen.parse("1-1-1-1-0-2-1-1-0-0-0-0-20-20-S", rules));
    for (int seed = 0; seed < 10; seed++) {
      Line line =
          PlayerFixtures.line(
              PlayerKind.GREEDY.create(),
              game,
              new Settings().rules(rules).seed(seed),
              Limits.NONE);
      assertThat(game.play(line.moves()).position().store(Side.SOUTH)).isEqualTo(20 + captured);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "awale | true | true",
        "abapa,maxPlies=10000 | true | true",
        "awale,seedsPerPit=3 | true | false",
        "awale,maxPlies=999 | false | false",
        "awale,fewSeeds=2 | false | false",
        "awale,repetition=false | false | false",
        "awale,leftovers=uncounted | false | false",
        "awale,grandSlam=captures | false | false"
      })
  void usesATablesProofsAndTheBookOnlyWhereTheyHold(String words, boolean proves, boolean hasBook) {
    Rules rules = Rules.parse(words);
    Player player = PlayerKind.AWALE.create();
    List<Progress> reports = new ArrayList<>();
    Limits timed = Limits.NONE.withMoveTime(Duration.ofMillis(1));
    player.choose(
        Game.from(rules.start()), settings(rules), timed, SearchControl.started(), reports::add);
    assertThat(reports.get(0).effort().nodes() == 0).isEqualTo(hasBook);

    int half = rules.seeds() / 2;
    Game won =
        Game.from(
            Fen.parse("2-2-1-1-1-0-0-1-1-1-1-1-" + (half - 2) + "-" + (half - 10) + "-S", rules));
    Line line = PlayerFixtures.line(player, won, settings(rules), Limits.NONE.withDepth(1));
    assertThat(line.score() instanceof Score.Proved).isEqualTo(proves);
  }

  @Test
  void aTableProvesNothingLateInAVeryLongGame() {
    Settings settings = settings(Rules.ABAPA);
    Game game = PlayerFixtures.at("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S");
    String cycle = "FfAaBbCcDdEe";
    assertThat(settings.tablebaseFor(game.play(cycle.repeat(41)))).isSameAs(settings.tablebase());
    assertThat(settings.tablebaseFor(game.play(cycle.repeat(42)))).isSameAs(Tablebase.none());
  }

  @ParameterizedTest
  @ValueSource(strings = {"awale,seedsPerPit=3", "awari,seedsPerPit=6", "codingame"})
  void winningChancesAddUpAndGrowWithTheScore(String words) {
    Rules rules = Rules.parse(words);
    for (int seeds = 4; seeds <= rules.seeds(); seeds++) {
      Position position = RandomPositions.under(rules, seeds, random);
      int wins = 0;
      for (int score = -500; score <= 500; score += 10) {
        Wdl wdl = Wdl.of(new Score.Estimate(score), position, rules);
        assertThat(wdl.draws()).isNotNegative();
        assertThat(wdl.wins()).isGreaterThanOrEqualTo(wins);
        wins = wdl.wins();
      }
    }
  }

  private static Line assertSolves(Player player, Game game, Settings settings) {
    Rules rules = settings.rules();
    Line line = PlayerFixtures.line(player, game, settings, Limits.NONE);
    int best = minimax(game, rules, Scores.MAX_PLY, 0, leaf -> 0);
    int played =
        -minimax(game.play(line.moves().substring(0, 1)), rules, Scores.MAX_PLY, 1, leaf -> 0);
    String where = rules + " at ply " + game.plies() + ", " + game.position() + ": " + line;
    assertThat(played).as(where).isEqualTo(best);
    if (Scores.isForced(best)
        && line.score() instanceof Score.Estimate margin
        && !(player instanceof AwalePlayer)) {
      // Of two equal wins, a pinned player may have confirmed only the one that it does not play.
      assertThat(Integer.signum(margin.centiseeds())).as(where).isEqualTo(Integer.signum(best));
    } else {
      assertThat(line.score())
          .as(where)
          .isEqualTo(Scores.toScore(best, best, game.position(), rules.leftovers()));
    }
    return line;
  }

  private void assertAsMinimax(
      Searcher searcher, Rules rules, int depth, ToIntFunction<Position> evaluation) {
    Game game = unfinished(rules, random.nextInt(30), 16);
    searcher.begin(game, settings(rules));
    RootSearch root = new RootSearch(searcher, game.position(), game.position().legalMoves());
    root.iterate(depth, 1);
    assertThat(root.get(0).score())
        .as("%s in %s", rules, game.position())
        .isEqualTo(minimax(game, rules, depth, 0, evaluation));
  }

  private static int minimax(
      Game game, Rules rules, int depth, int ply, ToIntFunction<Position> evaluation) {
    Side mover = game.position().side();
    if (game.ending(rules).isPresent()) {
      return Scores.ofEnding(
          game.score(mover, rules) - game.score(mover.other(), rules), ply, rules.playOut());
    }
    if (depth == 0) {
      return evaluation.applyAsInt(game.position());
    }
    int best = -Scores.INFINITE;
    for (int pit = 0; pit < Row.PITS; pit++) {
      if (game.position().isLegal(pit)) {
        best = Math.max(best, -minimax(game.play(pit), rules, depth - 1, ply + 1, evaluation));
      }
    }
    return best;
  }

  /** A game that goes on after some random moves. */
  private Game unfinished(Rules rules, int plies, int mostSeeds) {
    while (true) {
      Game game = Game.from(RandomPositions.under(rules, random.nextInt(2, mostSeeds), random));
      while (game.ending(rules).isEmpty()) {
        if (game.plies() == Math.min(plies, rules.maxPlies() - 1)) {
          return game;
        }
        game = game.play(SeededRandom.pick(game.position().legalMoves(), random));
      }
    }
  }

  private static Settings settings(Rules rules) {
    return PlayerFixtures.small().rules(rules).tablebase(TABLES.forRules(rules, notice -> {}));
  }
}
