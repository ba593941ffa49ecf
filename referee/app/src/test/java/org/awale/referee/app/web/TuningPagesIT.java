package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.app.testing.Bench;
import org.awale.referee.app.testing.RunningLeague;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages of an engine author's runs. */
@Tag("full")
class TuningPagesIT {
  @TempDir Path dir;

  @Test
  void aTuningChartsEachParameterAndAnAdjudicatedGameSaysSo() throws IOException {
    Bench bench = new Bench(dir);
    bench.write(
        "tune.json",
        """
        {"timeControl": "depth=1", "engines": [{"command": "./e"}], "record": ["nodes", "pv"], "adjudication": {"resign": {"score": 300}}, "tune": {"iterations": 30, "pairs": 2,
          "parameters": ["Alpha, int, 20, 0, 100, 10, 0.02", "Gamma, float, 1.5, 0, 2, 0.2, 0.02"]}}
        """);
    try (Browser browser = new Browser(dir);
        Served run =
            new Served(dir, "tune tune.json --out out --web 0 --keep-serving".split(" "))) {
      browser.open(run.url());
      browser.awaitText("main", "30 of 30 iterations are done.");
      RunningLeague.eventually().until(() -> Files.exists(dir.resolve("out/results.json")));

      JsonObject options = bench.results("out").getAsJsonObject("tune").getAsJsonObject("options");
      assertThat(browser.texts(".tuning h3"))
          .containsExactly(
              "Alpha = " + options.get("Alpha") + " from 20, within 0 to 100",
              "Gamma = " + options.get("Gamma") + " from 1.5, within 0 to 2");
      assertThat(browser.texts(".tuning .chart canvas")).hasSize(2);
      assertThat(browser.seriousViolations()).isEmpty();

      List<String> values = browser.texts(".tuning h3");
      browser.projector();
      browser.click("nav [href='#/live']");
      browser.awaitText(".projector .tuning", "Gamma = ");
      assertThat(browser.texts(".tuning h3")).isEqualTo(values);
      assertThat(browser.texts(".medal, .leaders")).isEmpty();
      assertThat(browser.seriousViolations()).isEmpty();

      browser.phone();
      Browser.eventually().until(() -> !Visitor.scrollsSideways(browser));

      String id =
          bench
              .column("out", "games", "id")
              .get(bench.column("out", "games", "termination").indexOf("adjudication"));
      browser.open(dir.resolve("out/report.html").toUri() + "#/game?id=" + id);
      browser.awaitText(".verdict", "wins by adjudication");
      assertThat(browser.texts(".verdict.forfeit")).isEmpty();
      browser.click("a[download]");
      Browser.eventually()
          .untilAsserted(
              () ->
                  assertThat(Files.readString(dir.resolve(id + ".ogn")))
                      .contains(" n=216 pv=")
                      .endsWith("*\n\n")
                      .isSubstringOf(bench.read("out/games.ogn")));
    }
  }
}
