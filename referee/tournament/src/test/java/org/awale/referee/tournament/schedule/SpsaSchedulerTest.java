package org.awale.referee.tournament.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.stats.Spsa;
import org.awale.referee.stats.TunedParameter;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.play.ScheduledGame;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;

class SpsaSchedulerTest {
  private static final Spsa SPSA =
      new Spsa(
          List.of(
              new TunedParameter("Width", true, 10, 0, 100, 8, 0.02),
              new TunedParameter("Share", false, 0.9, 0, 1, 0.1, 0.02)),
          300,
          2,
          0.602,
          0.101,
          0.1);

  @Test
  void theLastStepIsThatOfOpenBench() {
    Spsa spsa =
        new Spsa(
            List.of(new TunedParameter("x", false, 50, 0, 100, 4, 0.002)),
            1000,
            8,
            0.602,
            0.101,
            0.1);
    double[] start = spsa.start();

    double last = Double.parseDouble(spsa.trial(start, 999, 1).plus().get("x")) - 50;
    double first = Double.parseDouble(spsa.trial(start, 0, 1).plus().get("x")) - 50;

    assertThat(Math.abs(last)).isEqualTo(4);
    assertThat(spsa.step(start, 999, 1, 3)[0]).isCloseTo(50 + 3 * 0.002 * last, within(1e-9));
    assertThat(Math.abs(first)).isCloseTo(4 * Math.pow(1000, 0.101), within(1e-3));
    assertThat(spsa.step(start, 0, 1, 1)[0] - 50)
        .isCloseTo(0.002 * 16 * Math.pow(1100.0 / 101, 0.602) / first, within(1e-5));
  }

  @Test
  void theValuesDependOnNeitherTheConcurrencyNorAKill() {
    SpsaScheduler.State alone = tune(1, 0, new Random(1));

    assertThat(alone.now().iterations()).isEqualTo(300);
    assertThat(alone.now().values().get(0)).isCloseTo(60, within(8.0));
    assertThat(alone.now().values().get(1)).isCloseTo(0.3, within(0.08));
    for (int seed = 0; seed < 5; seed++) {
      assertThat(tune(2 + 5 * seed, 0.02, new Random(seed))).isEqualTo(alone);
    }
  }

  /** Games end in any order, and a kill loses those in progress. */
  private static SpsaScheduler.State tune(int slots, double killChance, Random random) {
    Manifest games = Manifests.of("round-robin", SPSA.rounds(), "plus", "minus");
    Conditions usual = games.conditions();
    Contest contest =
        Contest.of(
            new Manifest(
                "t",
                new Conditions(
                    "spsa", usual.rules(), usual.margin(), "none", 1, Adjudication.NONE, SPSA),
                games.entries(),
                games.rounds(),
                games.roundOpenings(),
                null,
                Shard.WHOLE));
    List<GameResult> stored = new ArrayList<>();
    List<ScheduledGame> inPlay = new ArrayList<>();
    SpsaScheduler scheduler = new SpsaScheduler(contest);
    while (true) {
      if (inPlay.size() < slots && scheduler.next() instanceof Next.Play play) {
        inPlay.addAll(play.games());
      } else if (inPlay.isEmpty()) {
        assertThat(stored).hasSize(2 * SPSA.rounds()).doesNotHaveDuplicates();
        return scheduler.state();
      } else if (random.nextDouble() < killChance) {
        inPlay.clear();
        scheduler = new SpsaScheduler(contest);
        Collections.shuffle(stored, random);
        stored.forEach(scheduler::record);
      } else {
        GameResult result = play(inPlay.remove(random.nextInt(inPlay.size())));
        stored.add(result);
        scheduler.record(result);
      }
    }
  }

  private static GameResult play(ScheduledGame game) {
    double lead =
        error(game.options().get(game.key().north()))
            - error(game.options().get(game.key().south()));
    boolean southWins = new SplittableRandom(game.key().hashCode()).nextDouble() < 0.5 + 2 * lead;
    return GameResult.of(Manifests.game(game.key(), southWins ? Winner.SOUTH : Winner.NORTH, ""));
  }

  private static double error(Map<String, String> options) {
    return Math.abs(Integer.parseInt(options.get("Width")) - 60) / 100.0
        + Math.abs(Double.parseDouble(options.get("Share")) - 0.3);
  }
}
