package org.awale.referee.tournament.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awale.referee.tournament.testing.TestTournament.refusal;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.mockStatic;

import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.MockedStatic;

/**
 * A format that the product has never heard of needs its class and its name in the list, and no
 * more.
 */
class NewFormatTest {
  /** Everybody plays the host, who has no rank, and only wins count. */
  private static final Format SIMUL =
      new Format("simul") {
        @Override
        public Scheduler scheduler(Contest contest, int enginesKept) {
          return new NumberedScheduler(
              contest, enginesKept, (one, other) -> isRung(one) || isRung(other)) {};
        }

        @Override
        public List<Criterion> criteria() {
          return List.of(Criterion.WINS);
        }

        @Override
        public void requirePlayable(List<StoredEntry> entries) {
          if (entries.stream().noneMatch(this::isRung)) {
            throw new InputException("a simul needs a host.");
          }
        }

        @Override
        public int mostRounds() {
          return 3;
        }

        @Override
        public boolean measuresByRungs() {
          return true;
        }

        @Override
        public boolean isRung(StoredEntry entry) {
          return entry.id().equals("host");
        }
      };

  @Test
  void itIsPlannedPlayedRankedSplitAndMerged(@TempDir Path dir) {
    try (MockedStatic<Formats> formats = mockStatic(Formats.class, CALLS_REAL_METHODS)) {
      // This stands for the format's line in the list.
      formats.when(() -> Formats.named("simul")).thenReturn(SIMUL);
      TestTournament simul =
          new TestTournament(dir, "t")
              .set("format", "simul")
              .enter("weak", "null")
              .field("weak", "ama", "bea");

      assertThat(refusal(simul::run)).contains("a simul needs a host");
      simul.enter("host", "late");
      assertThat(refusal(simul.set("rounds", 4)::run)).contains("rounds", "3");
      simul.set("rounds", 2).runInto("one", "1/2");
      simul.merge("one");
      TestTournament.Ended run = simul.run();

      assertThat(run.said()).contains("6 games left of 12");
      assertThat(simul.games()).hasSize(12).allMatch(game -> game.key().involves("host"));
      assertThat(run.text()).startsWith("t: 12 games, simul");
      assertThat(run.standings().rows())
          .extracting(Standing::name, Standing::rank)
          .containsExactly(
              tuple("ama", 1), tuple("bea", 1), tuple("weak", 3), tuple("host", Standing.UNRANKED));
    }
  }
}
