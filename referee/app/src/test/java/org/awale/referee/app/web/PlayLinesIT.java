package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.PlayPage.awaitShown;
import static org.awale.referee.app.web.PlayPage.isOnScreen;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/**
 * The play page shows the engine's lines as it thinks, and frees it of what is no longer needed.
 */
@Tag("full")
class PlayLinesIT {
  /** Notes the best line with the position, each time that the page changes. */
  private static final String WATCH =
      """
      window.seen = new Set();
      new MutationObserver(() => {
        const line = document.querySelector('.best-lines .pv');
        if (line) seen.add(document.querySelector('.fen').textContent.at(-1) + ' ' + line.textContent);
      }).observe(document.body, {subtree: true, childList: true, characterData: true});
      """;

  private static final String HIDE =
      "delete document.hidden;"
          + "if (arguments[0]) Object.defineProperty(document, 'hidden', {value: true, configurable: true});"
          + "document.dispatchEvent(new Event('visibilitychange'))";

  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  @AutoClose private static Served toy;
  private static ThinkingEngine engine;

  @BeforeAll
  static void start() throws IOException {
    engine = new ThinkingEngine(folder);
    toy = new Served(folder, "play", "python3 -ES thinking.py multipv", "--port", "0");
    browser = new Browser(folder);
    browser.reduceMotion(true);
  }

  @AfterEach
  void noScriptFailed() {
    PlayPage.forget(browser);
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void theLinesDeepenAndEndAndCanBeThoughtAboutLongerAndPlayed() throws IOException {
    showLines("#side=-1");
    engine.tell("deepen");
    awaitLines("depth 2 B", "depth 2 C", "depth 2 D");
    assertThat(browser.texts(".best-lines li").get(0))
        .matches("South \\+0.10 5.% chances · depth 2 B");
    engine.tell("finish");
    browser.awaitText("#lines-phase", "Finished.");
    assertThat(browser.seriousViolations()).isEmpty();
    assertThat(engine.heard("go.*")).containsExactly("go movetime 20000");

    browser.click("#longer");
    engine.awaitHeard("go movetime 120000", 1);
    browser.awaitText("#lines-phase", "Thinking…");
    awaitLines("depth 2 B", "depth 2 C", "depth 2 D");
    browser.click(".best-lines li:nth-child(2) button");
    awaitShown(browser, "C");
    awaitLines("depth 1 b", "depth 1 c", "depth 1 d");
    hideLines();
  }

  @Test
  void eachPositionHasOnlyItsOwnLines() throws IOException {
    showLines("#side=-1&moves=AaB");
    browser.script(WATCH);
    browser.press(Keys.ARROW_LEFT);
    awaitLines("depth 1 C", "depth 1 D", "depth 1 E");
    browser.press(Keys.ARROW_RIGHT.toString() + Keys.ARROW_LEFT + Keys.ARROW_RIGHT + Keys.HOME);
    awaitLines("depth 1 B", "depth 1 C", "depth 1 D");
    assertThat(browser.script("return [...seen].sort().join()")).isEqualTo("N c,S B,S C");
    hideLines();
  }

  @Test
  void aPageThatIsHiddenOrLeftStopsTheEngine() throws IOException {
    showLines("");
    browser.script(HIDE, true);
    engine.awaitHeard("stop", 1);
    browser.script(HIDE, false);
    engine.awaitHeard("go.*", 2);
    PlayPage.forget(browser);
    browser.open("about:blank");
    engine.awaitHeard("stop", 2);
    assertThat(engine.heard("go.*")).hasSize(2);
  }

  @Test
  void aFailureIsShownAndTheEngineIsAskedAgainOnlyOnRequest() throws IOException {
    showLines("");
    engine.tell("crash");
    browser.awaitText(".stderr", "out of cheese");
    browser.awaitText("#lines-phase", "The engine failed.");
    assertThat(engine.heard("go.*")).hasSize(1);
    browser.click("#retry");
    engine.awaitHeard("go.*", 2);
    assertThat(browser.texts("#failure")).isEmpty();

    engine.tell("crash");
    browser.awaitText("#lines-phase", "The engine failed.");
    browser.click("#longer");
    engine.awaitHeard("go.*", 3);
    Browser.eventually().until(() -> browser.texts("#failure").isEmpty());
    browser.awaitText("#lines-phase", "Thinking…");
    hideLines();
  }

  /** A move is undone, a hint's position is left, and the analysis is stopped. */
  @ParameterizedTest
  @CsvSource({"b, u", "h, \uE012", "r, r"})
  void aSearchThatIsNoLongerNeededIsStopped(String ask, String regret) throws IOException {
    open("#moves=Aa");
    browser.press(ask);
    engine.awaitHeard("go.*", 1);
    browser.press(regret);
    engine.awaitHeard("stop", 1);
    assertThat(MoveList.of(browser).game()).isEqualTo("Aa");
    assertThat(browser.texts("#failure, #problem")).containsExactly("");
  }

  @Test
  void onAPhoneOurEnginesLinesAreOnTheScreenWithTheBoard() throws IOException {
    try (Served awale = new Served(folder, "play", "--port", "0")) {
      browser.phone();
      browser.open(awale.url() + "#moves=FfBcEbCeAa");
      MoveList.of(browser);
      browser.press("l");
      browser.awaitText(".best-lines li:nth-child(3)", "chances · depth");
      assertThat(List.of(".board", "#lines", ".best-lines"))
          .allMatch(part -> isOnScreen(browser, part));
      assertThat(browser.script("return document.documentElement.scrollWidth")).isEqualTo(390L);

      assertThat(PlayPage.press(browser, "e").game()).matches("FfBcEbCeAaE[a-f]");
      browser.find(".best-lines li");
    }
  }

  private static void open(String fragment) throws IOException {
    browser.laptop();
    browser.open(toy.url() + fragment);
    MoveList.of(browser);
    engine.forget();
  }

  private static void showLines(String fragment) throws IOException {
    open(fragment);
    browser.click("#lines");
    browser.find(".best-lines li:nth-child(3)");
  }

  private static void hideLines() throws IOException {
    engine.forget();
    browser.press("l");
    engine.awaitHeard("stop", 1);
    assertThat(browser.texts(".best-lines")).isEmpty();
  }

  private static void awaitLines(String... endings) {
    Browser.eventually()
        .untilAsserted(
            () ->
                assertThat(browser.texts(".best-lines li"))
                    .map(line -> line.replaceFirst(".* · ", ""))
                    .containsExactly(endings));
  }
}
