package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.PlayPage.awaitShown;
import static org.awale.referee.app.web.PlayPage.press;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The play page stays true on a slow line, under second clicks, and when seats or engines change.
 */
@Tag("full")
class PlayHasteIT {
  /** Holds back one route's requests until the test calls {@code release}, or {@code lose}. */
  private static final String HOLD =
      """
      const real = fetch, route = arguments[0];
      const gate = new Promise((resolve, reject) => {
        window.release = () => { fetch = real; resolve(); };
        window.lose = () => { fetch = real; reject(new TypeError('lost')); };
      });
      window.held = 0;
      fetch = (url, how) => url.endsWith(route) ? (held++, gate.then(() => real(url, how))) : real(url, how);
      """;

  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  @AutoClose private static Served play;

  @BeforeAll
  static void start() throws IOException {
    play = new Served(folder, "play", "builtin:greedy", "--port", "0");
    browser = new Browser(folder);
    browser.reduceMotion(true);
    browser.laptop();
  }

  @AfterEach
  void noScriptFailed() {
    PlayPage.forget(browser);
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void undoTakesBackTheMoveThatIsStillOnItsWay() {
    open("#moves=Af");
    hold("judge", "b");
    browser.press("u");
    browser.script("release()");

    MoveList list = MoveList.of(browser);
    assertThat(list.game()).isEqualTo("Af");
    assertThat(list.lines()).contains("AfB");
  }

  @Test
  void anEngineWhoseMoveWasUndoneHasNotFailedAndIsAskedAgain() {
    open("");
    hold("think", "a");
    browser.press("uv");
    browser.awaitText(".story", "Variation 1. A");
    assertThat(browser.find(".table").getText()).doesNotContain("Failed");

    browser.press("m");
    browser.script("release()");
    assertThat(MoveList.of(browser).game()).matches("A[a-f]");
  }

  @Test
  void aMoveThatIsLostOnItsWayToTheBoardCanBeAskedForAgain() {
    open("");
    hold("think", "a");
    browser.script("release(); " + HOLD, "judge");
    awaitHeld();
    browser.script("lose()");

    browser.click("#retry");
    awaitShown(browser, "A[a-f]");
  }

  @Test
  void aNewGameThatIsCancelledOnItsWayLeavesTheOldOne() {
    open("#moves=Af");
    browser.press("n");
    browser.script(HOLD, "judge");
    browser.click("#start");
    browser.click("#cancel");
    browser.script("release()");

    assertThat(press(browser, "b").game()).startsWith("AfB");
    assertThat(browser.texts(".earlier li")).isEmpty();
  }

  @Test
  void aDoubleClickDoesNotUndoItself() {
    open("#moves=AfBe");
    browser.script("location.hash = '#moves=Fa'");
    awaitShown(browser, "Fa");
    browser.clickAs(1, ".earlier button");
    awaitShown(browser, "AfBe");
    browser.clickAs(2, ".earlier button");
    assertThat(MoveList.of(browser).game()).isEqualTo("AfBe");

    browser.script(HOLD, "think");
    browser.clickAs(1, "#analyse");
    browser.clickAs(2, "#analyse");
    browser.script("release()");
    browser.awaitText("#analysed", "The whole game is analysed.");
  }

  @Test
  void otherPeoplesMovesAndForfeitStayTheirsWhenYouPlayOn() throws IOException {
    open("");
    String tags = "[South \"Ama\"] [North \"Kofi\"] [Termination \"time\"] [Winner \"north\"] ";
    PlayPage.load(browser, folder.resolve("theirs.ogn"), tags + "1. A a 2. B b 3. C *");
    awaitShown(browser, "AaBbC");
    PlayPage.analyse(browser);

    press(browser, "p");
    browser.awaitText(".story", "Ama sowed");
    assertThat(press(browser, "d").shown()).matches("AaBbCd[A-F]");
    assertThat(browser.texts(".tally thead th"))
        .hasSize(4)
        .containsSubsequence("Ama", "Kofi", "You");
    assertThat(browser.texts("#review h2")).containsExactly("Worst moves");

    assertThat(browser.texts("#promote")).isEmpty();
    assertThat(press(browser, "mg").game()).isEqualTo("AaBbC");
    browser.awaitText(".verdict", "Kofi wins by forfeit");
  }

  @Test
  void anotherEngineAtTheSameAddressIsNamedAndLeavesYourGames() throws IOException {
    String port;
    String first;
    try (Served before = new Served(folder, "play", "builtin:greedy", "--port", "0")) {
      port = String.valueOf(URI.create(before.url()).getPort());
      browser.open(before.url() + "#moves=Af");
      MoveList.of(browser);
      press(browser, "u");
      first = title().substring("Play ".length());
      before.interrupt();
      before.exitStatus();
    }
    try (Served after = new Served(folder, "play", "builtin:random", "--port", port)) {
      assertThat(after.url()).contains(port);
      browser.script("dispatchEvent(new Event('focus'))");

      browser.awaitText(".earlier li", "You – " + first + " 0 moves · 2 more in variations");
      assertThat(title()).containsIgnoringCase("random");
    }
  }

  private static String title() {
    return browser.texts("title").get(0);
  }

  private static void hold(String route, String key) {
    browser.script(HOLD, route);
    browser.press(key);
    awaitHeld();
  }

  private static void awaitHeld() {
    Browser.eventually().until(() -> Boolean.TRUE.equals(browser.script("return held > 0")));
  }

  private static void open(String fragment) {
    browser.open(play.url() + fragment);
    MoveList.of(browser);
  }
}
