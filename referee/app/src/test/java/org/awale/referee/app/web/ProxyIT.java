package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pages behind nginx, which changes the Host and buffers what it can. */
@Tag("full")
class ProxyIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"/, false", "/course/awale/, false", "/course/awale/, true"})
  void aRunIsWatchedLive(String prefix, boolean firefox) throws IOException {
    GatedEngine engine = new GatedEngine(folder);
    try (Browser browser = firefox ? Browser.firefox(folder) : new Browser(folder);
        Served run = new Served(folder, GatedEngine.match(1, "0"));
        Nginx nginx = new Nginx(folder, prefix, run.url())) {
      browser.open(nginx.url());
      browser.awaitText(".live .to-move", "gated");
      engine.endGames(1);
      browser.awaitText("#played", "1 of 2 games");
      browser.click(".games a");
      browser.awaitText(".verdict", "greedy wins by forfeit");
      engine.endGames(1);
      assertThat(run.exitStatus()).isZero();
      browser.awaitText(".progress", "Finished2 games");
      browser.awaitText(".offline", "The server does not answer");
    }
  }

  @Test
  void anEngineIsPlayed() throws IOException {
    try (Browser browser = new Browser(folder);
        Served play = new Served(folder, "play", "builtin:greedy", "--port", "0");
        Nginx nginx = new Nginx(folder, "/play/", play.url())) {
      browser.reduceMotion(true);
      browser.open(nginx.url());
      eventually().until(browser::seeds, "4-4-4-4-4-4-4-4-4-4-4-4-0-0"::equals);
      browser.press("a");
      eventually().until(browser::url, url -> url.matches(".*moves=A[a-f].*"));
      assertThat(browser.errors()).isEmpty();
    }
  }
}
