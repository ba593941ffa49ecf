package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;

/** What the tests of the play page do and look at. */
final class PlayPage {
  /** South is two seeds behind with six left. B wins, and A loses. */
  static final String WON = "1-1-0-1-0-0-0-1-1-0-1-0-20-22-S";

  /** South draws with A, and loses at once with F. */
  static final String DRAWN = "1-0-0-0-0-1-1-0-0-0-2-0-20-23-S";

  private PlayPage() {}

  /** Clears what the tab keeps, so that the next test starts afresh. */
  static void forget(Browser browser) {
    browser.script(
        "if (location.protocol === 'http:') { sessionStorage.clear(); Storage.prototype.setItem = () => {} }");
  }

  static void load(Browser browser, Path file, String ogn) throws IOException {
    MoveList.of(browser);
    browser.find("#file").sendKeys(Files.writeString(file, ogn).toString());
  }

  /** Saves the game into the browser's folder, and returns the file's text. */
  static String save(Browser browser, Path downloads) throws IOException {
    Path file = downloads.resolve("game.ogn");
    Files.deleteIfExists(file);
    browser.click("#save");
    return Browser.eventually().until(() -> Files.readString(file), text -> !text.isEmpty());
  }

  /** Returns the list of moves once the page has done all that some keys ask for. */
  static MoveList press(Browser browser, CharSequence keys) {
    browser.press(keys);
    return MoveList.of(browser);
  }

  static void awaitShown(Browser browser, String pattern) {
    Browser.eventually()
        .untilAsserted(() -> assertThat(MoveList.of(browser).shown()).matches(pattern));
  }

  static boolean focused(Browser browser, String selector) {
    return Boolean.TRUE.equals(
        browser.script("return document.activeElement.matches(arguments[0])", selector));
  }

  static void analyse(Browser browser) {
    browser.click("#analyse[aria-disabled=false]");
    browser.awaitText("#analysed", "The whole game is analysed.");
  }

  static String moves(Browser browser) {
    return browser.url().replaceFirst(".*&moves=([A-Fa-f]*).*", "$1");
  }

  static void awaitMoves(Browser browser, String pattern) {
    Browser.eventually().untilAsserted(() -> assertThat(moves(browser)).matches(pattern));
  }

  /** Tells whether an element lies wholly on the screen, with nothing over its middle. */
  static boolean isOnScreen(Browser browser, String selector) {
    String script =
        "const box = arguments[0].getBoundingClientRect();"
            + "return box.top >= -1 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth";
    return Boolean.TRUE.equals(browser.script(script, browser.find(selector)))
        && browser.isInView(selector);
  }

  /** Returns the pits and the stores of a finished game, with the last seeds gathered. */
  static String seedsAsCounted(Game game) {
    return game.ending().orElseThrow() == Ending.MAJORITY
        ? game.position().toString().replaceFirst("-[SN]$", "")
        : "0-".repeat(Position.PITS) + game.score();
  }
}
