package org.awale.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.RandomPositions;
import org.awale.engine.board.RuleSet;
import org.awale.engine.tablebase.TableEntry;
import org.awale.engine.tablebase.Tablebase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AwalePlayerTest {
  private static final Limits TIMED = Limits.NONE.withMoveTime(Duration.ofMillis(5));

  private final Player player = PlayerKind.AWALE.create();

  @ParameterizedTest
  @CsvSource({"AWALE, false", "ABAPA, false", "AWALE, true", "ABAPA, true"})
  @Tag("full")
  void winsEveryProvedEndingWithoutSearching(RuleSet rules, boolean playOut) {
    Tablebase table = Tablebase.builtIn(rules);
    Settings settings =
        PlayerFixtures.small().rules(rules.rules().withPlayOut(playOut)).tablebase(table);
    Function<Game, String> winner = PlayerFixtures.mover(PlayerKind.AWALE, settings, 1);
    Function<Game, String> defender = PlayerFixtures.mover(PlayerKind.AWALE, settings, 6);
    Random random = new Random(3);
    for (int played = 0; played < 40; ) {
      Position position = RandomPositions.withSeeds(8 + random.nextInt(5), random);
      int entry = table.probe(position.own(), position.opp());
      if (position.ownStore() - position.oppStore() + TableEntry.lower(entry) > 0) {
        assertThat(PlayerFixtures.count(Game.from(position), settings, winner, defender))
            .as("%s", position)
            .isGreaterThan(Board.HALF);
        played++;
      }
    }
  }

  @Test
  void ranksEveryMoveOnceInMultiPv() {
    List<Progress> all = progress(PlayerFixtures.small().multiPv(6), Limits.NONE.withDepth(9));
    List<Line> last = all.stream().filter(p -> p.depth() == 9).map(Progress::line).toList();
    assertThat(last)
        .extracting(line -> line.moves().substring(0, 1))
        .containsExactlyInAnyOrder("A", "B", "C", "D", "E", "F");
    assertThat(last)
        .extracting(line -> ((Score.Estimate) line.score()).centiseeds())
        .isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Test
  void deepensInStepsAndEndsAtTheDepthAskedFor() {
    assertThat(progress(PlayerFixtures.small(), Limits.NONE.withDepth(10)))
        .extracting(Progress::depth)
        .containsExactly(1, 4, 8, 10);
    assertThat(progress(PlayerFixtures.small().level(9), Limits.NONE.withDepth(3)))
        .extracting(Progress::depth)
        .containsSubsequence(1, 2, 3);
  }

  @Test
  void helpersEndWithTheSearch() {
    Line line =
        PlayerFixtures.line(
            player, Game.START, PlayerFixtures.small().threads(3), Limits.NONE.withDepth(14));
    assertThat(Game.START.play(line.moves()).plies()).isPositive();
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("search-helper"));
  }

  @Test
  void usesItsBookOnlyWhenPlayingOnTheClock() {
    assertThat(progress(PlayerFixtures.small(), TIMED))
        .singleElement()
        .matches(p -> p.effort().nodes() == 0);
    assertThat(progress(PlayerFixtures.small().ownBook(false), TIMED).get(0).effort().nodes())
        .isPositive();
    assertThat(progress(PlayerFixtures.small().level(9), TIMED).get(0).effort().nodes())
        .isPositive();
    assertThat(progress(PlayerFixtures.small(), TIMED.withDepth(2)).get(0).effort().nodes())
        .isPositive();
  }

  @Test
  void ignoresTheClockUntilThePonderHit() {
    SearchControl control = SearchControl.pondering();
    List<Integer> depths = new ArrayList<>();
    player.choose(
        Game.START,
        PlayerFixtures.small().ownBook(false),
        Limits.NONE.withMoveTime(Duration.ZERO),
        control,
        progress -> {
          depths.add(progress.depth());
          if (progress.depth() == 12) {
            control.ponderHit();
          }
        });
    assertThat(depths).last().isEqualTo(12);
  }

  @ParameterizedTest
  @CsvSource({"4, 1", "7, 4", "9, 6"})
  void aHigherLevelBeatsALowerOne(int higher, int lower) {
    int wins = 0;
    for (int seed = 0; seed < 6; seed++) {
      int count =
          PlayerFixtures.count(
              Game.START, PlayerFixtures.small(), level(higher, seed), level(lower, seed));
      wins += count > Board.HALF ? 1 : 0;
    }
    assertThat(wins).isGreaterThan(4);
  }

  private static Function<Game, String> level(int level, int seed) {
    return PlayerFixtures.mover(
        PlayerKind.AWALE, PlayerFixtures.small().level(level).seed(seed), Limits.MAX_DEPTH);
  }

  private List<Progress> progress(Settings settings, Limits limits) {
    List<Progress> all = new ArrayList<>();
    player.choose(Game.START, settings, limits, SearchControl.started(), all::add);
    return all;
  }
}
