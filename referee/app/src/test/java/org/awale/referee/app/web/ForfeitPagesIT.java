package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.rules.Position;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A student finds out why a game was forfeited. The forfeits are those of real engines. */
@Tag("full")
class ForfeitPagesIT {
  private static final String FIELD =
      """
      {"name": "Faults", "format": "gauntlet", "timeControl": "600+0", "rounds": 1, "openings": "none",
       "submissions": "entries", "candidates": ["greedy"],
       "engines": [
        {"name": "greedy", "builtin": "greedy", "timeControl": "depth=1"},
        {"name": "slow", "command": ["sh", "engine.sh", "true"], "timeControl": "0.2+0"},
        {"name": "wrong", "command": ["sh", "engine.sh", "echo bestmove A"]},
        {"name": "chatty", "command": ["sh", "engine.sh", "echo bestmove secret"]},
        {"name": "crasher", "command": ["sh", "engine.sh", "exit 3"]},
        {"name": "missing", "command": ["/secret/engine"]}]}
      """;

  private static final String ENGINE =
      """
      echo secret >&2
      while read -r line; do case $line in
        uci) echo uciok ;;
        isready) echo readyok ;;
        go*) $1 ;;
      esac; done
      """;

  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  @AutoClose private static Served serve;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser(folder);
    Files.writeString(folder.resolve("engine.sh"), ENGINE);
    Files.writeString(
        Files.createDirectory(folder.resolve("entries")).resolve("unbuilt.c"),
        "secret uciok int main(");
    Files.writeString(folder.resolve("faults.json"), FIELD);
    Visitor.awale(folder, "run", "faults.json", "--out", "out");
    Visitor.awale(folder, "report", "out", "--public", "public.html");
    serve = new Served(folder, "serve", "out", "--port", "0");
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      slow | It sent no bestmove within 300 ms. Its clock had 200 ms left | Answer in time: the margin is for the whole game
      wrong | It played "A", but pit A is in the other row, and North is to move. The legal moves were a, b, c, d, e, f. | Answer with a legal move
      chatty | Its answer was not the letter of a pit. | Answer with a legal move
      crasher | It exited with status 3 before it sent bestmove. | It crashed. Correct the error
      missing | It could not be started. | Run awale check
      unbuilt | Its build failed. | Correct what the build's output names
      """)
  void aForfeitSaysWhatHappenedAndWhatToFix(String entry, String cause, String advice)
      throws Exception {
    String game = "1-greedy-" + entry;
    for (String site : List.of(serve.url(), folder.resolve("out/report.html").toUri().toString())) {
      browser.open(site + "#/game?id=" + game);
      browser.awaitText(".forfeit-facts", "What happened " + cause);
      browser.awaitText(".forfeit-facts", "What to fix " + advice);
      browser.awaitText(".evidence", "under logs in the results folder");
    }
    assertThat(folder.resolve("out/logs/" + game + ".log")).content().contains("secret");
    assertThat(serve.request("GET", "api/games/" + game).body())
        .doesNotContain("secret", "engine.sh", folder.toString());
  }

  @Test
  void aForfeitOpensAtItsLastPositionUnlessTheAddressHasAPly() {
    browser.open(serve.url() + "#/game?id=1-greedy-wrong");
    browser.awaitText(".story", "South sowed");
    assertThat(browser.texts(".fen").get(0)).endsWith("-N");
    browser.open(serve.url() + "#/game?id=1-greedy-wrong&ply=0");
    browser.awaitText(".fen", Position.STARTPOS.toString());
  }

  @Test
  void thePublicReportKeepsTheFactsAndNamesNobody() throws IOException {
    assertThat(
            Files.readString(folder.resolve("public.html"))
                .replaceAll("base64,[A-Za-z0-9+/=]+", ""))
        .contains("Its build failed.", "within 300 ms", "pit A is in the other row", "status 3")
        .doesNotContain("secret", "unbuilt", "crasher", "1970", folder.toString());
  }

  @Test
  void aFaultMustBeAKindOfForfeit() throws Exception {
    assertThat(serve.request("GET", "api/games?fault=majority").statusCode()).isEqualTo(400);
    assertThat(serve.request("GET", "api/games?fault=time").body())
        .contains("slow")
        .doesNotContain("crasher");
  }

  @Test
  void aDownloadSaysSoWhenTheServerIsGone() {
    try (TournamentSite brief = Visitor.serve(folder.resolve("out"))) {
      browser.open(brief.url() + "#/game?id=1-greedy-slow");
      browser.find("a[download]");
    }
    browser.click("a[download]");
    browser.awaitText(
        ".verdict [role=alert]", "The server does not answer, so nothing was downloaded.");
    assertThat(folder.resolve("1-greedy-slow.ogn")).doesNotExist();
    browser.open("about:blank");
  }
}
