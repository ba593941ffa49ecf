package org.awale.referee.app.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.app.testing.Bench;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.store.TournamentReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The flags of fastchess whose meaning shows only in a folder of games. */
class FastchessMatchIT {
  private static final String TWO =
      "match -engine cmd=./e name=a -engine cmd=./e name=b -each depth=1 -concurrency 1 ";

  private Bench bench;

  @BeforeEach
  void build(@TempDir Path dir) {
    bench = new Bench(dir);
  }

  @Test
  void eachRunInRandomOrderHasItsOwnSeedAndResumesWithIt() {
    String match = TWO + "-openings order=random ";
    bench.run(match + "-rounds 1").succeeded();
    long seed = conditions(bench.onlyResults()).seed();

    bench.run(match + "-rounds 2").succeeded();
    bench.run(match + "-rounds 1 --out other").succeeded();

    assertThat(bench.column(bench.onlyResults(), "games", "id")).hasSize(4);
    assertThat(conditions(bench.onlyResults()).seed()).isEqualTo(seed);
    assertThat(conditions("other").seed()).isNotEqualTo(seed);
  }

  @Test
  void theSeedsOfAGauntletMeetAndTheCapLeavesOutTheOpening() {
    bench.write("b.txt", "FfBb\n");
    String match =
        TWO
            + "-engine cmd=./e name=c -engine cmd=./e name=d -tournament gauntlet -seeds 2 -maxmoves 3 -openings file=b.txt --out out ";

    bench.run(match + "-rounds 1").succeeded();
    bench.run(match + "-rounds 2").succeeded();

    assertThat(plies("out")).hasSize(2 * 2 * 5).containsOnly(10);
  }

  /**
   * The release of schema 4 played the fixture by -maxmoves 12, and counted as --max-moves does.
   */
  @Test
  void aMatchThatAnEarlierReleaseBeganGoesOnByOurOwnFlag() throws IOException {
    Files.copy(
        Awale.ROOT.resolve("referee/fixtures/fastchess-match-4/tournament.db"),
        Files.createDirectory(bench.dir().resolve("out")).resolve("tournament.db"));
    Conditions begun = conditions("out");
    String match =
        "match -engine cmd=builtin:random -engine cmd=builtin:greedy -each depth=1 -concurrency 1 -openings order=random --out out ";

    assertThat(bench.run(match + "-maxmoves 12 -rounds 2").failedWith(2))
        .contains(
            "\"adjudication\" was maxmoves 12 and is now maxmoves 12, counted as in fastchess");
    bench.run(match + "--max-moves 12 -rounds 3").succeeded();

    assertThat(conditions("out")).isEqualTo(begun);
    assertThat(plies("out")).hasSize(6).contains(24).allMatch(plies -> plies <= 24);
  }

  private List<Integer> plies(String folder) {
    return bench.column(folder, "games", "moves").stream().map(String::length).toList();
  }

  private Conditions conditions(String folder) {
    try (TournamentReader reader = TournamentReader.open(bench.dir().resolve(folder))) {
      return reader.contest().manifest().conditions();
    }
  }
}
