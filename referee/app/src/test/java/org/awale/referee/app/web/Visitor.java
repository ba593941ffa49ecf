package org.awale.referee.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;

import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.InProcess;
import org.openqa.selenium.Keys;

/** What the tests of a tournament's pages do and measure, beyond {@link Browser}. */
final class Visitor {
  private static final int MOST_TABS = 60;

  /** The characters that lie within their part's box, and not under its ellipsis. */
  private static final String LEGIBLE =
      """
      return [...document.querySelectorAll(arguments[0] + ' .name-parts')].map(name =>
        [...name.children].map(part => {
          const em = parseFloat(getComputedStyle(part).fontSize);
          const cut = getComputedStyle(part).display !== 'inline' && part.scrollWidth > part.clientWidth;
          const edge = Math.min(part.getBoundingClientRect().right - (cut ? em : 0), name.getBoundingClientRect().right);
          return [...part.textContent].filter((_, i) => {
            const range = new Range();
            range.setStart(part.lastChild, i);
            range.setEnd(part.lastChild, i + 1);
            return range.getBoundingClientRect().right <= edge + 1;
          }).join('') + (cut ? '…' : '');
        }).join(''));
      """;

  private Visitor() {}

  static String encoded(String name) {
    return URLEncoder.encode(name, UTF_8);
  }

  static void awaitCount(Browser browser, String selector, int count) {
    eventually().untilAsserted(() -> assertThat(browser.texts(selector)).hasSize(count));
  }

  /** Returns the names under some elements as a reader sees them, cut to fit. */
  static List<String> legibleNames(Browser browser, String selector) {
    browser.find(selector + " .name-parts");
    return ((List<?>) browser.script(LEGIBLE, selector)).stream().map(String::valueOf).toList();
  }

  /** Presses Tab until the focus is on an element. */
  static void tabTo(Browser browser, String selector) {
    browser.find(selector);
    for (int tabs = 0; !hasFocus(browser, selector); tabs++) {
      assertThat(tabs).as("Tabs on the way to " + selector).isLessThan(MOST_TABS);
      browser.press(Keys.TAB);
    }
  }

  static boolean hasFocus(Browser browser, String selector) {
    return Boolean.TRUE.equals(
        browser.script("return document.activeElement.matches(arguments[0])", selector));
  }

  static boolean scrollsSideways(Browser browser) {
    return Boolean.TRUE.equals(
        browser.script(
            "return document.documentElement.scrollWidth > document.documentElement.clientWidth"));
  }

  static void theme(Browser browser, String scheme) {
    browser.devTools(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  /** Serves a results folder from this JVM, as {@code awale serve} does from its own. */
  static TournamentSite serve(Path results) {
    return TournamentSite.ofResults(results, "0", System.err::println);
  }

  static void awale(Path folder, String... arguments) {
    InProcess.run(folder, arguments).succeeded();
  }
}
