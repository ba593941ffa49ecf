package org.awale.referee.app.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.Bench;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("full")
class TuneIT {
  private static final String FILE =
      """
      {"timeControl": "depth=3", "concurrency": 2, "engines": [{"command": "./e", "options": {"Hash": 16}}],
       "tune": {"iterations": %d, "parameters": [
         {"name": "Alpha", "start": 20, "min": 0, "max": 100, "c_end": 10, "r_end": 0.01},
         "Beta, int, 70, 0, 100, 10, 0.01",
         {"name": "Gamma", "type": "float", "start": 1.5, "min": 0, "max": 2, "c_end": 0.2, "r_end": 0.01}]}}
      """;

  private Bench bench;

  @BeforeEach
  void build(@TempDir Path dir) {
    bench = new Bench(dir);
  }

  @Test
  void findsTheKnownOptimumFromAPoorStart() {
    bench.write("tune.json", FILE.formatted(250));

    String out = bench.run("tune tune.json --out whole").succeeded().out();

    JsonObject tuning = bench.results("whole").getAsJsonObject("tune");
    JsonObject options = tuning.getAsJsonObject("options");
    assertThat(options.get("Alpha").getAsInt()).isCloseTo(70, within(8));
    assertThat(options.get("Beta").getAsInt()).isCloseTo(20, within(8));
    assertThat(options.get("Gamma").getAsDouble()).isCloseTo(0.5, within(0.16));
    String test =
        out.lines().filter(line -> line.contains("awale match")).findFirst().orElseThrow();
    assertThat(test)
        .contains(
            "--option Hash=16", "--option-a Alpha=" + options.get("Alpha"), "--option-b Gamma=1.5");
    assertThat(bench.run(test.strip().substring("awale".length())).succeeded().out())
        .contains("tuned against start", "H1 accepted");

    assertThat(bench.run("replay whole 1000-minus-plus").succeeded().err())
        .contains("The moves were those of the stored game.");
    assertThat(bench.run("amend whole --withdraw plus").failedWith(2))
        .contains("a tuning takes no rulings");
    bench.write("tune.json", FILE.formatted(300));
    assertThat(bench.run("tune tune.json --out whole").failedWith(2)).contains("\"tune\" was");
  }

  /** While there is a file "hold", the engine stops after a few iterations and awaits the kill. */
  @Test
  void killedAndResumedItEndsAsOneWholeTuning() throws IOException {
    bench.write(
        "held.sh",
        """
        [ -e hold ] || exec ./e
        { grep --line-buffered -m 4000 ''; touch held; cat >/dev/null; } | ./e
        """);
    bench.write("tune.json", FILE.formatted(20).replace("./e", "sh held.sh"));
    bench.run("tune tune.json --out whole").succeeded();

    bench.write("hold", "");
    Arena stored = new Arena(bench.dir());
    try (Awale.Running killed = bench.start("tune tune.json --out out")) {
      RunningLeague.eventually()
          .until(() -> Files.exists(bench.dir().resolve("held")) && !stored.games().isEmpty());
      assertThat(killed.process().isAlive()).isTrue();
    }
    Files.delete(bench.dir().resolve("hold"));

    assertThat(bench.run("tune tune.json --out out --concurrency 1").succeeded().err())
        .contains("games left of 320");
    assertThat(bench.results("out").getAsJsonObject("tune"))
        .isEqualTo(bench.results("whole").getAsJsonObject("tune"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"Alpha\" | \"Alfa\" | does not offer the option \"Alfa\". Did you mean \"Alpha\"?",
        "0, 100, 10 | 0, 200, 10 | does not take 200 for the option \"Beta\"",
        "Beta, int | Beta, float | but a whole number",
      })
  void whatTheEngineDoesNotOfferIsRefusedBeforeAGameIsStored(
      String right, String wrong, String complaint) {
    bench.write("tune.json", FILE.formatted(1).replace(right, wrong));

    assertThat(bench.run("tune tune.json --out out").failedWith(2)).contains(complaint);
    assertThat(bench.dir().resolve("out/tournament.db")).doesNotExist();
  }

  @Test
  void theCommandThatTestsTheValuesTreatsTheEngineAsTheTuningDid() {
    bench.write(
        "tune.json",
        FILE.formatted(1)
            .replace(
                "\"concurrency\"",
                "\"restart\": true, \"marginMs\": 900, \"startupMs\": 45000, \"concurrency\""));

    String out = bench.run("tune tune.json").succeeded().out();
    String test =
        out.lines().filter(line -> line.contains("awale match")).findFirst().orElseThrow();

    assertThat(out).containsPattern("Alpha +20 +[0-9]+ +0 +100");
    assertThat(test).contains("--margin-ms 900 -startup-ms 45000 --restart");
    bench.run(test.strip().substring("awale".length()) + " --rounds 1").succeeded();
  }
}
