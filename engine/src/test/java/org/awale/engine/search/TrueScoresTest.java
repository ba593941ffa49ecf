package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.engine.board.Board;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Rules;
import org.awale.engine.board.Side;
import org.awale.engine.tablebase.TableEntry;
import org.awale.engine.tablebase.Tablebase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TrueScoresTest {
  private static final Tablebase TABLE = Tablebase.builtIn(RuleSet.AWALE);

  @ParameterizedTest
  @EnumSource(names = {"AWALE", "CLASSIC"})
  @Tag("full")
  void noScoreIsOutOfReachAndEachAgreesWithWhatTheTableProves(PlayerKind kind) {
    Player player = kind.create();
    Random random = new Random(1);
    int proved = 0;
    for (int tried = 0; tried < 600; tried++) {
      Position position = latePosition(random);
      int lead = position.ownStore() - position.oppStore();
      Settings settings =
          new Settings()
              .hashMegabytes(1)
              .tablebase(TABLE)
              .multiPv(1 + tried % 2 * 5)
              .rules(Rules.AWALE.withPlayOut(tried % 5 == 0));
      List<Progress> reports = new ArrayList<>();
      player.newGame();
      player.choose(
          Game.from(position),
          settings,
          Limits.NONE.withDepth(1 + random.nextInt(10)),
          SearchControl.started(),
          reports::add);

      int entry =
          position.seedsOnBoard() <= TABLE.maxSeeds()
              ? TABLE.probe(position.own(), position.opp())
              : 0;
      boolean isKnown = kind == PlayerKind.AWALE && entry != 0 && TableEntry.isProved(entry);
      proved += isKnown ? 1 : 0;
      for (Progress report : reports) {
        Score score = report.line().score();
        if (!(score instanceof Score.Forced)) {
          assertThat(signed(score))
              .as("%s in %s", score, position)
              .isBetween(
                  100 * (lead - position.seedsOnBoard()), 100 * (lead + position.seedsOnBoard()));
        }
        if (isKnown && report.rank() == 1) {
          assertThat(Integer.signum(signed(score)))
              .as("%s in %s at depth %s", score, position, report.depth())
              .isEqualTo(Integer.signum(lead + TableEntry.lower(entry)));
        }
        if (entry != 0 && score instanceof Score.Proved) {
          Position next =
              Game.from(position).play(report.line().moves().substring(0, 1)).position();
          int bounds = TABLE.probe(next.own(), next.opp());
          assertThat(-signed(score) / 100 - next.lead())
              .as("%s in %s", report.line(), position)
              .isBetween(TableEntry.lower(bounds), TableEntry.upper(bounds));
        }
        Wdl wdl = Wdl.of(score, position, Rules.AWALE);
        assertThat(List.of(wdl.wins(), wdl.draws(), wdl.losses())).allMatch(share -> share >= 0);
      }
    }
    assertThat(proved).isGreaterThanOrEqualTo(kind == PlayerKind.AWALE ? 30 : 0);
  }

  @ParameterizedTest
  @CsvSource({
    "0-1-0-1-1-1-0-0-0-1-0-1-21-21-S, 1, 600",
    "0-1-0-1-1-1-0-0-0-1-0-1-21-21-S, 8, 600",
    "2-1-0-1-2-0-0-0-2-0-0-0-17-23-S, 8, 200",
    "3-1-0-2-1-0-1-0-1-2-0-1-12-24-S, 1, -1000",
    "2-1-2-1-1-3-0-0-1-0-0-1-21-15-S, 4, 1200"
  })
  void aResultThatTheTableProvesIsShownWithItsMargin(String fen, int depth, int margin) {
    Line line = search(PlayerKind.AWALE.create(), Game.from(Fen.parse(fen)), depth);

    assertThat(line.score()).isEqualTo(new Score.Proved(margin));
  }

  @Test
  @Tag("full")
  void aWinThatIsCalledProvedFollowsWhateverWasPlayedBefore() {
    Player player = PlayerKind.AWALE.create();
    Random random = new Random(2);
    int claims = 0;
    for (int tried = 0; tried < 3_000; tried++) {
      Game game = shuffled(Game.from(latePosition(random)), random);
      Set<Side> calledWinners = EnumSet.noneOf(Side.class);
      while (game.ending(Rules.AWALE).isEmpty()) {
        Position position = game.position();
        Line line = search(player, game, 1);
        if (line.score() instanceof Score.Proved proved && proved.centiseeds() > 0) {
          calledWinners.add(position.side());
        }
        game = game.play(line.moves().substring(0, 1));
      }
      for (Side winner : calledWinners) {

        assertThat(game.score(winner, Rules.AWALE)).as("game %d", tried).isGreaterThan(Board.HALF);
        claims++;
      }
    }
    assertThat(claims).isGreaterThan(300);
  }

  /** Goes on without a capture or an ending, so that many positions may not come again. */
  private static Game shuffled(Game start, Random random) {
    Game game = start;
    for (int tries = random.nextInt(400); tries > 0; tries--) {
      int pit = random.nextInt(6);
      Game next = game.position().isLegal(pit) ? game.play(pit) : game;
      if (!next.history().isEmpty() && next.ending(Rules.AWALE).isEmpty()) {
        game = next;
      }
    }
    return game;
  }

  private static Line search(Player player, Game game, int depth) {
    Settings settings = new Settings().hashMegabytes(1).tablebase(TABLE);
    return player.choose(
        game, settings, Limits.NONE.withDepth(depth), SearchControl.started(), progress -> {});
  }

  private static int signed(Score score) {
    if (score instanceof Score.Forced forced) {
      return forced.moves();
    }
    return score instanceof Score.Proved proved
        ? proved.centiseeds()
        : ((Score.Estimate) score).centiseeds();
  }

  private static Position latePosition(Random random) {
    while (true) {
      int seeds = 4 + random.nextInt(15);
      int[] pits = new int[12];
      random.ints(seeds, 0, pits.length).forEach(pit -> pits[pit]++);
      int south = Board.HALF - random.nextInt(seeds + 1);
      Position position =
          Fen.parse(
              Arrays.stream(pits).mapToObj(count -> count + "-").collect(Collectors.joining())
                  + south
                  + "-"
                  + (Board.SEEDS - seeds - south)
                  + "-S");
      if (position.legalMoves() != 0) {
        return position;
      }
    }
  }
}
