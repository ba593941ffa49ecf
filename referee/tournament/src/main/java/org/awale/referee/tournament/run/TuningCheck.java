package org.awale.referee.tournament.run;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.EnginePlayer;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.Identity;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.stats.Spsa;
import org.awale.referee.stats.TunedParameter;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.source.RunResources;

/**
 * Makes sure that an engine takes what is to be tuned. Otherwise a night of games would tune
 * nothing.
 */
final class TuningCheck {
  private TuningCheck() {}

  static void require(RunPlan plan, Notices notices) {
    TournamentConfig tournament = plan.tournament();
    Spsa spsa = tournament.conditions().tuning();
    if (spsa == null) {
      return;
    }
    if (tournament.entries().get(0).handling().protocol() != Protocol.UCI) {
      throw new InputException("a CodinGame bot takes no options, so it cannot be tuned.");
    }
    Identity engine = identity(tournament, plan.folder(), notices);
    for (TunedParameter parameter : spsa.parameters()) {
      DoubleStream.of(
              parameter.min(),
              parameter.max(),
              parameter.min() + (parameter.max() - parameter.min()) / Math.PI)
          .mapToObj(value -> engine.whyRefused(parameter.name(), parameter.format(value)))
          .flatMap(Optional::stream)
          .findFirst()
          .ifPresent(
              refusal -> {
                throw new InputException("the engine " + refusal);
              });
    }
    if (tournament.concurrency() > 2 * spsa.pairs()) {
      notices.warn(
          "an iteration has only "
              + 2 * spsa.pairs()
              + " games, so some of "
              + tournament.concurrency()
              + " slots will wait. Raise \"pairs\".");
    }
  }

  private static Identity identity(TournamentConfig tournament, Path folder, Notices notices) {
    ConnectableSource source = (ConnectableSource) tournament.entries().get(0).source();
    try (RunResources resources =
            new RunResources(notices::say, tournament.field().isolation(), folder);
        Watchdog watchdog = Watchdog.start();
        EnginePlayer engine =
            new EnginePlayer(
                new EngineSpec(source.connector(resources), Map.of(), false, tournament.startup()),
                0,
                watchdog,
                warning -> {})) {
      engine.newGame(new GameSetup(tournament.conditions().rules(), Side.SOUTH));
      return engine.identity();
    } catch (EngineFailure failure) {
      throw new RunFailure(
          "the engine does not start. " + failure.getMessage() + " " + failure.advice(), failure);
    }
  }
}
