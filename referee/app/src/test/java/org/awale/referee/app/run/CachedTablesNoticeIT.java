package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class CachedTablesNoticeIT {
  private static final String NOTICE = "from the user's cache";

  @Test
  void theStandingsSayWhenTablesAppearInTheCacheBetweenTwoRuns(
      @TempDir Path dir, @TempDir Path cache) throws IOException {
    String engine = Awale.ROOT.resolve("engine/target/awale-engine.jar").toString();
    Arena arena = new Arena(dir).set("rounds", 1).set("concurrency", 1).set("maxPlies", 10);
    arena.enter("ama", "good");
    arena.enter(
        Map.of(
            "name",
            "ours",
            "command",
            List.of(
                "env",
                "XDG_CACHE_HOME=" + cache,
                Awale.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-jar",
                engine)));
    assertThat(arena.run().succeeded().out()).doesNotContain(NOTICE);

    Path tables = Files.createDirectory(cache.resolve("awale")).resolve("tables");
    Files.createSymbolicLink(tables, Awale.ROOT.resolve("engine/target/tables"));
    arena.set("rounds", 2);

    assertThat(arena.run("--strict").succeeded().out())
        .contains(NOTICE)
        .contains("Warnings about options:\n  \"ours\" plays with endgame tables");
  }
}
