package org.awale.referee.app.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A person plays in a real browser. */
@Tag("full")
class PlayIT {
  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  @AutoClose private static Served play;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser(folder);
    browser.reduceMotion(true);
    play = new Served(folder, "play", "--port", "0");
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
    PlayPage.forget(browser);
  }

  @Test
  void aWholeGameIsPlayedAndSaved() throws IOException {
    browser.open(play.url() + "#level=1");
    Game game = new Game(Rules.DEFAULT);
    while (!game.isOver()) {
      int plies = game.plies();
      browser.find(".pit.legal");
      browser.press(game.legalMoves().substring(0, 1));
      game = eventually().until(PlayIT::shown, now -> now.isOver() || now.plies() == plies + 2);
    }
    int most = Math.max(game.score().south(), game.score().north());
    browser.awaitText(".verdict h2", most + "–");
    assertThat(browser.seeds()).isEqualTo(PlayPage.seedsAsCounted(game));

    PlayPage.save(browser, folder);
    assertThat(InProcess.run(folder, "verify", "game.ogn").succeeded().out())
        .contains(game.score().toString());
  }

  @Test
  void aMoveIsHintedUndoneAndSurvivesAReload() {
    browser.open(play.url() + "#level=1&side=1");
    browser.click(".pit.legal");
    eventually().until(() -> shown().plies() == 3);
    browser.reload();
    browser.find(".pit.legal");
    browser.press("u");
    eventually().until(() -> shown().plies() == 1);
    browser.press("h");
    assertThat(browser.find(".pit.hint").getAccessibleName()).startsWith("North's pit");
    assertThat(browser.texts(".pv span")).isNotEmpty();
  }

  @Test
  void thePageExplainsRefusalsGrandSlamsAndEndings() {
    browser.open(play.url());
    browser.find(".pit.legal");
    browser.click("#new");
    browser.find("[name=fen]").sendKeys("4-4", Keys.ENTER);
    browser.awaitText("#refusal", "is not a FEN");
    browser.find("[name=fen]").clear();
    browser.click("[name=side] [value='-1']");
    browser.find("[name=fen]").sendKeys("0-0-0-0-1-1-2-0-0-0-0-0-21-23-S", Keys.ENTER);
    browser.click("[data-pit=A]");
    browser.awaitText(".table .problem", "pit A is empty");
    browser.click("[data-pit=F]");
    browser.awaitText(".story", "A grand slam");

    browser.open(play.url() + "#side=-1&fen=1-0-0-0-2-1-0-0-0-0-0-0-22-22-S&moves=EaF");
    browser.awaitText(".verdict", "South wins 25–23 The board has 3 seeds or fewer");
  }

  @Test
  void aLoadedGameIsAnalysed() throws IOException {
    // With E, South lets North take five seeds for nothing, and loses a won game.
    String ogn =
        "\uFEFF[South \"<b>Ama</b>\"]\r\n[FEN \"1-2-0-0-1-2-1-2-3-0-0-2-19-15-S\"]\r\n\r\n1. E f *\r\n";
    Path file = Files.writeString(folder.resolve("lesson.ogn"), ogn);
    browser.open(play.url());
    browser.find(".pit.legal");
    browser.find("#file").sendKeys(file.toString());
    browser.awaitText(".seat.south .name", "<b>Ama</b>");
    browser.click("#analyse");
    // The list is drawn again as each move is analysed.
    Browser.eventually()
        .untilAsserted(
            () ->
                assertThat(browser.find(".moves .south.blunder").getDomAttribute("title"))
                    .matches("Blunder: .*from .* to .*\\. [ABF] was better\\."));
  }

  @Test
  void aLoadedGameKeepsItsEnding() throws IOException {
    browser.open(play.url());
    browser.find(".pit.legal");
    Path limited = Files.writeString(folder.resolve("short.ogn"), "[MaxPlies \"1\"] 1. F 20-28");
    browser.find("#file").sendKeys(limited.toString());
    browser.awaitText(".verdict", "North wins 28–20");

    String ogn = "[Termination \"time\"] [Winner \"north\"] 1. F f *";
    browser.find("#file").sendKeys(Files.writeString(folder.resolve("late.ogn"), ogn).toString());
    browser.awaitText(".verdict", "North wins by forfeit");
    browser.reload();
    browser.awaitText(".verdict", "North wins by forfeit");

    assertThat(PlayPage.press(browser, "a").shown()).matches("FfA[a-f]");
    assertThat(browser.texts(".verdict")).isEmpty();
    assertThat(PlayPage.save(browser, folder))
        .contains("[Termination \"time\"]", "[Winner \"north\"]", "1. F f (1... f 2. A");
  }

  @Test
  void aGameThatPlaysOnPast25SeedsLoadsAndShowsWhereItWasDecided() throws IOException {
    String fen = "2-0-0-0-0-1-1-0-3-0-0-0-23-18-S";
    String ogn = "[South \"Ama\"] [FEN \"" + fen + "\"] 1. F+2 c *";
    browser.open(play.url());
    browser.find(".pit.legal");
    browser.find("#file").sendKeys(Files.writeString(folder.resolve("on.ogn"), ogn).toString());
    browser.awaitText(".decided", "decided at ply 1 (F), when Ama had 25 seeds");
    browser.click("#decided");
    browser.awaitText(".fen", "2-0-0-0-0-0-0-0-3-0-0-0-25-18-N");

    browser.open(play.url() + "#side=-1&fen=" + fen + "&moves=FcA");
    browser.awaitText(".decided", "decided at ply 1 (F), when South had 25 seeds");
  }

  @Test
  void theEngineAnswersInALoadedGameAndNobodyIsCreditedWithOthersMoves() throws IOException {
    browser.open(play.url() + "#level=1");
    PlayPage.load(browser, folder.resolve("half.ogn"), "[South \"Ama\"] [North \"Kofi\"] 1. F *");
    browser.awaitText(".seat.north", "Kofi North Your move");
    browser.click(".legal[data-pit=a]");
    PlayPage.awaitShown(browser, "Fa[A-F]");
    assertThat(browser.texts(".seat.north .name")).containsExactly("You");
    browser.click("#main-game");
    browser.awaitText(".seat.north", "Kofi");
  }

  @Test
  void aSavedGameGoesOnWithTheSameSides() throws IOException {
    browser.open(play.url() + "#level=1&side=1&moves=F");
    String ogn = PlayPage.save(browser, folder);
    assertThat(ogn).contains("[North \"Player\"]", "1. F");

    browser.open(play.url() + "#level=1");
    PlayPage.load(browser, folder.resolve("again.ogn"), ogn.replace("1. F", "1. F a"));
    PlayPage.awaitMoves(browser, "Fa[A-F]");
    browser.awaitText(".seat.north", "You North Your move");
  }

  @Test
  void theLastSeedsAreGathered() {
    browser.open(play.url() + "#fen=3-1-1-0-0-0-0-0-0-0-0-0-20-23-S");
    browser.awaitText(".verdict h2", "You win 25–23");
    assertThat(browser.seeds()).isEqualTo("0-".repeat(12) + "25-23");
    assertThat(browser.texts(".story")).containsExactly("The last seeds go 5 to South.");
  }

  @Test
  void theRulesNameEveryEndingAndAForcedFeedIsExplainedBeforeTheClick() {
    browser.open(play.url() + "#fen=1-0-0-0-2-1-0-0-0-0-0-0-22-22-S");
    browser.awaitText(".story", "North's row is empty, so you must feed it: play E or F.");
    browser.click("#help");
    String rules = browser.find(".help").getText().toLowerCase(Locale.ROOT);
    assertThat(Ending.values())
        .allSatisfy(ending -> assertThat(rules).contains(ending.label().replace('-', ' ') + ":"));
  }

  @Test
  void theKeysWorkWhileTheLevelListHasTheFocus() {
    browser.open(play.url() + "#level=1&side=-1");
    browser.find(".pit.legal");
    browser.find("#level").sendKeys(Keys.ARROW_DOWN, "c");
    PlayPage.awaitMoves(browser, "C");
    browser.press(Keys.ARROW_LEFT);
    browser.awaitText(".story", "The starting position.");
    assertThat(browser.url()).endsWith("level=2");
  }

  @Test
  void aDigitInTheLevelListChoosesALevelAndSowsNothing() {
    browser.open(play.url());
    browser.find("#level").sendKeys("1");
    assertThat(MoveList.of(browser).lines()).isEmpty();
    assertThat(browser.url()).endsWith("level=1");
  }

  @Test
  void newGameForgetsTheOldFen() {
    browser.open(play.url());
    browser.find(".pit.legal");
    browser.click("#new");
    browser.find("[name=fen]").sendKeys(PlayPage.DRAWN, Keys.ENTER);
    browser.awaitText(".fen", PlayPage.DRAWN);
    browser.click("#new");
    browser.click("#start");
    browser.awaitText(".fen", Position.STARTPOS.toString());
  }

  @Test
  void houseRulesAreChosenToldAndKept() {
    browser.open(play.url());
    browser.find(".pit.legal");
    browser.click("#new");
    assertThat(browser.find("[name=seedsPerPit]").isDisplayed()).isFalse();
    browser.click("[name=rules] [value=awari]");
    browser.click("#new-game summary");
    browser.click("[name=seedsPerPit] :last-child");
    assertThat(browser.seriousViolations()).isEmpty();
    browser.click("#start");
    browser.awaitText("#rules-in-use", "awari rules, 6 seeds a pit");
    browser.reload();
    browser.click(".legal[data-pit=A]");
    PlayPage.awaitMoves(browser, "A[a-f]");
    assertThat(Stream.of(browser.seeds().split("-")).mapToInt(Integer::parseInt).sum())
        .isEqualTo(72);
    browser.click("#help");
    browser.awaitText(".help", "legal only when no other move is");
    browser.awaitText(".help", "a majority of 37");
  }

  @Test
  void movesAndPitsHaveSpokenLabels() {
    browser.open(play.url() + "#side=-1&fen=2-0-0-0-0-1-1-0-3-0-0-0-21-20-S&moves=Fc");
    assertThat(browser.find(".moves .south").getAccessibleName())
        .isEqualTo("1. South F+2, captures 2");
    assertThat(browser.find(".moves .north").getAccessibleName()).isEqualTo("1. North c");
    assertThat(browser.find("[data-pit=A]").getAccessibleName())
        .isEqualTo("South's pit A: 2 seeds");
    browser.press(Keys.ARROW_LEFT);
    browser.awaitText(".story[role=status]", "South sowed 1 seed from F and captured 2 from a.");
  }

  @Test
  void aFileThatIsNotUtf8IsRefusedByName() throws IOException {
    Path file = Files.writeString(folder.resolve("old.ogn"), "[South \"Zoé\"] 1. F *", ISO_8859_1);
    browser.open(play.url());
    browser.find(".pit.legal");
    browser.find("#file").sendKeys(file.toString());
    browser.awaitText(".table .problem", "old.ogn is not UTF-8");
  }

  @Test
  void anEngineThatCannotStartIsReportedAtOnce() throws IOException {
    try (Served missing = new Served(folder, "play", "./missing", "--port", "0")) {
      assertThat(missing.exitStatus()).isEqualTo(2);
      assertThat(missing.output()).contains("missing").doesNotContain("http://", "Exception");
    }
  }

  private static Game shown() {
    String moves = browser.url().replaceFirst(".*&moves=([A-Fa-f]*).*", "$1");
    return new Game(Rules.DEFAULT).play(moves);
  }
}
