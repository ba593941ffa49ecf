package org.awale.referee.app.releases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The games of two releases of the built-in engine never count for one entry. */
@Tag("full")
class UpgradedEngineIT {
  @TempDir Path dir;

  @Test
  void aLaterReleaseKeepsAFinishedRunAndPlaysOnOnlyAsANewVersion() throws IOException {
    Path later = laterRelease();
    Arena arena = new Arena(dir).set("maxPlies", 10).set("concurrency", 1).set("rounds", 2);
    arena.enter(Map.of("builtin", "awale"));
    arena.enter("good", "good");
    arena.run("--shard", "1/2", "--out", "one").succeeded();
    run(later, arena.command("--shard", "2/2", "--out", "two")).succeeded();
    assertThat(InProcess.run(dir, "merge", "one", "two", "--out", "both").failedWith(2))
        .contains("\"awale\" is another release's built-in engine");

    arena.run().succeeded();
    assertThat(run(later, arena.command()).succeeded().err()).contains("Nothing is left to play");

    arena.set("rounds", 3);
    assertThat(run(later, arena.command()).failedWith(2)).contains("--replace awale");
    run(later, arena.command("--replace-changed")).succeeded();
    assertThat(
            arena.sql(
                "SELECT south_version FROM all_games WHERE south = 'awale' AND status = 'counts'"))
        .containsExactly("2", "2", "2");
  }

  @Test
  void aLevelPlaysTheSameInEveryReleaseAndSoGoesOn() throws IOException {
    Arena arena = new Arena(dir).set("maxPlies", 10).set("concurrency", 1).set("rounds", 1);
    arena.enter(Map.of("builtin", "awale", "options", Map.of("Level", 3)));
    arena.enter("good", "good");
    arena.run().succeeded();

    arena.set("rounds", 2);
    run(laterRelease(), arena.command()).succeeded();

    assertThat(arena.sql("SELECT status FROM all_games")).hasSize(4).containsOnly("counts");
  }

  private Path laterRelease() throws IOException {
    Path later = Files.copy(Awale.JAR, dir.resolve("later.jar"));
    try (FileSystem jar = FileSystems.newFileSystem(later)) {
      Files.writeString(jar.getPath("org/awale/engine/improvement"), "stronger");
      Path manifest = jar.getPath("META-INF/MANIFEST.MF");
      Files.writeString(
          manifest,
          Files.readString(manifest)
              .replaceFirst("Implementation-Version: .*", "Implementation-Version: 99.0.0"));
    }
    return later;
  }

  private Awale.Ended run(Path jar, List<String> command) {
    return Awale.start(
            dir,
            command.stream()
                .map(word -> word.equals(Awale.JAR.toString()) ? jar.toString() : word)
                .toList())
        .end();
  }
}
