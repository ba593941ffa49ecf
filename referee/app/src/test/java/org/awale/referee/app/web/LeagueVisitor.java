package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.starterWith;
import static org.awale.referee.app.web.Browser.eventually;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.RunningLeague;
import org.openqa.selenium.Keys;

/** What the tests of a league's pages upload, do and measure. */
final class LeagueVisitor {
  /** It plays at random, so it is hundreds of points below {@link #GREEDY}. */
  static final String RANDOM = starterWith("pass");

  static final String GREEDY =
      starterWith(
          "return max(position.legal_moves(), key=lambda move: position.play(move).stores[position.side])");

  /** Text that would leave an image in the page if it were read as markup. */
  static final String MARKUP = "<img src=x>";

  static final String BROKEN_C = "int main( { /* " + MARKUP + " */\n";

  private LeagueVisitor() {}

  static void pick(Browser browser, Path path) {
    browser.find(Files.isDirectory(path) ? "#pick-folder" : "#pick-file").sendKeys(path.toString());
  }

  /** Drags a file or a folder from the desktop onto the page. */
  static void drop(Browser browser, Path path) {
    browser.find(".drop-zone");
    Map<String, Object> data =
        Map.of("items", List.of(), "files", List.of(path.toString()), "dragOperationsMask", 1);
    for (String type : List.of("dragEnter", "dragOver", "drop")) {
      browser.devTools(
          "Input.dispatchDragEvent", Map.of("type", type, "x", 100, "y", 100, "data", data));
    }
  }

  /** Reaches a control with Tab, and presses Enter. */
  static void enter(Browser browser, String selector) {
    Visitor.tabTo(browser, selector);
    browser.press(Keys.ENTER);
  }

  /** Waits for words that a reader can see: not hidden, and not folded away. */
  static void awaitShown(Browser browser, String selector, String text) {
    eventually().untilAsserted(() -> assertThat(browser.find(selector).getText()).contains(text));
  }

  /** The keys that a date field takes depend on the system's locale, so its value is set. */
  static void typeTime(Browser browser, String place, String time) {
    browser.script("arguments[0].value = arguments[1]", browser.find(place + " [name=time]"), time);
  }

  /** Checks the page as it is now, in both themes. */
  static void assertUsable(Browser browser) {
    assertThat(Visitor.scrollsSideways(browser)).as("scrolls sideways").isFalse();
    assertThat(browser.texts("img")).as("markup from a user's text").isEmpty();
    for (String scheme : List.of("dark", "light")) {
      Visitor.theme(browser, scheme);
      // A colour that is still fading has neither theme's contrast.
      browser.script(
          "document.getAnimations().filter(a => a instanceof CSSTransition).forEach(a => a.finish())");
      assertThat(browser.seriousViolations()).as(scheme).isEmpty();
    }
  }

  static String secret(String link) {
    return link.substring(link.indexOf('#') + 1);
  }

  /** Returns the teacher's route for a student. */
  static String routeOf(RunningLeague league, String name) {
    return "api/teacher/entries/" + league.entry(name).get("id").getAsString();
  }
}
