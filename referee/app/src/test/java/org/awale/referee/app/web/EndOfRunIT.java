package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.app.testing.TunableEngine;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the pages say when a run ends, and when its server goes and comes back. */
@Tag("full")
class EndOfRunIT {
  @TempDir static Path shared;
  @AutoClose private static Browser browser;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    browser = new Browser(shared);
    TunableEngine.buildIn(shared);
  }

  @Test
  void theBigScreenEndsOnTheWinnerAndEveryViewRecoversWithTheServer() throws IOException {
    GatedEngine engine = new GatedEngine(folder);
    String url;
    try (Served run = new Served(folder, GatedEngine.match(1, "0"))) {
      url = run.url();
      browser.open(url + "#/live");
      browser.find(".live .board");
      engine.endGames(2);
      assertThat(run.exitStatus()).isZero();
    }
    browser.awaitText(".projector .winner", "Winner greedy");
    browser.awaitText(".projector", "Final standings 1greedy2");
    browser.awaitText(".offline", "The server does not answer");
    assertThat(browser.texts(".state")).containsExactly("Finished");
    assertThat(browser.seriousViolations()).isEmpty();
    assertThat(folder.resolve("match/tournament.db-wal")).doesNotExist();

    browser.script("location.hash = '#/game?id=1-greedy-gated'");
    browser.awaitText("main", "The server does not answer");
    String port = String.valueOf(URI.create(url).getPort());
    try (Served serve = new Served(folder, "serve", "match", "--port", port)) {
      assertThat(serve.url()).isEqualTo(url);
      browser.awaitText(".verdict", "greedy wins by forfeit");
      assertThat(browser.texts(".offline")).containsExactly("");
    }
  }

  @Test
  void hiddenTabsEndOnTheFinalStandingsAndLeaveConnectionsFree() throws IOException {
    GatedEngine engine = new GatedEngine(folder);
    try (Served run = new Served(folder, GatedEngine.match(1, "0"))) {
      browser.open(run.url());
      browser.awaitText("#played", "0 of 2");
      // More tabs than a browser has connections to one server.
      browser.script("window.tabs = []");
      for (int tab = 0; tab < 8; tab++) {
        browser.script("tabs.push(open(location.href))");
        eventually()
            .until(
                () -> browser.script("return !!tabs.at(-1).document.querySelector('#played')"),
                Boolean.TRUE::equals);
      }
      browser.script("tabs.push(open('about:blank'))");
      assertThat(
              browser.script("return tabs.slice(0, 8).filter(tab => tab.document.hidden).length"))
          .isEqualTo(8L);
      engine.endGames(2);
      assertThat(run.exitStatus()).isZero();
      eventually()
          .untilAsserted(
              () ->
                  assertThat(
                          browser.script(
                              "return [window, ...tabs.slice(0, 8)].map(tab => tab.document.querySelector('.state').textContent).join()"))
                      .isEqualTo("Finished,".repeat(8) + "Finished"));
      browser.script("tabs.forEach(tab => tab.close())");
    }
  }

  @Test
  void aServedFolderIsLiveWhileItIsPlayedAndTheRunsOwnPagesSayThatItWasInterrupted()
      throws Exception {
    GatedEngine engine = new GatedEngine(folder);
    try (Served run = new Served(folder, GatedEngine.match(2, "0"))) {
      String own = run.url();
      engine.endGames(1);
      try (Served serve = new Served(folder, "serve", "match", "--port", "0")) {
        browser.open(serve.url() + "#/live");
        browser.awaitText(".progress", "Live1 of 4 games");
        browser.awaitText(".projector .games", "greedy");

        browser.open(own);
        browser.find(".live .board");
        run.interrupt();
        browser.awaitText(".winner", "The run was interrupted");
        assertThat(browser.texts(".state")).containsExactly("Interrupted");

        browser.open(serve.url());
        browser.awaitText(".winner", "Unfinished No run is playing this tournament");
      }
    }
  }

  @Test
  void thePagesOfAFinishedRunFollowTheNextOne() throws IOException {
    GatedEngine engine = new GatedEngine(folder);
    String[] lingering =
        Stream.concat(Stream.of(GatedEngine.match(1, "0")), Stream.of("--keep-serving"))
            .toArray(String[]::new);
    try (Served first = new Served(folder, lingering)) {
      browser.open(first.url());
      engine.endGames(2);
      eventually().until(() -> first.output().contains("The pages stay"));
      browser.awaitText(".progress", "Finished2 games");

      try (Served second = new Served(folder, GatedEngine.match(2, "0"))) {
        assertThat(second.url()).isNotEqualTo(first.url());
        engine.endGames(1);
        browser.awaitText(".progress", "Live3 of 4 games");
        assertThat(browser.texts(".winner")).isEmpty();
      }

      browser.awaitText(".winner", "No run is playing");
    }
  }

  @Test
  void aRunThatFailsSaysSoAndNamesNoPath() throws IOException {
    GatedEngine engine = new GatedEngine(folder);
    try (Served run = new Served(folder, GatedEngine.match(1, "0"))) {
      browser.open(run.url());
      browser.find(".live .board");
      Files.writeString(folder.resolve("gated.sh"), "# rebuilt\n", StandardOpenOption.APPEND);
      engine.endGames(1);
      assertThat(run.exitStatus()).as(run.output()).isEqualTo(1);
      browser.awaitText(".winner", "Stopped The referee could not go on");
      assertThat(browser.texts("body").get(0)).doesNotContain("gated.sh");
    }
  }

  @Test
  void aFinishedShardNamesNoWinner() throws IOException {
    Files.writeString(
        folder.resolve("t.json"),
        """
        {"timeControl": "depth=1", "rounds": 4, "concurrency": 1, "engines": [
          {"name": "ann", "builtin": "greedy"}, {"name": "bob", "builtin": "random"}]}
        """);
    try (Served run =
        new Served(folder, "run t.json --shard 1/2 --web 0 --keep-serving".split(" "))) {
      browser.open(run.url() + "#/live");
      browser.awaitText(".winner", "Shard finished This is one shard of a tournament");
      assertThat(browser.texts(".projector h2")).doesNotContain("Final standings");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "./e ./e --sprt 0,50 --openings none | Inconclusive | only repeat their games",
        "./e ./e --option-b Alpha=0 --sprt 0,5 --rounds 2 | Inconclusive | ran out of games",
        "./e false --sprt 0,50 | Stopped | forfeits every game before its first move",
        "./e ./e --option-b Alpha=0 --option-b Beta=100 --sprt 0,50 | Finished | H1 accepted The lead of ann over bob is nearer to 50 than to 0",
        "./e ./e --option-a Alpha=0 --option-a Beta=100 --sprt 0,50 | Finished | H0 accepted The lead of ann over bob is nearer to 0 than to 50",
      })
  void eachEndOfATestHasItsOwnWords(String match, String state, String words) throws IOException {
    try (Served run = watchedMatch(match + " --keep-serving")) {
      browser.open(run.url());
      browser.awaitText(".winner", words);
      assertThat(browser.texts("section.live")).isEmpty();
      assertThat(browser.find(".winner").getRect().y)
          .isLessThan(browser.find(".chart").getRect().y);
      assertThat(browser.texts(".state")).containsExactly(state);
      assertThat(browser.texts("main").get(0))
          .containsPattern("Tests \\S+ against \\S+\\.Verdict")
          .containsPattern("Elo difference[+−–0]")
          .doesNotContain("Undecided");
      assertThat(browser.seriousViolations()).isEmpty();
    }
  }

  @RepeatedTest(12)
  void theVerdictIsSentBeforeTheStreamCloses() throws Exception {
    // The run must not end before its stream is open.
    Files.writeString(
        folder.resolve("late"), "#!/bin/sh\nuntil [ -e watched ]; do sleep 0.1; done; exec ./e\n");
    assertThat(folder.resolve("late").toFile().setExecutable(true)).isTrue();
    try (Served run =
        watchedMatch("./late ./e --option-b Alpha=0 --option-b Beta=100 --sprt 0,50")) {
      HttpRequest events = HttpRequest.newBuilder(URI.create(run.url() + "api/events")).build();
      Stream<String> lines =
          HttpClient.newHttpClient().send(events, HttpResponse.BodyHandlers.ofLines()).body();
      Files.createFile(folder.resolve("watched"));
      String stream = lines.collect(Collectors.joining("\n"));
      assertThat(stream.substring(stream.lastIndexOf("event: tournament")))
          .contains("\"accepted\":\"H1\"", "\"running\":false");
      assertThat(run.exitStatus()).isZero();
    }
  }

  /** Starts a match of ann and bob. The engine {@code ./e} is best with its default options. */
  private Served watchedMatch(String match) throws IOException {
    Files.createLink(folder.resolve("e"), shared.resolve("e"));
    return new Served(
        folder, ("match " + match + " --name-a ann --name-b bob --tc depth=3 --web 0").split(" "));
  }
}
