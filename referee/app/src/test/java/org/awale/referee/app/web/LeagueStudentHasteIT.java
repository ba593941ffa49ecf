package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.objects;
import static org.awale.referee.app.web.LeagueVisitor.RANDOM;
import static org.awale.referee.app.web.LeagueVisitor.assertUsable;
import static org.awale.referee.app.web.LeagueVisitor.awaitShown;
import static org.awale.referee.app.web.LeagueVisitor.pick;
import static org.awale.referee.app.web.LeagueVisitor.routeOf;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A student's page as it is really used: with second clicks, a slow line and a mistyped link. */
class LeagueStudentHasteIT extends LeagueInABrowser {
  @BeforeAll
  void start() {
    league.rungs("random", "greedy");
    league.write(
        "roster.csv",
        "name,team\nAma,\nBen,\nChloe,\nDev,\nEsi,\nFemi,\nŻółć Nowak,Sowers\nLi Wei,Sowers\n");
    league.serve();
  }

  @AfterEach
  void onAFastLine() {
    browser.delayRequests(0);
  }

  @Test
  void onASlowLineEachRequestIsSentOnceAndItsOutcomeIsShown() {
    String link = league.link("Ama");
    browser.open(link);
    browser.find(".drop-zone");
    browser.delayRequests(2000);

    pick(browser, league.write("ama/first.py", RANDOM));
    pick(browser, league.write("ama/second.py", RANDOM));
    awaitShown(browser, "#upload", "The server has stored first.py as version 1.");
    awaitShown(browser, "#upload", "The server has stored second.py as version 2.");
    awaitShown(browser, "#checks", "Version 2 now plays");
    assertThat(browser.find("#upload").getText()).contains("first.py as version 1");

    clickTwice("#challenges button");
    awaitShown(browser, "#challenges", "You have challenged");
    clickTwice("[data-version='1'] [name=choose]");
    awaitShown(browser, "#versions", "You have chosen version 1.");
    assertThat(browser.find("#checks").getText()).doesNotContain("Version 2 now plays");
    clickTwice("[data-version='1'] [name=checks]");
    awaitShown(browser, "#checks", "Version 1 now plays");

    assertThat(requests("uploads")).isEqualTo(2);
    assertThat(requests("challenges")).isOne();
    assertThat(requests("choice")).isOne();
    assertThat(listOf(link, "challenges")).hasSize(1);
    assertThat(listOf(link, "versions")).hasSize(2);
  }

  @Test
  void aDoubleClickSpendsOneChallengeEvenIfTheAnswerComesBetweenTheClicks() {
    String link = league.link("Ben");
    league.submit(link, "engine.py", RANDOM);
    browser.open(link);

    browser.clickAs(1, "#challenges button");
    awaitShown(browser, "#challenges", "9 challenges left");
    browser.clickAs(2, "#challenges button");
    assertThat(browser.texts("#challenges .feedback.waiting")).isEmpty();
    awaitShown(browser, "#challenges li", "finished");
    assertThat(listOf(link, "challenges")).hasSize(1);

    browser.clickAs(1, "#challenges button");
    awaitShown(browser, "#challenges", "8 challenges left");
  }

  @Test
  void aRequestThatGetsNoAnswerSaysThatItsOutcomeIsNotKnown() {
    league.submit(league.link("Chloe"), "engine.py", RANDOM);
    browser.open(league.link("Chloe"));
    browser.find("#challenges button");
    browser.script(
        "const real = fetch; fetch = async (url, how) => { const answer = await real(url, how);"
            + " if (how.method === 'POST') throw new TypeError('lost'); return answer; }");

    browser.script("document.querySelector('#challenges button').click(); scrollTo(0, 0)");

    awaitShown(browser, "#challenges .problem", "it is not known whether this was done");
    assertThat(browser.isInView("#challenges .problem")).isTrue();
    awaitShown(browser, "#challenges li", "Version 1 against");
  }

  @Test
  void aChallengeThatWasNeverPlayedSaysSoAndIsGivenBack(@TempDir Path other) {
    try (RunningLeague slow = new RunningLeague(other).deeperThanTheChecks()) {
      slow.write("roster.csv", "name\nDev\nEsi\n");
      slow.serve();
      // It passes the checks, and never moves in a game.
      String thinker =
          RunningLeague.starterWith(
              "time.sleep(600 * (sys._getframe(1).f_locals['words'] == ['depth', '3']))");
      slow.submit(slow.link("Dev"), "engine.py", thinker);
      slow.submit(slow.link("Esi"), "engine.py", thinker);
      String alias = slow.entry("Esi").get("alias").getAsString();
      slow.post(slow.link("Dev"), "api/me/challenges", Map.of("opponent", alias)).json();
      browser.open(slow.link("Dev"));
      awaitShown(browser, "#challenges", "9 challenges left");
      browser.click("#challenges [value='" + alias + "']");

      slow.post(slow.teacherLink(), routeOf(slow, "Esi") + "/withdrawal", Map.of("withdrawn", true))
          .json();

      awaitShown(browser, "#challenges li", "not played");
      awaitShown(browser, "#challenges", "10 challenges left");
      assertThat(browser.texts("#challenges li summary")).isEmpty();

      assertThat(browser.texts("#challenges option:checked")).containsExactly(alias);
      browser.click("#challenges button");
      awaitShown(browser, "#challenges .problem", "No other engine plays as \"" + alias);
      browser.open("about:blank");
    }
  }

  @Test
  void aDeadlineThatHasPassedIsGivenOnceInTheReadersZone(@TempDir Path other) {
    try (RunningLeague late =
        new RunningLeague(other).set("deadline", "2020-03-01 23:30 UTC").serve()) {
      browser.devTools("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Tokyo"));
      browser.open(late.link("Ama Owusu"));
      awaitShown(browser, "#next", "The deadline has passed. You have handed in nothing.");

      assertThat(browser.find("body").getText())
          .containsOnlyOnce("2020")
          .contains("2 March 2020 at 08:30 GMT+9")
          .doesNotContain("UTC");
      assertUsable(browser);
      browser.open("about:blank");
    } finally {
      browser.devTools("Emulation.setTimezoneOverride", Map.of("timezoneId", ""));
    }
  }

  @Test
  void aTeamsPageNamesItsMembers() {
    browser.open(league.link("Sowers"));
    awaitShown(browser, ".masthead", "Your team is Żółć Nowak and Li Wei.");

    browser.open(league.link("Femi"));
    awaitShown(browser, "h1", "Femi");
    assertThat(browser.find(".masthead").getText()).doesNotContain("team");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLinkWithASlashBeforeItsSecretOpens(boolean teachers) {
    String link = teachers ? league.teacherLink() : league.link("Femi");

    browser.open(link.replace("#", "/#"));

    awaitShown(browser, "h1", teachers ? "The teacher's page" : "Femi");
    assertThat(browser.url()).isEqualTo(link);
  }

  @Test
  void submitTakesSuchALinkToo() {
    Path engine = league.write("dev/engine.py", RANDOM);
    List<String> command =
        Stream.concat(
                Awale.command().stream(),
                Stream.of("submit", league.link("Dev").replace("#", "/#"), "engine.py"))
            .toList();

    assertThat(Awale.start(engine.getParent(), command).end().succeeded().out())
        .contains("Version 1 now plays");
  }

  private void clickTwice(String selector) {
    browser.click(selector);
    browser.click(selector);
  }

  private long requests(String route) {
    return (Long)
        browser.script(
            "return performance.getEntriesByType('resource').filter(e => e.name.endsWith(arguments[0])).length",
            "api/me/" + route);
  }

  private List<JsonObject> listOf(String link, String key) {
    return objects(league.get(link, "api/me").json(), key);
  }
}
