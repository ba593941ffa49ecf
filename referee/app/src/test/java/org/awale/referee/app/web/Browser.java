package org.awale.referee.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.deque.html.axecore.selenium.AxeBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.awaitility.core.ConditionFactory;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A real browser, as a person uses it. */
final class Browser implements AutoCloseable {
  /** Describing each element that passes, and sending that here, would cost more than the rules. */
  private static final String SERIOUS_VIOLATIONS =
      """
      return axe.run({resultTypes: ['violations']}).then(({passes, violations}) => {
        if (!passes.length) throw new Error('axe-core ran no rule');
        return violations.filter(rule => ['serious', 'critical'].includes(rule.impact))
            .map(rule => rule.id + ': ' + rule.nodes.slice(0, 3).map(node => node.html));
      });
      """;

  private final RemoteWebDriver driver;

  /** Takes a Chromium that shows a new tab. */
  Browser(Path downloads) {
    this(Drivers.chromium(downloads));
  }

  private Browser(RemoteWebDriver driver) {
    this.driver = driver;
  }

  /** Starts Firefox, in which nothing can be emulated and no errors can be read. */
  static Browser firefox(Path downloads) {
    return new Browser(Drivers.firefox(downloads));
  }

  static ConditionFactory eventually() {
    return await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(40))
        .atMost(Duration.ofSeconds(90))
        .ignoreExceptions();
  }

  void open(String url) {
    driver.get("about:blank");
    driver.get(url);
  }

  void reload() {
    driver.navigate().refresh();
  }

  String url() {
    return driver.getCurrentUrl();
  }

  /** Sets the wish for no animation, with which a long game takes seconds. */
  void reduceMotion(boolean reduce) {
    Map<String, String> feature =
        Map.of("name", "prefers-reduced-motion", "value", reduce ? "reduce" : "");
    devTools("Emulation.setEmulatedMedia", Map.of("features", List.of(feature)));
  }

  void phone() {
    screen(390, 844, true);
  }

  void laptop() {
    screen(1280, 800, false);
  }

  void projector() {
    screen(1920, 1080, false);
  }

  void screen(int width, int height, boolean mobile) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", mobile));
  }

  void devTools(String command, Map<String, Object> parameters) {
    ((ChromeDriver) driver).executeCdpCommand(command, parameters);
  }

  void back() {
    driver.navigate().back();
  }

  Object script(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** Returns what axe-core finds serious or critical on the page as it is now. */
  List<String> seriousViolations() {
    if (Boolean.FALSE.equals(script("return 'axe' in window"))) {
      try (InputStream axe = AxeBuilder.class.getResourceAsStream("/axe.min.js")) {
        script(new String(axe.readAllBytes(), UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return ((List<?>) script(SERIOUS_VIOLATIONS)).stream().map(String::valueOf).toList();
  }

  WebElement find(String selector) {
    return eventually().until(() -> driver.findElement(By.cssSelector(selector)), found -> true);
  }

  void click(String selector) {
    eventually().untilAsserted(() -> driver.findElement(By.cssSelector(selector)).click());
  }

  /** Clicks as the first or the second press of a double click, however long ago the first was. */
  void clickAs(int press, String selector) {
    clickAs(press, middleOf(selector));
  }

  /** Scrolls to an element, and returns the point at its middle. */
  List<?> middleOf(String selector) {
    String middle =
        "arguments[0].scrollIntoView({block: 'center'}); const box = arguments[0].getBoundingClientRect();"
            + "return [box.x + box.width / 2, box.y + box.height / 2]";
    return (List<?>) script(middle, find(selector));
  }

  void clickAs(int press, List<?> point) {
    for (String type : List.of("mousePressed", "mouseReleased")) {
      devTools(
          "Input.dispatchMouseEvent",
          Map.of(
              "type",
              type,
              "x",
              point.get(0),
              "y",
              point.get(1),
              "button",
              "left",
              "clickCount",
              press));
    }
  }

  /** Holds up every request by some time, or by none. */
  void delayRequests(int ms) {
    devTools("Network.enable", Map.of());
    devTools(
        "Network.emulateNetworkConditions",
        Map.of("offline", false, "latency", ms, "downloadThroughput", -1, "uploadThroughput", -1));
  }

  void press(CharSequence keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** A template's line breaks, with their indents, count as the one space that a reader sees. */
  List<String> texts(String selector) {
    String script =
        "return [...document.querySelectorAll(arguments[0])].map(e => e.closest('pre') ?"
            + " e.textContent : e.textContent.replace(/ *\\n\\s*/g, ' ').trim())";
    return ((List<?>) driver.executeScript(script, selector))
        .stream().map(String::valueOf).toList();
  }

  void awaitText(String selector, String text) {
    eventually().untilAsserted(() -> assertThat(String.join("\n", texts(selector))).contains(text));
  }

  /**
   * Tells whether an element is what shows at its own place, rather than scrolled out of its box.
   */
  boolean isInView(String selector) {
    String script =
        "const e = arguments[0], box = e.getBoundingClientRect();"
            + "return e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))";
    return Boolean.TRUE.equals(driver.executeScript(script, find(selector)));
  }

  /** Returns the seeds that are drawn on the first board, written as a FEN writes them. */
  String seeds() {
    return (String)
        driver.executeScript(
            "return [...document.querySelector('.board').querySelectorAll('.bowl')]"
                + ".map(bowl => bowl.childElementCount).join('-')");
  }

  /** Returns the script errors and policy violations since the last call. A refusal is no error. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .filter(message -> !message.matches(".*/api/.* - Failed to load resource.*"))
        .toList();
  }

  @Override
  public void close() {
    if (driver instanceof ChromeDriver chromium) {
      Drivers.giveBack(chromium);
    } else {
      driver.quit();
    }
  }
}
