package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.deque.html.axecore.results.CheckedNode;
import com.deque.html.axecore.results.Results;
import com.deque.html.axecore.selenium.AxeBuilder;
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
  private final RemoteWebDriver driver;

  /** Starts Chromium. */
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

  private void screen(int width, int height, boolean mobile) {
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
  @SuppressWarnings("deprecation")
  List<String> seriousViolations() {
    // The other mode opens a window, and gives that a second.
    Results results = new AxeBuilder().setLegacyMode(true).analyze(driver);
    assertThat(results.getPasses()).as("the rules that axe-core ran").isNotEmpty();
    return results.getViolations().stream()
        .filter(rule -> List.of("serious", "critical").contains(rule.getImpact()))
        .map(
            rule ->
                rule.getId()
                    + ": "
                    + rule.getNodes().stream().limit(3).map(CheckedNode::getHtml).toList())
        .toList();
  }

  WebElement find(String selector) {
    return eventually().until(() -> driver.findElement(By.cssSelector(selector)), found -> true);
  }

  void click(String selector) {
    eventually().untilAsserted(() -> driver.findElement(By.cssSelector(selector)).click());
  }

  void press(CharSequence keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  List<String> texts(String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)";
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
    driver.quit();
  }
}
