package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WrapsDriver;
import org.openqa.selenium.interactions.Actions;

/** A student steps through a stored game. */
@Tag("full")
class ReplayIT {
  /** Plays {@link #FEN} out to a famine, with scores that no board can give. */
  private static final String BOASTER =
      """
      while read -r line; do case $line in
        uci) echo 'option name SeedsPerPit type spin default 4 min 1 max 6'
          echo 'option name GrandSlam type combo default captures var captures'
          echo uciok ;;
        isready) echo readyok ;;
        position*) position=$line ;;
        go*) case $position in
          *' Ae') echo 'info score mate 9999'; echo 'bestmove B' ;;
          *' A') echo 'info score mate -9999'; echo 'bestmove e' ;;
          *' AeB') echo 'bestmove f' ;;
          *) echo 'info score cp 987654'; echo 'bestmove A' ;;
        esac ;;
      esac; done
      """;

  private static final String FEN = "1-0-0-2-0-0-0-0-0-0-1-0-22-22-S";

  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  @AutoClose private static TournamentSite serve;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser(folder);
    Files.writeString(folder.resolve("boaster.sh"), BOASTER);
    Files.writeString(folder.resolve("start.txt"), FEN + "\n");
    Files.writeString(
        folder.resolve("pair.json"),
        """
        {"timeControl": "depth=1", "rounds": 1, "openings": "start.txt", "engines": [
          {"name": "one", "command": ["sh", "boaster.sh"]},
          {"name": "two", "command": ["sh", "boaster.sh"]}]}
        """);
    Visitor.awale(folder, "run", "pair.json", "--out", "pair");
    serve = Visitor.serve(folder.resolve("pair"));
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void theLinkFollowsAReplayThatPlays() {
    open(0);
    browser.click("[data-icon=play]");
    eventually().until(() -> !browser.texts(".moves [aria-current]").isEmpty());
    browser.script("document.querySelector('[data-icon=pause]')?.click()");
    String ply = browser.find(".moves [aria-current]").getDomAttribute("value");
    assertThat(browser.url()).endsWith("&ply=" + ply);
  }

  @Test
  void spacePlaysWhateverWasClickedAndPressesWhatTabReached() {
    open(2);
    browser.click("[data-icon=back]");
    browser.press(" ");
    browser.awaitText(".story", "The last seeds go");
    browser.find("[data-icon=play]");

    browser.press(Keys.TAB.toString().repeat(3) + Keys.HOME + " ");
    assertThat(browser.url()).endsWith("&ply=4");
  }

  @Test
  void theLastSeedsAreGathered() {
    open(3);
    assertThat(browser.seeds()).isEqualTo("0-0-1-2-0-0-0-0-0-0-0-1-22-22");
    browser.press(Keys.ARROW_RIGHT);
    browser.awaitText(".story", "The last seeds go 4 to South.");
    eventually().until(browser::seeds, ("0-".repeat(12) + "26-22")::equals);
    browser.reload();
    eventually().until(browser::seeds, ("0-".repeat(12) + "26-22")::equals);
  }

  @Test
  void noScoreIsMoreThanTheSeedsLeftCanGive() {
    open(2);
    browser.awaitText(".seat.south .detail", "+4.00 · ");
    browser.awaitText(".seat.north .detail", "loses · ");
    browser.press(Keys.ARROW_RIGHT);
    browser.awaitText(".seat.south .detail", "wins · ");
    new Actions(((WrapsDriver) browser.find(".u-over")).getWrappedDriver())
        .moveToElement(browser.find(".u-over"))
        .perform();
    browser.awaitText(".u-value", "+4");
  }

  @Test
  void aReportReplaysAndTellsItsHouseRules() throws IOException {
    Files.writeString(folder.resolve("slam.txt"), "6-0-0-0-0-0-1-0-0-0-0-0-30-35-S\n");
    Files.writeString(
        folder.resolve("house.json"),
        Files.readString(folder.resolve("pair.json"))
            .replace(
                "\"start.txt\"", "\"slam.txt\", \"rules\": \"seedsPerPit=6,grandSlam=captures\""));
    Visitor.awale(folder, "run", "house.json", "--out", "house");
    browser.open(folder.resolve("house/report.html").toUri() + "#/game?id=1-one-two&ply=1");
    browser.awaitText(".story", "captured 2 from a: a grand slam. The last seeds go 5 to South.");
    eventually().until(browser::seeds, ("0-".repeat(12) + "37-35")::equals);
    browser.click(".rules-link");
    browser.awaitText(".help", "is legal, and captures them all");
    assertThat(browser.seriousViolations()).isEmpty();
  }

  private static void open(int ply) {
    browser.open(serve.url() + "#/game?id=1-one-two&ply=" + ply);
    browser.find(".moves button");
  }
}
