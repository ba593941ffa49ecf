package org.awale.referee.classroom.feedback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameResult;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;

class GameSampleTest {
  private static final int ROUNDS = 40;
  private static final StoredEntry RUNG = Manifests.entry("rung", false);
  private static final StoredEntry AMA =
      new StoredEntry("ama", "ama", StoredEntry.Kind.SUBMISSION, false, RUNG.versions());
  private static final Manifest MANIFEST =
      Manifests.of("round-robin", ROUNDS, "ama", "rung").withEntries(List.of(AMA, RUNG));

  @Test
  void takesLossesFirstAndTheSameGamesInAnyOrder() {
    List<GameResult> games = new ArrayList<>();
    for (int round = 1; round <= ROUNDS; round++) {
      games.add(game(round, round <= 5 ? Winner.NORTH : Winner.SOUTH, "A".repeat(round)));
    }
    List<Integer> rounds = rounds(MANIFEST, games);
    Collections.reverse(games);

    assertThat(rounds).hasSize(GameSample.GAMES).contains(1, 2, 3, 4, 5);
    assertThat(rounds(MANIFEST, games)).isEqualTo(rounds);
  }

  @Test
  void takesARepeatedGameOnceAndNoneWithoutMoves() {
    List<GameResult> games =
        List.of(
            game(3, Winner.NORTH, "Aa"), game(2, Winner.NORTH, "Aa"), game(1, Winner.NORTH, ""));
    assertThat(rounds(MANIFEST, games)).containsExactly(2);
  }

  @Test
  void takesNoGameOfAnEarlierVersion() {
    Manifest replaced = MANIFEST.withEntries(List.of(AMA.replacedBy(AMA), RUNG));
    assertThat(rounds(replaced, List.of(game(1, Winner.NORTH, "Aa")))).isEmpty();
  }

  private static GameResult game(int round, Winner winner, String moves) {
    return GameResult.of(Manifests.game(new GameKey(round, "ama", "rung"), winner, moves));
  }

  private static List<Integer> rounds(Manifest manifest, List<GameResult> games) {
    GameSample sample = new GameSample(Contest.of(manifest));
    games.forEach(sample::add);
    return sample.without(Set.of()).stream()
        .flatMap(List::stream)
        .map(part -> part.game().key().round())
        .toList();
  }
}
