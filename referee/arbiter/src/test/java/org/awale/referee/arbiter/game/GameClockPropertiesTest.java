package org.awale.referee.arbiter.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.awale.referee.arbiter.rules.Side;

class GameClockPropertiesTest {
  private static final int MOVES = 200;
  private static final Duration MAX_MOVE = Duration.ofSeconds(1);

  /** Each gives at least 10 ms for a move. */
  @Provide
  Arbitrary<TimeControl> controls() {
    Arbitrary<Duration> times = Arbitraries.longs().between(10, 2_000).map(Duration::ofMillis);
    return Arbitraries.oneOf(
        List.of(
            Combinators.combine(times, times, Arbitraries.integers().between(0, 40))
                .as(TimeControl.Clocked::new),
            times.map(TimeControl.MoveTime::new),
            Arbitraries.of("depth=4", "nodes=9", "inf", "movetime=30 depth=2", "1+0.01 nodes=9")
                .map(TimeControl::parse)));
  }

  @Provide
  Arbitrary<TimeControl> withoutIncrementsToo() {
    return Arbitraries.oneOf(
        List.of(controls(), Arbitraries.of("1+0", "0.05+0", "10/0.5").map(TimeControl::parse)));
  }

  @Property(seed = "1", tries = 1_000)
  void anEnginesWholeTimeIsAtMostWhatItsControlGaveItPlusOneMargin(
      @ForAll("withoutIncrementsToo") TimeControl control,
      @ForAll @IntRange(max = 500) int marginMillis,
      @ForAll long seed) {
    Duration margin = Duration.ofMillis(marginMillis);
    GameClock clock = new GameClock(control, new Timing(margin, MAX_MOVE));
    Random random = new Random(seed);
    Duration used = Duration.ZERO;
    for (int move = 1; move <= MOVES; move++) {
      long allowed = clock.allowance().toNanos();
      long taken = random.nextBoolean() ? allowed : random.nextLong(allowed + 1);
      assertThat(clock.charge(allowed + 1)).isFalse();
      assertThat(clock.charge(taken)).isTrue();
      used = used.plusNanos(taken);
      assertThat(used).isLessThanOrEqualTo(givenFor(move, control).plus(margin));
    }
  }

  @Property(seed = "1", tries = 1_000)
  void anEngineThatIsAFewMillisecondsLateOnEachMoveStillPlays(
      @ForAll("controls") TimeControl control, @ForAll @IntRange(min = 1, max = 9) int lateMillis) {
    Assume.that(control.isTimed());
    GameClock clock = new GameClock(control, Timing.DEFAULT);
    for (int move = 1; move <= MOVES; move++) {
      long offered = Long.parseLong(clock.go(Side.SOUTH, clock).split(" ", -1)[2]);
      assertThat(clock.charge(Duration.ofMillis(offered + lateMillis).toNanos())).isTrue();
    }
  }

  /** Returns the time that a control has given by the end of a move. */
  private static Duration givenFor(int moves, TimeControl control) {
    TimeControl limit = control.timeLimit().orElse(control);
    if (limit instanceof TimeControl.Clocked clock) {
      int periods = clock.periodMoves() == 0 ? 1 : 1 + (moves - 1) / clock.periodMoves();
      return clock.base().multipliedBy(periods).plus(clock.increment().multipliedBy(moves - 1));
    }
    return (limit instanceof TimeControl.MoveTime fixed ? fixed.time() : MAX_MOVE)
        .multipliedBy(moves);
  }
}
