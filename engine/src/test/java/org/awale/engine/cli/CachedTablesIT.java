package org.awale.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.engine.board.RuleSet;
import org.awale.engine.tablebase.SolvedTables;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class CachedTablesIT {
  private static final String SEARCH =
      "uci\nisready\nposition fen 3-1-0-2-0-1-1-2-0-3-1-2-16-16-S\ngo depth 3\n";

  @RegisterExtension final EngineJar jar = new EngineJar();

  @Test
  @Tag("full")
  void oneCommandBuildsATableThatTheEngineFindsAndOwnsUpTo(@TempDir Path cache) throws Exception {
    jar.useCache(cache);
    Path folder = Files.createDirectories(cache.resolve("awale/tables"));
    SolvedTables.copyTo(folder, RuleSet.AWALE, 16);
    Files.delete(folder.resolve("awale-11.tb"));
    assertThat(jar.run("tablebase", "--cache", "--seeds", "16").output())
        .contains("ready in " + folder);

    assertThat(search())
        .contains(
            "(cached tables: awale 16)\n",
            "info string using the awale table of 16 seeds",
            " tbhits ");
    assertThat(search("--no-cached-tables"))
        .contains("bestmove")
        .doesNotContain("cached", "CachedTables", "using the");
    assertThat(
            EngineJar.feed(
                    jar.start(List.of()), "setoption name CachedTables value false\n" + SEARCH)
                .output())
        .contains("option name CachedTables type check default true", "bestmove")
        .doesNotContain("using the");
    assertThat(search("--tuning", "--no-cached-tables"))
        .contains("bestmove")
        .doesNotContain("cached");
    assertThat(search("--player", "classic")).contains("bestmove").doesNotContain("cached");
    assertThat(jar.run("explain", "3-1-0-2-0-1-1-2-0-3-1-2-16-16-S", "--depth", "2").output())
        .contains("With best play");
    assertThat(
            jar.run("explain", "3-1-0-2-0-1-1-2-0-3-1-2-16-16-S", "--depth=2", "--no-cached-tables")
                .output())
        .contains("Moves, best first")
        .doesNotContain("With best play");

    Files.writeString(folder.resolve("awale-14.tb"), "");
    assertThat(search())
        .contains("info string using the built-in table", "awale-14.tb", "bestmove");
  }

  @Test
  void theCacheIsTheOnlyFolder() throws Exception {
    EngineJar.Result refused = jar.run("tablebase", "--cache", "--out", "tables");
    assertThat(refused.output()).contains("leave out --out");
    assertThat(refused.status()).isEqualTo(2);
  }

  @Test
  void refusesToCacheATableThatTheEngineWouldNotUse() throws Exception {
    EngineJar.Result refused = jar.run("tablebase", "--cache", "--seeds", "14");
    assertThat(refused.output()).contains("--seeds", "16");
    assertThat(refused.status()).isEqualTo(2);
  }

  private String search(String... arguments) throws Exception {
    return EngineJar.feed(jar.start(List.of(), arguments), SEARCH).output();
  }
}
