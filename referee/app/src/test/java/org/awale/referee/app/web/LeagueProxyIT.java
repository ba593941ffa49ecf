package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.LeagueVisitor.BROKEN_C;
import static org.awale.referee.app.web.LeagueVisitor.RANDOM;
import static org.awale.referee.app.web.LeagueVisitor.awaitShown;
import static org.awale.referee.app.web.LeagueVisitor.pick;

import java.io.IOException;
import java.nio.file.Path;
import org.awale.referee.app.testing.RunningLeague;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A student and their teacher in each browser, behind nginx and under a path prefix. */
@Tag("full")
class LeagueProxyIT {
  private static final String AMA = "Ama Owusu";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEngineGoesFromItsUploadToTheStandings(boolean firefox) throws IOException {
    try (Browser browser = firefox ? Browser.firefox(folder) : new Browser(folder);
        RunningLeague league = new RunningLeague(folder).rungs("greedy").serve();
        Nginx nginx = new Nginx(folder, "/course/awale/", league.url())) {
      String link = league.link(AMA).replace(league.url(), nginx.url());
      browser.open(link);

      // By default, nginx takes no more than 1 MiB.
      pick(browser, league.write("large.py", "#".repeat(2 << 20)));
      awaitShown(
          browser,
          "#upload",
          "The web server in front of the league refuses an upload of this size.");
      pick(browser, league.write("engine.c", BROKEN_C));
      awaitShown(browser, "#checks pre", "error:");
      pick(browser, league.write("engine.py", RANDOM));
      awaitShown(browser, "#checks", "Version 2 now plays");
      awaitShown(browser, "#comparison", "Version 2 has a rating of");
      assertThat(browser.texts(".terminal code"))
          .satisfiesExactly(
              submit -> assertThat(submit).contains(link),
              curl -> assertThat(curl).contains(nginx.url() + "api/me/uploads?wait"));

      browser.click(".masthead a");
      browser.awaitText(".league", league.entry(AMA).get("alias").getAsString());
      assertThat(browser.url()).isEqualTo(nginx.url());
      browser.click("nav [href='#/ratings']");
      browser.awaitText(".milestone", "greedy");

      browser.open(league.teacherLink().replace(league.url(), nginx.url()));
      browser.click(".roster-row summary");
      browser.click("[name=withdraw]");
      awaitShown(browser, "#actions", "Withdrew " + AMA);

      browser.open(link);
      awaitShown(browser, ".deadline", "withdrawn");
      league.stop();
      browser.script("document.dispatchEvent(new Event('visibilitychange'))");
      awaitShown(browser, ".offline", "The server does not answer.");
    }
  }
}
