package org.awale.referee.tournament.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;

class ResumptionTest {
  private final Manifest stored = Manifests.of("gauntlet", 3, "a", "b", "c");

  @Test
  void storedEntriesKeepTheirPlacesWhenTheFileIsReordered() {
    Manifest merged = resume(Manifests.of("gauntlet", 4, "a", "d", "c", "b"));
    assertThat(merged.ids()).containsExactly("a", "b", "c", "d");
    assertThat(merged.rounds()).isEqualTo(4);
  }

  @Test
  void aChangeThatWouldLoseOrMixGamesIsRefusedByName() {
    assertRefused(Manifests.of("gauntlet", 1, "a", "b", "c"), "games of round 2 are stored");
    assertRefused(
        Manifests.of("gauntlet", 3, "a", "b"), "\"c\" is stored, but is no longer entered");
    assertRefused(Manifests.of("gauntlet", 3, "b", "a", "c"), "first entry was \"a\"");
    assertRefused(Manifests.of("round-robin", 3, "a", "b", "c"), "\"format\" was gauntlet");
    assertRefused(stored.withShard(new Shard(1, 2)), "not 1/2");
  }

  private void assertRefused(Manifest wanted, String cause) {
    assertThatThrownBy(() -> resume(wanted))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  private Manifest resume(Manifest wanted) {
    return new Resumption(Contest.of(stored), wanted, Set.of()).merged(2).manifest();
  }
}
