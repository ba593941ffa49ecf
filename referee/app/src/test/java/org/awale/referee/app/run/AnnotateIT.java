package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class AnnotateIT {
  /** F loses at once, where A draws. */
  private static final String BLUNDER =
      "[south \"Ama\"] [North \"Kofi\"] [FEN \"1-0-0-0-0-1-1-0-0-0-2-0-20-23-S\"] 1. F *\n";

  @TempDir Path dir;

  @Test
  void marksABlunderWithTheBetterLineAndKeepsTheGames() throws IOException {
    Files.writeString(
        dir.resolve("in.ogn"),
        BLUNDER + "[Variant \"Oware Abapa\"] [Result \"25-10\"] 1. A f 2. B");

    Awale.Ended run =
        InProcess.run(dir, "annotate", "in.ogn", "--out", "out.ogn", "--nodes", "20000")
            .succeeded();

    assertThat(run.out())
        .contains(
            "game 1, Ama: accuracy 11.1%, 1 blunder\n",
            "game 1, Kofi: accuracy unknown\n", "game 2, South: accuracy");
    assertThat(Awale.read(dir.resolve("out.ogn")).replace('\n', ' '))
        .contains("[South \"Ama\"]", "[SouthAccuracy \"11.1%\"]", "[RecordedResult \"25-10\"]")
        .containsPattern("\\{ \\?\\? blunder: from .* to a loss\\. Better is A");
    assertThat(InProcess.run(dir, "verify", "out.ogn").succeeded().out().lines()).hasSize(2);
  }

  @Test
  void refusesAnIllegalGameAndToOverwriteItsInput() throws IOException {
    Files.writeString(dir.resolve("in.ogn"), BLUNDER + "1. A A *");

    assertThat(InProcess.run(dir, "annotate", "in.ogn", "--out", "in.ogn").failedWith(2))
        .contains("would overwrite");
    assertThat(InProcess.run(dir, "annotate", "in.ogn", "--out", "out.ogn").failedWith(2))
        .contains("in.ogn: game 2 (line 2)");
    assertThat(dir.resolve("out.ogn")).doesNotExist();
  }
}
