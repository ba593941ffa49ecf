package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.awale.engine.board.Ending;
import org.awale.engine.board.Game;
import org.awale.engine.board.RandomPositions;
import org.awale.engine.board.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PlayersTest {
  private static final Limits SHALLOW = Limits.NONE.withDepth(8);

  @ParameterizedTest
  @EnumSource
  void answersWithALegalLineWheneverThereIsOne(PlayerKind kind) {
    Player player = kind.create();
    Random random = new Random(2);
    for (int i = 0; i < 300; i++) {
      Game game = Game.from(RandomPositions.withSeeds(i % 49, random));
      String moves =
          PlayerFixtures.line(player, game, PlayerFixtures.small(), SHALLOW.withDepth(5)).moves();
      assertThat(moves.isEmpty()).isEqualTo(game.position().legalMoves() == 0);
      assertThat(game.play(moves).plies()).isEqualTo(moves.length());
    }
  }

  @ParameterizedTest
  @EnumSource
  void answersAfterAMajorityWhenStoppedAndWithNoTime(PlayerKind kind) {
    Game decided = PlayerFixtures.at("1-1-1-1-1-1-1-1-1-1-1-1-6-30-S");
    SearchControl stopped = SearchControl.started();
    stopped.stop();
    Limits flagged =
        Limits.NONE.withClock(new Limits.Clock(Duration.ofMillis(-5), Duration.ZERO, 0));
    Player player = kind.create();
    assertThat(
            player.choose(decided, PlayerFixtures.small(), Limits.NONE, stopped, p -> {}).moves())
        .matches("[A-F].*");
    assertThat(PlayerFixtures.line(player, decided, PlayerFixtures.small(), flagged).moves())
        .matches("[A-F].*");
  }

  @ParameterizedTest
  @EnumSource
  void keepsToTheSearchMoves(PlayerKind kind) {
    Line line =
        PlayerFixtures.line(
            kind.create(), Game.START, PlayerFixtures.small(), SHALLOW.withSearchMoves(0b10));
    assertThat(line.moves()).startsWith("B");
  }

  @ParameterizedTest
  @CsvSource({
    "CLASSIC, 1-0-0-0-2-1-0-0-0-0-0-0-22-22-S, EaF",
    "CLASSIC, 0-0-0-0-3-1-0-0-0-0-0-0-22-22-S, FaE",
    "AWALE, 1-0-0-0-2-1-0-0-0-0-0-0-22-22-S, EaF",
    "AWALE, 0-0-0-0-3-1-0-0-0-0-0-0-22-22-S, FaE"
  })
  void findsTheTraps(PlayerKind kind, String fen, String trap) {
    Line line =
        PlayerFixtures.line(kind.create(), PlayerFixtures.at(fen), PlayerFixtures.small(), SHALLOW);
    assertThat(line.moves()).startsWith(trap);
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSIC", "AWALE"})
  void scoresARepetitionByTheRows(PlayerKind kind) {
    // Two seeds chase each other round; North's next move brings back the first position.
    Game game = PlayerFixtures.at("0-0-0-0-0-1-0-0-0-0-0-1-24-22-S").play("FfAaBbCcDdE");
    assertThat(game.play("e").ending(Rules.ABAPA)).contains(Ending.REPETITION);
    Settings settings = PlayerFixtures.small().rules(Rules.ABAPA);
    assertThat(PlayerFixtures.line(kind.create(), game, settings, SHALLOW))
        .isEqualTo(new Line("e", new Score.Forced(-1)));
    assertThat(
            PlayerFixtures.line(
                    kind.create(), game, settings.rules(Rules.ABAPA.withPlayOut(true)), SHALLOW)
                .score())
        .isEqualTo(new Score.Estimate(-200));
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSIC", "AWALE"})
  void repeatsItselfAtAFixedNodeCount(PlayerKind kind) {
    Player warmed = kind.create();
    warmed.prepare(PlayerFixtures.small());
    PlayerFixtures.line(warmed, Game.START.play("Ca"), PlayerFixtures.small(), SHALLOW);
    warmed.newGame();
    assertThat(trace(warmed)).isEqualTo(trace(kind.create())).hasSizeGreaterThan(8);
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSIC", "AWALE"})
  void allocatesNothingForEachNode(PlayerKind kind) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Player player = kind.create();
    PlayerFixtures.line(player, Game.START, PlayerFixtures.small(), SHALLOW);
    long before = threads.getCurrentThreadAllocatedBytes();
    PlayerFixtures.line(
        player, Game.START, PlayerFixtures.small(), Limits.NONE.withNodes(1_000_000));
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000);
  }

  private static List<String> trace(Player player) {
    List<String> trace = new ArrayList<>();
    player.choose(
        Game.START,
        PlayerFixtures.small(),
        Limits.NONE.withNodes(50_000),
        SearchControl.started(),
        progress -> trace.add(progress.effort().nodes() + " " + progress.line()));
    return trace;
  }
}
