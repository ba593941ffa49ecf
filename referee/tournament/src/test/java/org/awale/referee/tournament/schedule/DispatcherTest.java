package org.awale.referee.tournament.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.play.ScheduledGame;
import org.awale.referee.tournament.testing.Manifests;
import org.awale.referee.tournament.testing.Simulation;
import org.junit.jupiter.api.Test;

class DispatcherTest {
  private final List<GameKey> played = new ArrayList<>();

  private final Dispatcher.Sink sink =
      new Dispatcher.Sink() {
        @Override
        public void played(GameRecord game) {
          played.add(game.key());
        }

        @Override
        public void paired(List<Pairing> pairings, long scheduledGames) {}

        @Override
        public boolean hasEnough() {
          return false;
        }
      };

  @Test
  void aSlotPutsOffAGameWhoseEntryIsPlayingElsewhere() throws InterruptedException {
    Contest contest = Contest.of(Manifests.of("round-robin", 1, 4));
    Scheduler scheduler = Formats.scheduler(contest, 32);
    // That leaves one game of e2's visit, and two of e4's.
    Stream.of("e2 e1", "e1 e3", "e3 e1", "e2 e3", "e3 e2", "e4 e1", "e2 e4", "e4 e2", "e4 e3")
        .map(names -> names.split(" ", -1))
        .forEach(
            names ->
                scheduler.record(
                    GameResult.of(
                        Manifests.game(new GameKey(1, names[0], names[1]), Winner.DRAW, ""))));
    Dispatcher dispatcher = new Dispatcher(scheduler, sink);

    assertThat(List.of(dispatcher.take(0), dispatcher.take(1), dispatcher.take(1)))
        .extracting(game -> game.orElseThrow().key().id())
        .containsExactly("1-e1-e2", "1-e3-e4", "1-e1-e4");
  }

  @Test
  void aStageThatCannotBeFinishedEndsTheRunAndDoesNotHangIt() throws InterruptedException {
    Dispatcher dispatcher =
        new Dispatcher(Formats.scheduler(Contest.of(Manifests.of("knockout", 1, 4))), sink);
    dispatcher.dropEntry(dispatcher.take(0).orElseThrow().key().south());

    for (Optional<ScheduledGame> game = dispatcher.take(0);
        game.isPresent();
        game = dispatcher.take(0)) {
      dispatcher.finished(
          Manifests.game(game.get().key(), Simulation.favouriteWins(game.get()), ""));
    }

    assertThat(played).extracting(GameKey::id).containsExactly("1-e2-e3", "1-e3-e2");
  }
}
