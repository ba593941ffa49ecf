package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rulings, versions, a Swiss and a knockout in a real browser, served and from disk. */
@Tag("full")
class RulingsAndFormatsIT {
  private static final String MARKUP = "</script><img src=x onerror=f()>";
  private static final String GAME = "1-ann-bob";

  /** Cy forfeits every game. */
  private static final String FIELD =
      """
      {"name": "Cup", "format": "%s", "timeControl": "depth=1", "rounds": %d, "openings": "none",
       "concurrency": 1,
       "engines": [
        {"name": "ann", "builtin": "greedy"},
        {"name": "bob", "builtin": "random"},
        {"name": "cy", "command": ["sh", "resigner.sh"]}]}
      """;

  private static final String RESIGNER =
      """
      while read -r line; do case $line in
        uci) echo 'id name %s'; echo uciok ;;
        isready) echo readyok ;;
        go*) echo 'bestmove 0000' ;;
      esac; done
      """;

  @TempDir static Path folder;
  @AutoClose private static Browser browser;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser(folder);
    Files.writeString(folder.resolve("resigner.sh"), RESIGNER.formatted(MARKUP));
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void openPagesFollowRulingsAndTheReportKeepsThem() throws Exception {
    run("round-robin", 1);
    try (Served serve = new Served(folder, "serve", "round-robin", "--port", "0")) {
      JsonObject played =
          JsonParser.parseString(serve.request("GET", "api/games/" + GAME).body())
              .getAsJsonObject();
      String loser = played.get("winner").getAsString().equals("south") ? "north" : "south";
      browser.open(serve.url() + "#/game?id=" + GAME);
      browser.awaitText(".version", "ann: version 1");
      String onBoard = "On the board: " + browser.texts(".verdict h2").get(0);
      awale("amend", "round-robin", "--award", GAME, loser, "--reason", MARKUP);
      browser.awaitText(".verdict h2", "wins by ruling");

      browser.open(serve.url() + "#/games?entry=bob");
      browser.awaitText(".games", "cy");
      awale("amend", "round-robin", "--rename", "bob", "rob");
      browser.awaitText("option:checked", "rob");
      awale("amend", "round-robin", "--withdraw", "cy", "--reason", "Copied");
      eventually().until(() -> browser.texts(".games li").size() == 2);
      assertThat(browser.texts("option")).contains("rob").doesNotContain("bob", "cy");

      browser.open(serve.url() + "#/game?id=1-ann-cy");
      browser.awaitText(".verdict", "This game does not count");
      browser.awaitText(".rulings", "Reason: Copied");

      browser.open(serve.url() + "#/game?id=1-bob-ann");
      awale("amend", "round-robin", "--replay", "1-bob-ann");
      browser.awaitText(".verdict", "to be played again");
      run("round-robin", 1);
      browser.awaitText(".verdict h2", "wins");
      awale("amend", "round-robin", "--undo", "2", "--reason", "A slip");

      for (String site : sites(serve.url(), "round-robin")) {
        showsEveryRuling(site, onBoard);
      }
      browser.open("about:blank");
    }
  }

  @Test
  void aSwissShowsItsRoundsAndKeepsByesOutOfPercentages() throws IOException {
    run("swiss", 3);
    try (TournamentSite serve = Visitor.serve(folder.resolve("swiss"))) {
      for (String site : sites(serve.url(), "swiss")) {
        browser.open(site);
        browser.awaitText(".data thead", "PointsBuch.S–BScore");
        assertThat(browser.texts(".data tbody tr:last-child td"))
            .containsSubsequence("2", "0%", "0–0–4");
        browser.click("nav a[href='#/pairings']");
        browser.awaitText("main h2", "Round 3\nRound 2\nRound 1");
        assertThat(browser.texts(".pairings span.score")).containsExactly("bye", "bye", "bye");
        browser.click(".pairings .entry[title=cy]");
        browser.awaitText(".figures", "Points2Points of games0 of 4Byes1");
        browser.awaitText(".version", "id name " + MARKUP);
        browser.click(".games a");
        browser.awaitText(".verdict", "cy: version 1, id name " + MARKUP);
        assertThat(browser.texts("img, main script")).isEmpty();
      }
      browser.open("about:blank");
    }
  }

  @Test
  void aKnockoutShowsItsWinnerAndAnOverruledTie() throws IOException {
    run("knockout", 1);
    awale("amend", "knockout", "--award", "1-bob-cy", "north");
    awale("amend", "knockout", "--award", "1-cy-bob", "south");
    try (TournamentSite serve = Visitor.serve(folder.resolve("knockout"))) {
      for (String site : sites(serve.url(), "knockout")) {
        browser.open(site);
        browser.awaitText(".winner h2", "ann");
        browser.click("nav a[href='#/bracket']");
        browser.awaitText(".bracket h2", "Round 1: semi-finals\nRound 2: final");
        assertThat(browser.texts(".tie").get(0)).isEqualToNormalizingWhitespace("1 ann Has a bye");
        assertThat(browser.texts(".tie").get(1).replaceAll(" +", " "))
            .contains("2 bob 0 3 cy 2 Won on points", "overruled");
      }
      browser.open("about:blank");
    }
  }

  private static void showsEveryRuling(String site, String onBoard) {
    browser.open(site);
    browser.awaitText(".rulings", "Ruling 5");
    browser.awaitText(".rulings .undone", "bob is renamed to rob.");
    assertThat(browser.texts(".rulings time")).hasSize(5).allMatch(time -> time.endsWith("UTC"));
    browser.click(".withdrawn .entry");
    browser.awaitText(".withdrawn", "withdrawn by ruling 3, so its games do not count");

    browser.open(site + "#/entry?name=rob");
    browser.awaitText(".title", "bob");
    browser.awaitText(".rulings", "Reason: A slip");

    browser.open(site + "#/crosstable");
    browser.awaitText(".rulings-note", "3 rulings changed this table");

    browser.open(site + "#/games");
    browser.awaitText(".games .mark", "Ruling 1: awarded to");
    browser.awaitText(".games .mark", "Ruling 4: replayed");
    browser.click(".rulings .links a");
    browser.awaitText(".verdict", onBoard);
    browser.awaitText(".rulings", "Reason: " + MARKUP);
    assertThat(browser.texts("img, main script")).isEmpty();
  }

  private static List<String> sites(String served, String name) {
    return List.of(served, folder.resolve(name + "/report.html").toUri().toString());
  }

  private static void run(String format, int rounds) throws IOException {
    Files.writeString(folder.resolve(format + ".json"), FIELD.formatted(format, rounds));
    awale("run", format + ".json", "--out", format);
  }

  private static void awale(String... arguments) {
    Visitor.awale(folder, arguments);
  }
}
