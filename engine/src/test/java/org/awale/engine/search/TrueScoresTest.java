package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.awale.engine.board.Board;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.RuleSet;
import org.awale.engine.tablebase.TableEntry;
import org.awale.engine.tablebase.Tablebase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrueScoresTest {
  private static final Tablebase TABLE = Tablebase.builtIn(RuleSet.AWALE);

  @ParameterizedTest
  @EnumSource(names = {"AWALE", "CLASSIC"})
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
              .playOut(tried % 5 == 0);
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
        Wdl wdl = Wdl.of(score, position);
        assertThat(List.of(wdl.wins(), wdl.draws(), wdl.losses())).allMatch(share -> share >= 0);
      }
    }
    assertThat(proved).isGreaterThanOrEqualTo(kind == PlayerKind.AWALE ? 30 : 0);
  }

  @Test
  void aScoreInTheTableIsItsMargin() {
    Line line =
        PlayerKind.AWALE
            .create()
            .choose(
                Game.from(Fen.parse("0-1-0-1-1-1-0-0-0-1-0-1-21-21-S")),
                new Settings().tablebase(TABLE),
                Limits.NONE.withDepth(1),
                SearchControl.started(),
                progress -> {});

    assertThat(signed(line.score())).isEqualTo(600);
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
