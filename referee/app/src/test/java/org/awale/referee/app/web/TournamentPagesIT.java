package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Spectators follow a tournament in a real browser. */
@Tag("full")
class TournamentPagesIT {
  private static final String MARKUP = "</script><img src=x onerror=f()>";
  private static final String GAME = new GameKey(1, MARKUP, "greedy").id();
  private static final String LEAGUE =
      """
      {"name": "<script>f()</script>", "timeControl": "depth=1", "rounds": 30, "openings": "none",
       "concurrency": 1,
       "engines": [
        {"name": "%s", "builtin": "random"},
        {"name": "greedy", "builtin": "greedy"},
        {"name": "broken", "command": ["sh", "-c", "echo secret-stderr >&2", "/secret/path"]}]}
      """;

  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  @AutoClose private static Served serve;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser(folder);
    Files.writeString(folder.resolve("league.json"), LEAGUE.formatted(MARKUP));
    Visitor.awale(folder, "run", "league.json", "--out", "league");
    serve = new Served(folder, "serve", "league", "--port", "0");
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void aListThatHasStoppedForOlderGamesSaysThatItIsBehind(@TempDir Path other) throws IOException {
    GatedEngine waiter = new GatedEngine(other);
    try (Served run = new Served(other, GatedEngine.match(2, "0"))) {
      browser.open(run.url() + "#/games?page=2");
      browser.awaitText("main", "No games.");
      assertThat(browser.texts(".behind")).isEmpty();

      waiter.endGames(1);
      browser.click(".behind button");

      Visitor.awaitCount(browser, ".games li", 1);
      assertThat(browser.texts(".behind")).isEmpty();
      browser.open("about:blank");
    }
  }

  @Test
  void aGamesPageDoesNotOutliveItsTournament(@TempDir Path other) throws IOException {
    ClassResults.write(
        other.resolve("first"), "round-robin", 1, List.of("ann", "bob", "eve", "fay"));
    ClassResults.write(
        other.resolve("second"), "round-robin", 1, List.of("cy", "dan", "gus", "hal"));
    String port;
    try (Served first = new Served(other, "serve", "first", "--port", "0")) {
      port = String.valueOf(URI.create(first.url()).getPort());
      browser.open(first.url() + "#/games");
      browser.click(".games a");
      browser.find(".board");
      first.interrupt();
      first.exitStatus();
    }
    try (Served second = new Served(other, "serve", "second", "--port", port)) {
      assertThat(second.url()).contains(port);
      browser.awaitText(".refusal", "This tournament has no finished game");
      assertThat(browser.texts(".board")).isEmpty();
      browser.open("about:blank");
    }
  }

  @Test
  void aRunningTournamentUpdatesItself() throws IOException {
    GatedEngine waiter = new GatedEngine(folder);
    String[] match = {
      "match",
      "builtin:greedy",
      GatedEngine.COMMAND,
      "--tc",
      "600+0",
      "--openings",
      "none",
      "--sprt",
      "0,5",
      "--rounds",
      "1",
      "--concurrency",
      "1",
      "--web",
      "0"
    };
    try (Served run = new Served(folder, match)) {
      browser.open(run.url());
      browser.awaitText("#played", "0 of 2 games");
      browser.awaitText(".live .north.to-move", "gated");
      String clock = browser.texts(".to-move .detail").get(0);
      eventually().until(() -> !browser.texts(".to-move .detail").contains(clock));

      waiter.endGames(1);
      browser.awaitText("#played", "1 of 2 games");
      browser.awaitText(".live .south.to-move", "gated");
      browser.awaitText(".who", "gated1 forfeited");

      waiter.endGames(1);
      assertThat(run.exitStatus()).isZero();
      browser.awaitText(".progress", "Inconclusive2 games");
      browser.awaitText(".winner", "The test ran out of games");
      browser.awaitText(".figures", "Inconclusive");
      browser.open("about:blank");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void namesStayTextOnEveryPage(boolean fromDisk) {
    browser.open(site(fromDisk));
    browser.awaitText("h1", "<script>f()</script>");
    browser.awaitText(".crosstable", MARKUP);
    assertThat(browser.texts(".who .entry")).containsExactly("greedy", MARKUP, "broken");
    browser.click("tr:nth-child(2) .who .entry");
    browser.awaitText(".title", MARKUP);
    browser.awaitText(".games", MARKUP);
    assertThat(browser.texts("img, main script")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aReplayStepsThroughTheRefereesPositions(boolean fromDisk) throws Exception {
    JsonObject stored =
        JsonParser.parseString(serve.request("GET", "api/games/" + GAME).body()).getAsJsonObject();
    String moves = stored.get("moves").getAsString();
    browser.open(site(fromDisk) + "#/game?id=" + GAME);
    awaitBoardAfter("");
    browser.press(Keys.ARROW_RIGHT);
    awaitBoardAfter(moves.substring(0, 1));
    browser.press(Keys.END);
    awaitBoardAfter(moves);
    browser.click("[data-icon=back]");
    browser.reload();
    awaitBoardAfter(moves.substring(0, moves.length() - 1));
    eventually().until(() -> browser.isInView(".moves [aria-current]"));
    assertThat(browser.texts(".chart canvas")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void forfeitsAreListedInPagesAndShowTheirVerdict(boolean fromDisk) {
    browser.open(site(fromDisk) + "#/games?entry=greedy&forfeits=true");
    eventually().until(() -> browser.texts(".games .tag.forfeit").size() == 50);
    browser.click("main .button");
    eventually().until(() -> browser.texts(".games .tag.forfeit").size() == 60);
    assertThat(browser.texts(".games li")).hasSize(60);
    browser.click(".games a");
    browser.awaitText(".verdict", "greedy wins by forfeitbroken could not be started.");
  }

  @Test
  void aGameDownloadsAsOgn() throws IOException {
    browser.open(serve.url() + "#/game?id=" + GAME);
    browser.click("a[download]");
    eventually().until(() -> Files.size(folder.resolve(GAME + ".ogn")) > 0);
    assertThat(folder.resolve("league/games.ogn"))
        .content()
        .contains(Files.readString(folder.resolve(GAME + ".ogn")));
  }

  @Test
  void spectatorsOnlyReadAndSeeNoSecrets() throws Exception {
    String forfeit = "api/games/1-broken-greedy";
    for (String route : new String[] {"api/tournament", "api/games", forfeit, forfeit + ".ogn"}) {
      assertThat(serve.request("GET", route).body())
          .contains("broken")
          .doesNotContain("secret", folder.toString());
      assertThat(serve.request("POST", route).statusCode()).isEqualTo(405);
    }
    assertThat(serve.request("POST", "api/think").statusCode()).isEqualTo(405);
    assertThat(serve.request("GET", "api/games/9-no-such").statusCode()).isEqualTo(404);
    assertThat(serve.request("GET", "api/games?limit=201").statusCode()).isEqualTo(400);
    assertThat(Files.readString(folder.resolve("league/report.html")))
        .doesNotContain("secret", folder.toString());
  }

  private static String site(boolean fromDisk) {
    return fromDisk ? folder.resolve("league/report.html").toUri().toString() : serve.url();
  }

  private static void awaitBoardAfter(String moves) {
    Game game = new Game(Rules.DEFAULT).play(moves);
    String fen = game.isOver() ? PlayPage.seedsAsCounted(game) + "-" : game.position().toString();
    eventually().untilAsserted(() -> assertThat(fen).startsWith(browser.seeds() + "-"));
  }
}
