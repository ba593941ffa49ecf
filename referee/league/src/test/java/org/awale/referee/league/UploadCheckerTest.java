package org.awale.referee.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.league.PausedLeague.AMA;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a student is told of an upload that is really built and checked. */
class UploadCheckerTest {
  private static final String KEYS = "\"timeControl\": \"depth=1\",";

  @TempDir Path dir;

  @Test
  void aSingleFileKeepsItsNameInTheReport() throws IOException {
    try (PausedLeague league = new PausedLeague(dir, KEYS)) {
      assertThat(league.submit(AMA, Map.of("my $1 bot.c", "int main( {\n")))
          .contains("Main file: my $1 bot.c", "my $1 bot.c:1:")
          .doesNotContain("submission.c");
    }
  }

  @Test
  void aMakefileThatFailsIsNamedInTheReport() throws IOException {
    assumeTrue(Programs.onPath("make").isPresent(), "needs make");
    Map<String, String> files =
        Map.of("engine.c", Starter.C.text(), "Makefile", "engine:\n\tno-such-cc engine.c\n");
    try (PausedLeague league = new PausedLeague(dir, KEYS)) {
      assertThat(league.submit(AMA, files))
          .contains("Not built as written", "no-such-cc", "now plays");
    }
  }
}
