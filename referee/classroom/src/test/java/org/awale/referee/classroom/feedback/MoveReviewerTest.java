package org.awale.referee.classroom.feedback;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.review.Judge;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.classroom.testing.TestClasses;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MoveReviewerTest {
  @Test
  void aGameWithNothingToJudgeStartsNoEngine(@TempDir Path dir) throws EngineFailure {
    TestTournament tournament = TestClasses.of(dir, "class");
    TestClasses.handIn(tournament, "Ama", TestClasses.FORFEITS);
    tournament.run();
    GameRecord forfeited =
        tournament.games().stream()
            .filter(game -> game.notes().isEmpty())
            .findFirst()
            .orElseThrow();
    GameSide side = new GameSide(GameRef.of(forfeited), Side.SOUTH);
    Connector absent =
        (slot, limit) -> {
          throw new AssertionError("the engine was started");
        };

    try (Watchdog watchdog = Watchdog.start();
        Judge judge = new Judge(Rules.DEFAULT, absent, watchdog)) {
      assertThat(new MoveReviewer(judge).review(Map.of(side, forfeited)))
          .containsExactly(new Review(side, List.of()));
    }
  }
}
