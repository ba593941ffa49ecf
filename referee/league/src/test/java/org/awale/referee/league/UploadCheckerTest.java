package org.awale.referee.league;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.league.PausedLeague.AMA;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Tag;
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
  @Tag("full")
  void anUploadIsCheckedAgainOnceItsModuleIsInstalled() throws Exception {
    String venv = dir.resolve("env").toString();
    assumeTrue(
        new ProcessBuilder("python3", "-m", "venv", "--without-pip", venv).start().waitFor() == 0,
        "needs python3-venv");
    String engine = Starter.PYTHON.text().replaceFirst("(?m)^NAME = ", "import sowing\n$0");
    try (PausedLeague league = new PausedLeague(dir, KEYS + "\"environment\": \"env\",")) {
      assertThat(league.submit(AMA, Map.of("engine.py", engine)))
          .contains("It needs the module \"sowing\"", "env/bin/python3");
      league.restart();
      assertThat(league.uploads().startNext()).isEmpty();

      Files.createFile(
          Folders.list(dir.resolve("env/lib")).get(0).resolve("site-packages/sowing.py"));
      league.restart();
      league.league().checker().check(league.uploads().startNext().orElseThrow());
      assertThat(league.outcome(AMA, 1)).contains("now plays");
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
