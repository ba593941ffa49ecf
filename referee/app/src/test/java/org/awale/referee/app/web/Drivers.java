package org.awale.referee.app.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogType;

/**
 * Starts the system's browsers, without a window. Each program is named, so Selenium fetches none.
 */
final class Drivers {
  /** Starting Chromium costs more than most tests, so one that is given back is used again. */
  private static final Queue<ChromeDriver> IDLE = new ConcurrentLinkedQueue<>();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> IDLE.forEach(ChromeDriver::quit)));
  }

  private Drivers() {}

  static ChromeDriver chromium(Path downloads) {
    ChromeDriver driver = Objects.requireNonNullElseGet(IDLE.poll(), Drivers::startChromium);
    driver.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", downloads.toString()));
    return driver;
  }

  /** Leaves only a new tab, which has no history, no session storage and emulates nothing. */
  static void giveBack(ChromeDriver driver) {
    try {
      Set<String> used = driver.getWindowHandles();
      String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
      used.forEach(tab -> driver.switchTo().window(tab).close());
      driver.switchTo().window(fresh);
      driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
      driver.executeCdpCommand("Network.clearBrowserCache", Map.of());
      var unused = driver.manage().logs().get(LogType.BROWSER);
      IDLE.add(driver);
    } catch (WebDriverException broken) {
      driver.quit();
    }
  }

  private static ChromeDriver startChromium() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium", "chromium-browser", "google-chrome"))
            .addArguments(
                "--headless",
                "--window-size=1280,900",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    // axe-core takes long over a large page on a busy machine.
    options.setScriptTimeout(Duration.ofMinutes(2));
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(program("chromedriver")).build(),
        options);
  }

  /** Firefox takes the wish for no animation only as it starts. */
  static FirefoxDriver firefox(Path downloads) {
    FirefoxOptions options =
        new FirefoxOptions()
            .setBinary(program("firefox-esr", "firefox").toPath())
            .addArguments("--headless", "--width=1280", "--height=900")
            .addPreference("ui.prefersReducedMotion", 1)
            .addPreference("browser.download.folderList", 2)
            .addPreference("browser.download.dir", downloads.toString());
    return new FirefoxDriver(
        new GeckoDriverService.Builder().usingDriverExecutable(program("geckodriver")).build(),
        options);
  }

  /** Returns the first of these programs that is on the PATH. Without one, the test is skipped. */
  static File program(String... names) {
    Optional<File> found =
        Arrays.stream((System.getenv("PATH") + ":/usr/sbin").split(File.pathSeparator, -1))
            .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
            .filter(File::canExecute)
            .findFirst();
    assumeTrue(found.isPresent(), names[0] + " is not on the PATH");
    return found.orElseThrow();
  }
}
