package org.awale.referee.league.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.league.store.LeagueWriter;
import org.awale.referee.tournament.store.FolderLock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RungsTest {
  private static final String CLASS_PATH = "java.class.path";

  @TempDir Path dir;

  @Test
  void aLaterReleaseOfOurEngineIsANewVersionOfItsRung() throws IOException {
    Files.writeString(dir.resolve("roster.csv"), "name\nAma Owusu\n");
    Files.writeString(
        dir.resolve("league.json"),
        """
        {"roster": "roster.csv", "engines": [{"builtin": "random"}, {"builtin": "awale"}]}""");

    assertThat(versionsAfterAStartOfRelease(1)).isEqualTo(1);
    assertThat(versionsAfterAStartOfRelease(1)).isEqualTo(1);
    assertThat(versionsAfterAStartOfRelease(2)).isEqualTo(2);
  }

  @Test
  void aRungThatPlaysTowardsAMoveLimitIsAnotherThanOneThatKnewNone() throws IOException {
    Map<String, String> usual = fingerprintsUnder("awale");
    Map<String, String> limited = fingerprintsUnder("awale,maxPlies=200");

    assertThat(limited.get("classic")).isNotEqualTo(usual.get("classic"));
    assertThat(limited.get("greedy")).isEqualTo(usual.get("greedy"));
  }

  private Map<String, String> fingerprintsUnder(String rules) throws IOException {
    Files.writeString(dir.resolve("roster.csv"), "name\nAma Owusu\n");
    Path file =
        Files.writeString(
            dir.resolve("league.json"),
            """
            {"roster": "roster.csv", "rules": "%s", "engines": [{"builtin": "greedy"}, {"builtin": "classic"}]}"""
                .formatted(rules));
    return Rungs.fingerprints(LeagueFile.read(file));
  }

  private int versionsAfterAStartOfRelease(int release) throws IOException {
    Path jar = dir.resolve("referee.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("org/awale/engine/code"));
      zip.write(release);
    }
    String usual = System.setProperty(CLASS_PATH, jar.toString());
    try (FolderLock lock = FolderLock.take(dir.resolve("out"));
        LeagueWriter writer = LeagueWriter.open(lock);
        LeagueReader reader = LeagueReader.open(lock.folder())) {
      LeagueState state =
          new LeagueState(
              LeagueFile.read(dir.resolve("league.json")),
              writer,
              reader,
              Clock.systemUTC(),
              said -> {});

      return state.snapshot().facts().versionsOf("awale").size();
    } finally {
      System.setProperty(CLASS_PATH, usual);
    }
  }
}
