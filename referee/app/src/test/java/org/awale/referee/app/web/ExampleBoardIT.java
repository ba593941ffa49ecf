package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The GUI guide's web page, served from another origin than the engine's. */
@Tag("full")
class ExampleBoardIT {
  private static final Path PAGE = Awale.ROOT.resolve("docs/gui/examples/board.html");
  private static final Pattern ADDRESS = Pattern.compile("ws://\\S+");

  /** Keeps what the page sends, for the referee to judge the game by. */
  private static final String LISTEN_IN =
      """
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (line) {
        if (line.startsWith('position')) window.moves = line.split(' ')[3];
        send.call(this, line);
      };
      """;

  @TempDir private Path folder;
  private HttpServer site;
  private Process engine;
  private Path log;
  private String address;

  @BeforeEach
  void serve() throws IOException {
    byte[] page = Files.readAllBytes(PAGE);
    site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    site.createContext(
        "/",
        exchange -> {
          exchange.getResponseHeaders().set("Content-Type", "text/html");
          exchange.sendResponseHeaders(200, page.length);
          exchange.getResponseBody().write(page);
          exchange.close();
        });
    site.start();
    log = folder.resolve("engine.log");
    engine =
        new ProcessBuilder(
                Awale.JAVA,
                "-jar",
                Awale.ROOT.resolve("engine/target/awale-engine.jar").toString(),
                "--no-cached-tables",
                "--websocket=0",
                "--allow-origin=" + origin("127.0.0.1"))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    address =
        Browser.eventually()
            .until(
                () ->
                    ADDRESS
                        .matcher(Files.readString(log))
                        .results()
                        .map(MatchResult::group)
                        .findFirst()
                        .orElseThrow(),
                found -> true);
  }

  @AfterEach
  void stop() {
    engine.destroy();
    site.stop(0);
  }

  @Test
  void playsAWholeGameWithLiveAnalysisAndShowsHowItEnded() {
    try (Browser browser = new Browser(folder)) {
      browser.open(origin("127.0.0.1") + "/?engine=" + address);
      browser.script(LISTEN_IN + "document.getElementById('level').value = 7;");
      Browser.eventually().until(() -> browser.find("#analysis").getText().lines().count() == 3);
      String early = browser.find("#analysis").getText();
      Browser.eventually().until(() -> !browser.find("#analysis").getText().equals(early));
      assertThat(browser.seriousViolations()).isEmpty();

      while (awaitTurn(browser)) {
        browser.click("#board button:enabled");
      }

      Game game = new Game(Rules.DEFAULT).play((String) browser.script("return window.moves"));
      assertThat(browser.find("#status").getText())
          .isEqualTo(
              "The engine wins by " + game.ending().orElseThrow().label() + ": " + game.score());
      for (int pit = 0; pit < Position.PITS; pit++) {
        assertThat(browser.texts("#" + Position.LETTERS.charAt(pit)))
            .isEqualTo(List.of(String.valueOf(game.position().seeds(pit))));
      }
      assertThat(browser.errors()).isEmpty();
    }
  }

  @Test
  void aPageFromAnOriginThatIsNotNamedGetsNothing() {
    try (Browser browser = new Browser(folder)) {
      browser.open(origin("localhost") + "/?engine=" + address);
      browser.awaitText("#status", "No engine at");
      assertThat(browser.texts("#board button")).hasSize(Position.PITS).containsOnly("");
      assertThat(log).content().contains("--allow-origin " + origin("localhost"));
    }
  }

  /** Returns false when the game has ended instead. */
  private static boolean awaitTurn(Browser browser) {
    Browser.eventually()
        .until(
            () ->
                !browser.texts("#board button:enabled").isEmpty()
                    || browser.find("#status").getText().contains(" by "));
    return !browser.texts("#board button:enabled").isEmpty();
  }

  private String origin(String host) {
    return "http://" + host + ":" + site.getAddress().getPort();
  }
}
