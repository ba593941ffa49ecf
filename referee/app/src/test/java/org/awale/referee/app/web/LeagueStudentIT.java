package org.awale.referee.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.objects;
import static org.awale.referee.app.testing.RunningLeague.starterWith;
import static org.awale.referee.app.web.Browser.eventually;
import static org.awale.referee.app.web.LeagueVisitor.BROKEN_C;
import static org.awale.referee.app.web.LeagueVisitor.GREEDY;
import static org.awale.referee.app.web.LeagueVisitor.MARKUP;
import static org.awale.referee.app.web.LeagueVisitor.RANDOM;
import static org.awale.referee.app.web.LeagueVisitor.assertUsable;
import static org.awale.referee.app.web.LeagueVisitor.awaitShown;
import static org.awale.referee.app.web.LeagueVisitor.drop;
import static org.awale.referee.app.web.LeagueVisitor.enter;
import static org.awale.referee.app.web.LeagueVisitor.pick;
import static org.awale.referee.app.web.LeagueVisitor.routeOf;
import static org.awale.referee.app.web.LeagueVisitor.secret;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** Students on their own pages. They share two leagues, and each test has a student of its own. */
class LeagueStudentIT extends LeagueInABrowser {
  private static final String REFUSAL = "#upload > .feedback.problem";

  /** The league of the students whose results matter. Judging a version's losses takes seconds. */
  @AutoClose private RunningLeague rated;

  @BeforeAll
  void start() {
    rated = new RunningLeague(folder.resolve("rated")).rungs("random", "greedy").wholeGames();
    rated.write("roster.csv", "name\nAma\nInes " + MARKUP + "\n");
    rated.set("deadline", "2099-03-01 12:00 UTC").deeperThanTheChecks().serve();
    league
        .rungs("random", "greedy")
        .set("deadline", "2099-03-01 12:00 UTC")
        .setOwn("uploadMiB", 4)
        .setOwn("uploadsPerHour", 3)
        .setOwn("challengesPerDay", 1);
    league.write("roster.csv", "name\nBen\nChloe\nDev\nEsi\nFemi\nGreta\nHugo\n");
    league.start();
  }

  @Test
  void aStudentImprovesTheirEngineAndGoesBack() {
    browser.open(rated.link("Ama"));
    awaitShown(browser, ".deadline", "March 2099");
    awaitShown(browser, "#next", "Upload your first engine.");
    pick(browser, rated.write("ama/engine.py", RANDOM));
    awaitShown(browser, "#checks", "Version 1 now plays");
    awaitShown(browser, "#comparison", "Version 1 has a rating of");

    pick(browser, rated.write("ama/engine.py", GREEDY));
    // How sure it is depends on the luck of some dozens of games.
    eventually()
        .untilAsserted(
            () ->
                assertThat(browser.find("#comparison h2").getText())
                    .matches("Version 2 is (probably )?better than version 1."));
    awaitShown(browser, "#comparison", "The chance that it is better is");
    awaitShown(browser, "#ladder .own", "You, with version 2");

    pick(browser, rated.write("ama/engine.c", BROKEN_C));
    awaitShown(
        browser, "#checks", "Version 3 has failed, and does not play. Version 2 goes on playing.");
    assertThat(browser.find("#checks pre").getText()).contains("error:", MARKUP);
    awaitShown(browser, "#checks .hint", "Correct what the build's output names");
    assertThat(browser.texts("[data-version='3'] [name=choose]")).isEmpty();
    awaitShown(browser, "#next", "Mend version 3, which has failed its checks.");
    assertUsable(browser);

    enter(browser, "[data-version='1'] [name=choose]");
    awaitShown(browser, "[data-version='1'] .tag", "playing");
    awaitShown(browser, "#checks", "Version 1 goes on playing.");
    assertThat(rated.entry("Ama").getAsJsonObject("chosen").get("number").getAsInt()).isOne();
    enter(browser, "[data-version='2'] [name=checks]");
    awaitShown(browser, "#checks", "Version 2 has passed.");
    assertThat(Visitor.hasFocus(browser, "#checks")).isTrue();

    awaitShown(browser, "#versions", "You have chosen version 1.");
    pick(browser, rated.write("ama/engine.py", RANDOM));
    awaitShown(browser, "[data-version='4'] .tag", "playing");
    assertThat(browser.find("#versions").getText()).doesNotContain("You have chosen");
  }

  @ParameterizedTest
  @CsvSource({
    "0.999, 300, true, Version 2 is better than version 1., better is over 99%",
    "0.9, 60, true, Version 2 is probably better than version 1., better is about 90%",
    "0.6, 10, false, It is too early to tell, More games are coming",
    "0.4, -10, true, The games show no clear difference, worse is about 60%",
    "0.02, -100, true, Version 2 is worse than version 1., 100 points lower"
  })
  void theVerdictIsAsSureAsTheGames(
      double chance, int elo, boolean settled, String headline, String detail) {
    browser.open(league.url() + "me");
    Map<String, Object> page =
        Map.of(
            "versions", List.of(Map.of("number", 1), Map.of("number", 2, "playing", true)),
            "comparison",
                Map.of(
                    "newer",
                    2,
                    "older",
                    1,
                    "elo",
                    elo,
                    "eloMargin",
                    90,
                    "chanceBetter",
                    chance,
                    "settled",
                    settled));

    Object words =
        browser.script(
            "return import('./student/comparison.js').then(async m => (await import('./common/view.js')).element(m.comparisonCard(arguments[0])).textContent)",
            page);

    assertThat((String) words).contains(headline, detail);
  }

  @Test
  void aFolderOrAnArchiveIsDroppedOrPicked() throws IOException {
    // The engine starts only if its other file has come along, and the clutter is over the limit.
    Path mine = league.write("ben/engine.py", starterWith("import parts.helper")).getParent();
    league.write("ben/parts/helper.py", "");
    league.write("ben/.git/pack", "#".repeat(5 << 20));
    league.write("ben/env/pyvenv.cfg", "");
    league.write("ben/env/lib/python3.11/site-packages/big.py", "#".repeat(5 << 20));
    Path archive = folder.resolve("ben.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.putNextEntry(new ZipEntry("engine.py"));
      zip.write(RANDOM.getBytes(UTF_8));
    }
    browser.open(league.link("Ben"));

    drop(browser, mine);
    awaitShown(browser, "#upload", "stored 2 files as version 1");
    awaitShown(browser, "#checks", "Version 1 now plays");
    pick(browser, mine);
    awaitShown(browser, "#upload", "stored 2 files as version 2");
    awaitShown(browser, "#checks", "Version 2 now plays");
    drop(browser, archive);
    awaitShown(browser, "#checks", "Version 3 now plays");
    awaitShown(browser, "[data-version='3']", "ben.zip");
  }

  @Test
  void theLinesForATerminalWorkAsTheyAreShown() {
    Drivers.program("curl");
    Path own = league.write("chloe/engine.py", RANDOM).getParent();
    browser.open(league.link("Chloe"));
    enter(browser, ".terminal summary");
    List<String> lines = browser.texts(".terminal code");
    assertUsable(browser);

    String submit = lines.get(0).replaceFirst("^awale ", "\"\\$@\" ");
    List<String> shell =
        Stream.concat(Stream.of("sh", "-c", submit, "sh"), Awale.command().stream()).toList();
    assertThat(Awale.start(own, shell).end().succeeded().out()).contains("Version 1 now plays");
    assertThat(Awale.start(own, List.of("sh", "-c", lines.get(1))).end().succeeded().out())
        .contains("Version 2 now plays");
  }

  @Test
  void lossesForfeitsAndStderrLeadToTheirGames() {
    String name = "Ines " + MARKUP;
    String link = rated.link(name);
    rated.submit(
        link, "engine.py", starterWith("print('" + MARKUP + "', file=sys.stderr, flush=True)"));
    awaitOnPage(link, "costlyMoves");
    browser.open(link);
    awaitShown(browser, "h1", name);
    awaitShown(browser, ".costly-move", "Better ");
    assertThat(browser.texts(".costly-move pre").get(0))
        .startsWith(" f  e  d  c  b  a\n")
        .endsWith("\n A  B  C  D  E  F");
    browser.click("#stderr summary");
    awaitShown(browser, "#stderr details[open] pre", MARKUP);
    browser.click(".costly-move a");
    browser.find(".board");
    assertThat(browser.url()).contains("ply=").doesNotContain(secret(link));
    browser.back();
    browser.click("#losses .games a");
    browser.awaitText(".verdict", " wins");

    // The checks never ask for depth 3, and the league's games always do.
    String fragile =
        starterWith("assert sys._getframe(1).f_locals['words'] != ['depth', '3'], 'too shallow'");
    assertThat(rated.submit(link, "engine.py", fragile)).contains("Version 2 now plays");
    awaitOnPage(link, "forfeits");
    browser.open(link);
    browser.screen(375, 553, true);
    assertThat(browser.find("#next h2").getText())
        .matches("Version 2 has forfeited \\d+ of \\d+ games?\\.");
    assertThat(browser.isInView("#next h2")).isTrue();
    awaitShown(browser, "#next", "It exited with status 1");
    browser.click("#next button");
    assertThat(browser.isInView("#forfeits h2")).isTrue();
    enter(browser, "#forfeits summary");
    awaitShown(browser, "#forfeits details[open]", "Cause: It exited with status 1");
    awaitShown(browser, "#forfeits details[open] pre", "AssertionError: too shallow");

    // Newer forfeits take its place in the list, but not on the page while it is open.
    rated.submit(link, "engine.py", fragile);
    eventually()
        .until(
            () ->
                objects(rated.get(link, "api/me").json(), "forfeits").stream()
                    .allMatch(note -> note.get("version").getAsInt() == 3));
    browser.click("#challenges button");
    awaitShown(browser, "#challenges li", "Version 3 against");
    awaitShown(browser, "#forfeits details[open] summary", "Version 2 against");
    awaitShown(browser, "#forfeits", "There are newer games.");
    browser.click("#forfeits details[open] details summary");
    awaitShown(browser, "#forfeits details[open] details[open] pre", "> go depth 3");
    assertUsable(browser);
    browser.click("#forfeits details[open] a");
    browser.awaitText(".evidence", "open your private link");
  }

  @Test
  void aChallengeIsPlayedWithinTheQuota() {
    league.submit(league.link("Dev"), "engine.py", RANDOM);
    browser.open(league.link("Dev"));
    awaitShown(browser, "#challenges", "1 challenge left");

    browser.click("#challenges [value=greedy]");
    enter(browser, "#challenges button");
    awaitShown(browser, "#challenges li", "Version 1 against greedy");
    awaitShown(browser, "#challenges", "0 challenges left");
    browser.press(Keys.ENTER);
    awaitShown(browser, "#challenges .problem", "The limit is 1 challenge in 24 hours.");

    awaitShown(browser, "#challenges li", "finished");

    browser.click("#challenges li summary");
    assertThat(browser.texts("#challenges .games li"))
        .hasSize(4)
        .allMatch(row -> row.contains("greedy"));
    List<String> winners = browser.texts("#challenges .won");
    long halves =
        4 - winners.size() + 2 * winners.stream().filter(name -> !name.contains("greedy")).count();
    String score = halves == 1 ? "½" : halves / 2 + (halves % 2 == 1 ? "½" : "");
    assertThat(browser.texts("#challenges .score")).containsExactly(score + " of 4 points");
    assertUsable(browser);
    browser.click("#challenges .games a");
    browser.find(".board");
  }

  @Test
  void refusedUploadsSayWhy() {
    browser.open(league.link("Esi"));
    pick(browser, league.write("esi/huge.py", "#".repeat(5 << 20)));
    awaitShown(browser, REFUSAL, "5 MiB is over the limit of 4 MiB");
    drop(browser, league.write("esi/empty/.DS_Store", "").getParent());
    awaitShown(browser, REFUSAL, "There is no file to send");

    for (int version = 1; version <= 3; version++) {
      league.upload(league.link("Esi"), "", Map.of("engine.py", "")).json();
    }
    // The refusal comes while the browser is still sending.
    pick(browser, league.write("esi/large.py", "#".repeat(3 << 20)));
    awaitShown(browser, REFUSAL, "The limit is 3 uploads an hour");
  }

  @Test
  void aFullDiskIsNotTheStudentsFault(@TempDir Path other) {
    try (RunningLeague full = new RunningLeague(other).setOwn("diskMiB", 1).serve()) {
      browser.open(full.link("Ama Owusu"));
      pick(browser, full.write("engine.py", "#".repeat(1 << 20)));
      awaitShown(browser, REFUSAL, "not your fault");

      browser.open(full.teacherLink());
      awaitShown(browser, "#problems", "diskMiB");
      awaitShown(browser, "#deadline", "There is none.");
      browser.open("about:blank");
    }
  }

  @Test
  void aPageThatWasLeftOpenLearnsOfAWithdrawal() {
    browser.open(league.link("Femi"));
    awaitShown(browser, ".drop-zone", "Drop your engine here");
    league
        .post(
            league.teacherLink(),
            routeOf(league, "Femi") + "/withdrawal",
            Map.of("withdrawn", true))
        .json();

    pick(browser, league.write("femi/engine.py", RANDOM));

    awaitShown(browser, ".deadline", "Your teacher has withdrawn this entry.");
    assertThat(browser.texts(".drop-zone")).isEmpty();
    awaitShown(browser, REFUSAL, "Your teacher has withdrawn this entry. (engine.py)");
    assertThat(browser.find(REFUSAL).getText()).matches("Your try at \\d\\d:\\d\\d: .*");
    awaitShown(browser, "#next", "Ask your teacher.");
  }

  @Test
  void aMissingWrongOrReplacedLinkIsExplained() {
    browser.open(league.url() + "me");
    awaitShown(browser, ".wrong-link", "opens only with your private link");
    assertUsable(browser);
    browser.open(league.url() + "me#" + secret(league.teacherLink()));
    awaitShown(browser, ".wrong-link", "This link is not valid");

    browser.open(league.link("Greta"));
    awaitShown(browser, "h1", "Greta");
    league.post(league.teacherLink(), routeOf(league, "Greta") + "/link", Map.of()).json();
    drop(browser, league.write("greta/engine.py", RANDOM));
    awaitShown(browser, ".wrong-link", "ask your teacher for a new one");
    assertThat(browser.find("body").getText()).doesNotContain("Greta");

    browser.script("location.href = arguments[0]", league.link("Greta"));
    awaitShown(browser, "h1", "Greta");
  }

  @Test
  void theSecretIsInNoAddressButThePagesOwn() {
    String link = league.link("Hugo");
    browser.open(link);
    pick(browser, league.write("hugo/engine.py", RANDOM));
    awaitShown(browser, "#checks", "Version 1 now plays");

    assertThat(
            (String)
                browser.script(
                    "return [...performance.getEntriesByType('resource').map(e => e.name), ...[...document.links].map(a => a.href)].join(' ')"))
        .contains("api/me/uploads", "api/me/versions/1")
        .doesNotContain(secret(link));
    browser.click(".masthead a");
    browser.find(".data.league");
    assertThat(browser.url() + browser.script("return document.referrer"))
        .doesNotContain(secret(link));
    assertThat(league.process().out() + league.process().err()).doesNotContain(secret(link));
  }

  private void awaitOnPage(String link, String key) {
    eventually().until(() -> !objects(rated.get(link, "api/me").json(), key).isEmpty());
  }
}
