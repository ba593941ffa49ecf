package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;
import static org.awale.referee.app.web.PlayPage.DRAWN;
import static org.awale.referee.app.web.PlayPage.WON;
import static org.awale.referee.app.web.PlayPage.analyse;
import static org.awale.referee.app.web.PlayPage.awaitMoves;
import static org.awale.referee.app.web.PlayPage.awaitShown;
import static org.awale.referee.app.web.PlayPage.focused;
import static org.awale.referee.app.web.PlayPage.isOnScreen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** A player finds their worst move, and tries it again. */
@Tag("full")
class PlayAnalysisIT {
  /**
   * Has odds for each position of {@link #GAME}, by which each of South's moves is bad. With
   * anything else on the board, it scores nonsense or dies.
   */
  private static final String SCRIPTED =
      """
      say() { echo "info depth 1 score cp 0 ${odds:+wdl $2} pv $1"; echo "bestmove $1"; }
      while read -r line; do case $line in
        uci) echo 'id name Toy'; echo 'option name UCI_ShowWDL type check default false'; echo uciok ;;
        'setoption name UCI_ShowWDL value true') odds=1 ;;
        isready) echo readyok ;;
        position*) position=$line ;;
        go*) case $position in
          *startpos) say F '500 0 500' ;;
          *' A') say a '620 0 380' ;;
          *' Aa') say F '800 100 100' ;;
          *' AaB') say b '900 0 100' ;;
          *' AaBb') say F '600 0 400' ;;
          *' AaBbC') say c '650 0 350' ;;
          *' AaBbCc') say F '350 0 650' ;;
          *' AaF') say b '500 0 500' ;;
          *' E') say A '500 0 500' ;;
          *' C') exit 0 ;;
          *' B') { seq 400; echo 'java.lang.StackOverflowError'; seq 40 | sed 's/^/  at search:/'; } >&2; exit 1 ;;
          *fen*' D') echo 'info score cp 200 proved pv e'; echo 'bestmove e' ;;
          *fen*) echo 'info score cp 987654 pv B'; echo 'bestmove B' ;;
          *) if rm repaired 2>/dev/null; then say a '500 0 500'; else echo '<b>no table</b>' >&2; exit 3; fi ;;
        esac ;;
      esac; done
      """;

  private static final String GAME = "#side=0&moves=AaBbCc";

  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  @AutoClose private static Served awale;
  @AutoClose private static Served toy;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser(folder);
    Files.writeString(folder.resolve("toy.sh"), SCRIPTED);
    awale = new Served(folder, "play", "--port", "0");
    toy = new Served(folder, "play", "sh toy.sh", "--port", "0");
  }

  @BeforeEach
  void useALaptop() {
    browser.laptop();
    browser.reduceMotion(true);
  }

  @AfterEach
  void noScriptFailed() {
    PlayPage.forget(browser);
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void aMoveCostsChancesAndNoFigureIsBeyondTheSeedsLeft() {
    browser.open(awale.url() + "#side=-1&fen=" + WON + "&moves=A");
    analyse(browser);
    // Whether the engine proves these results in its time depends on the machine.
    assertThat(browser.texts(".worst li").get(0))
        .matches("1\\. A\\?\\? (a win|9.%) → (a loss|.%) Best: B South");
    assertThat(browser.texts(".line strong").get(0))
        .matches("North (wins( in [0-9]+)?|\\+[0-8]\\...)");
  }

  @Test
  void aProvedResultIsShownAsAResult() {
    browser.open(toy.url() + "#side=-1&fen=" + WON + "&moves=D");
    analyse(browser);
    browser.awaitText(".worst", "99% → a loss");
    assertThat(browser.texts(".line strong")).containsExactly("North wins");
  }

  @Test
  void aScoreIsCutToWhatTheSeedsLeftCanGive() {
    browser.open(toy.url() + "#fen=" + WON);
    analyse(browser);
    assertThat(browser.texts(".line .standing").get(0)).isEqualTo("South +4.00 99% chances");
  }

  @Test
  void aMoveThatLosesAtOnceIsMarkedAndCanBeTriedAgain() {
    browser.open(awale.url() + "#fen=" + DRAWN);
    browser.click(".legal[data-pit=F]");
    browser.find(".verdict");
    analyse(browser);
    browser.awaitText(".story", "to a loss. A was better.");
    assertThat(browser.texts(".moves .blunder")).containsExactly("F+2??");
    browser.click("#resume");
    awaitShown(browser, "");
    browser.find(".legal[data-pit=A]");
  }

  @Test
  void theWorstMovesAreRankedByTheEnginesOddsAndEachIsAClickAway() {
    browser.open(toy.url() + GAME);
    analyse(browser);
    assertThat(browser.texts(".worst li"))
        .containsExactly(
            "2. B?? 85% → 10% Best: F", "3. C? 60% → 35% Best: F", "1. A?! 50% → 38% Best: F");
    assertThat(browser.texts(".tally tbody tr"))
        .containsExactly("Blunders ??10", "Mistakes ?10", "Inaccuracies ?!10");
    browser.click(".worst li:nth-child(2) button");
    browser.awaitText(".story", "Mistake: winning chances went from 60% to 35%. F was better.");
    assertThat(browser.find(".moves [aria-current]").getAccessibleName())
        .isEqualTo("3. South C?, mistake");
    assertThat(browser.find(".pit.better").getDomAttribute("data-pit")).isEqualTo("F");
  }

  @Test
  void aBlunderIsTakenBackOnTheSameSideAndTheGameCanBeHadBack() {
    browser.open(toy.url() + GAME);
    analyse(browser);
    browser.click(".worst button");
    browser.awaitText("#resume", "Try again");
    browser.click("#resume");
    awaitShown(browser, "Aa");
    browser.awaitText(".seat.south", "You South Your move");
    browser.click(".legal[data-pit=F]");
    awaitShown(browser, "AaFb");

    browser.reload();
    browser.click("#main-game[aria-disabled=false]");
    awaitShown(browser, "AaBbCc");
    assertThat(browser.texts(".worst li")).hasSize(3);
    browser.click(".variation button:last-of-type");
    awaitShown(browser, "AaFb");
  }

  @Test
  void aVariationLeadsBackToItsOwnGameAfterAnotherWasPlayed() {
    browser.open(toy.url() + GAME);
    browser.click(".moves button");
    browser.click("#resume");
    awaitShown(browser, "Aa");
    browser.click(".legal[data-pit=F]");
    awaitShown(browser, "AaFb");
    browser.script("location.hash = '#side=0&moves=AaFbCc'");
    browser.awaitText(".earlier li:first-child", "6 moves · 2 more in variations");
    browser.click(".earlier button");
    awaitShown(browser, "AaFb");
    browser.click("#main-game[aria-disabled=false]");
    awaitShown(browser, "AaBbCc");
  }

  @Test
  void aLoadedGamesLongNamesCanBeToldApart() throws IOException {
    browser.phone();
    browser.open(toy.url());
    String ogn = "[South \"%s\"] [North \"%s\"] 1. A a *";
    PlayPage.load(
        browser,
        folder.resolve("long.ogn"),
        ogn.formatted(ClassResults.name(1), ClassResults.name(2)));
    awaitMoves(browser, "Aa");
    analyse(browser);
    assertThat(List.of(".seat", ".tally"))
        .allSatisfy(
            place ->
                assertThat(Visitor.legibleNames(browser, place))
                    .map(name -> name.replaceAll("\\D", ""))
                    .containsExactlyInAnyOrder("1", "2"));
  }

  @Test
  void playingOnFromOnesOwnMoveKeepsOnesSide() {
    browser.open(toy.url() + GAME);
    browser.click(".moves button");
    browser.click("#resume");
    awaitShown(browser, "Aa");
    browser.awaitText(".seat.south", "You South Your move");
  }

  @Test
  void undoAndNewGameLeaveAWayBack() {
    browser.open(toy.url() + GAME);
    browser.click("#undo[aria-disabled=false]");
    awaitMoves(browser, "AaBb");
    browser.click("#new");
    browser.click("#start");
    awaitMoves(browser, "");
    assertThat(browser.texts(".earlier li"))
        .containsExactly("You – Toy 4 moves · 2 more in variations · unfinished");
    browser.click(".earlier button");
    browser.click(".variation button:last-of-type");
    awaitShown(browser, "AaBbCc");
  }

  @Test
  void aHintKeepsTheMarks() {
    browser.open(toy.url() + GAME);
    analyse(browser);
    List<String> marked = browser.texts(".moves button");
    browser.click(".worst button");
    browser.click("#hint");
    browser.awaitText(".story", "Toy would play b.");
    assertThat(browser.texts(".moves button")).isEqualTo(marked).contains("B??");
  }

  @Test
  void aReloadKeepsTheAnalysisTheNamesAndThePlace() throws IOException {
    browser.open(toy.url());
    PlayPage.load(
        browser, folder.resolve("a.ogn"), "[South \"Ama\"] [North \"Kofi\"] 1. A a 2. B b *");
    awaitMoves(browser, "AaBb");
    analyse(browser);
    browser.click(".worst button");
    List<String> before = browser.texts(".worst li, .story, .seat .name");
    browser.reload();
    eventually()
        .untilAsserted(
            () ->
                assertThat(browser.texts(".worst li, .story, .seat .name"))
                    .isEqualTo(before)
                    .contains("Ama", "Kofi"));
  }

  @Test
  void aFailedEngineSaysSoWithItsStderrAndCanBeAskedAgain() throws IOException {
    browser.open(toy.url());
    browser.click(".legal[data-pit=D]");
    browser.awaitText("#failure", "Toy failed. It exited with status 3");
    assertThat(browser.texts(".seat.north .detail")).containsExactly("Failed");
    assertThat(browser.find(".stderr").getText()).endsWith("<b>no table</b>");
    assertThat(toy.output()).contains("<b>no table</b>");

    PlayPage.save(browser, folder);
    browser.awaitText("#failure", "Toy failed");

    Files.createFile(folder.resolve("repaired"));
    browser.click("#retry");
    awaitMoves(browser, "Da");
    assertThat(browser.texts("#failure, .stderr")).isEmpty();
    assertThat(focused(browser, "main")).isTrue();
  }

  @Test
  void anIllegalMoveHasItsReasonAndACrashItsLastLines() {
    browser.open(toy.url() + "#moves=E");
    browser.awaitText("#failure", "but pit A is in the other row, and North is to move.");

    browser.open(toy.url() + "#moves=C");
    browser.awaitText("#failure", "the last lines sent show where it stopped");
    assertThat(browser.find(".last-lines").getText())
        .endsWith("> position startpos moves C\n> go depth 4 movetime 1000");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theExceptionOfALongStderrIsOnTheScreen(boolean phone) {
    if (phone) {
      browser.screen(375, 553, true);
    }
    browser.open(toy.url());
    browser.click(".legal[data-pit=B]");
    browser.awaitText(".exception", "java.lang.StackOverflowError");
    assertThat(isOnScreen(browser, ".exception")).isTrue();
    String hiddenBelow =
        "return arguments[0].getBoundingClientRect().bottom - arguments[0].parentElement.getBoundingClientRect().bottom";
    assertThat(((Number) browser.script(hiddenBelow, browser.find(".stderr"))).doubleValue())
        .isLessThan(1);
  }

  @Test
  void yourOwnSavedGameRanksOnlyYourMovesAndOtherPeoplesGameSaysWhose() throws IOException {
    browser.open(toy.url() + "#side=1&moves=AaBbCc&maxPlies=6");
    String ogn = PlayPage.save(browser, folder);
    browser.open(toy.url());
    PlayPage.load(browser, folder.resolve("own.ogn"), ogn);
    awaitMoves(browser, "AaBbCc");
    analyse(browser);
    assertThat(browser.texts(".moves .south.blunder")).containsExactly("B??");
    assertThat(browser.texts(".worst li")).noneMatch(move -> move.contains("B??"));
    assertThat(browser.texts(".tally thead th")).containsExactly("Toy", "You");

    PlayPage.load(
        browser, folder.resolve("others.ogn"), ogn.replace("Toy", "Ama").replace("Player", "Kofi"));
    browser.awaitText(".seat.south", "Ama");
    analyse(browser);
    assertThat(browser.texts(".worst li")).contains("2. B?? 85% → 10% Best: F Ama");
  }

  /**
   * The release e443de8 left this in a tab: a variation, its analysed game, and a loaded forfeit.
   */
  @Test
  void whatTheFirstFormatLeftInATabOpensWhole() throws IOException {
    openTab("tab-1.json", "awale play / Toy", "AaFb");
    assertThat(MoveList.of(browser).shown()).isEqualTo("AaF");
    assertThat(browser.texts(".moves .inaccuracy")).containsExactly("A?!");
    assertThat(browser.texts(".earlier li"))
        .containsExactly(
            "You – Toy 6 moves · unfinished", "Ama – Kofi 2 moves · Kofi wins by forfeit");
    browser.reload();
    browser.click(".earlier button");
    awaitShown(browser, "AaBbCc");
    assertThat(browser.texts(".worst li")).hasSize(3);
    browser.click(".earlier li:last-child button");
    browser.awaitText(".verdict", "Kofi wins by forfeit");
    browser.awaitText("#rules-in-use", "abapa rules, played out");
  }

  @Test
  void whatTheSecondFormatLeftInATabOpensWhole() throws IOException {
    openTab("tab-2.json", "awale play /", "AaBbCc");
    assertThat(MoveList.of(browser).shown()).isEqualTo("AaFb");
    assertThat(PlayPage.press(browser, "g").shown()).isEqualTo("AaBbCc");
    assertThat(browser.texts(".worst li")).hasSize(3);
    assertThat(browser.texts(".earlier li"))
        .containsExactly("Ama – Kofi 2 moves · Kofi wins by forfeit");
  }

  private static void openTab(String fixture, String key, String moves) throws IOException {
    browser.open(toy.url() + "#moves=" + moves);
    MoveList.of(browser);
    browser.script(
        "sessionStorage.clear(); sessionStorage.setItem(arguments[0], arguments[1]); Storage.prototype.setItem = () => {}",
        key,
        Files.readString(Path.of("../fixtures/play", fixture)));
    browser.reload();
  }

  @ParameterizedTest
  @CsvSource({"375, 553", "390, 844", "667, 331", "844, 390"})
  void onAnyPhoneTheControlsTheResultAndTheAnalysisAreOnTheScreen(int width, int height) {
    browser.screen(width, height, true);
    browser.open(awale.url() + "#fen=" + DRAWN);
    List<String> table =
        List.of(
            ".board", "#analyse", "#resume", "#main-game", "#undo", "#hint", "[data-icon=last]");
    MoveList.of(browser);
    assertThat(table).allMatch(part -> isOnScreen(browser, part));
    PlayPage.press(browser, "f");
    assertThat(isOnScreen(browser, ".verdict")).isTrue();
    assertThat(table).allMatch(part -> isOnScreen(browser, part));

    analyse(browser);
    assertThat(List.of("#analysed", ".worst button")).allMatch(part -> isOnScreen(browser, part));
    browser.click(".worst button");
    PlayPage.press(browser, "pa");
    assertThat(List.of(".board", ".variation-tag")).allMatch(part -> isOnScreen(browser, part));
    assertThat(browser.script("return document.documentElement.scrollWidth"))
        .isEqualTo((long) width);
  }

  @Test
  void onAPhoneTheControlsStayWhereTheyAre() {
    browser.phone();
    browser.open(toy.url() + GAME);
    browser.find(".pit.legal");
    String places =
        "return [...document.querySelectorAll('.controls button')].map(e => e.getBoundingClientRect())"
            + ".map(box => [box.x, box.y + scrollY, box.width].join()).join(' ')";
    Object before = browser.script(places);
    analyse(browser);
    for (int ply = 6; ply > 0; ply--) {
      browser.click("[data-icon=back]");
      assertThat(browser.script(places)).isEqualTo(before);
    }
    assertThat(PlayPage.moves(browser)).isEqualTo("AaBbCc");
  }

  @Test
  void onAPhoneTheResultTheRulesAndTheAnalysedBoardAreOnTheScreen() {
    browser.phone();
    browser.open(awale.url() + "#fen=" + DRAWN);
    browser.click(".legal[data-pit=F]");
    assertThat(isOnScreen(browser, ".verdict")).isTrue();
    assertThat(isOnScreen(browser, "#help")).isTrue();
    browser.click("#help");
    assertThat(isOnScreen(browser, "#help-title")).isTrue();
    browser.click("#close-help");
    analyse(browser);
    browser.click(".worst button");
    browser.script("arguments[0].scrollIntoView({block: 'end'})", browser.find(".fen"));
    browser.click(".moves button");
    assertThat(isOnScreen(browser, ".board")).isTrue();
    assertThat(isOnScreen(browser, ".moves")).isTrue();
    assertThat(browser.script("return document.documentElement.scrollWidth")).isEqualTo(390L);
    browser.click("#resume");
    awaitShown(browser, "");
  }

  @Test
  void theMainPathWorksByKeyboardAlone() {
    browser.open(awale.url());
    browser.find(".pit.legal");
    browser.press("n");
    browser.press(Keys.TAB.toString().repeat(3) + DRAWN + Keys.ENTER);
    browser.awaitText(".fen", DRAWN);
    browser.reload();
    browser.find(".pit.legal");
    browser.press("f");
    browser.find(".verdict");
    browser.press(Keys.TAB.toString() + Keys.ENTER);
    assertThat(browser.script("return document.activeElement.id")).isEqualTo("analyse");
    browser.press(Keys.ENTER);
    browser.awaitText(".story", "A was better.");
    browser.press("p");
    awaitShown(browser, "");
    browser.press("a");
    awaitShown(browser, "A[a-f]");
    browser.press("g");
    awaitShown(browser, "F");
  }

  @Test
  void theMainPathWorksInFirefox() throws IOException {
    Path downloads = Files.createDirectory(folder.resolve("firefox"));
    try (Browser firefox = Browser.firefox(downloads)) {
      firefox.open(awale.url() + "#fen=" + DRAWN);
      firefox.click(".legal[data-pit=F]");
      firefox.awaitText(".verdict h2", "wins 25–23");
      analyse(firefox);
      firefox.reload();
      firefox.click(".worst button");
      firefox.click("#resume");
      firefox.click(".legal[data-pit=A]");
      awaitShown(firefox, "A[a-f]");
      firefox.click("#save");
      eventually()
          .untilAsserted(
              () ->
                  assertThat(downloads.resolve("game.ogn"))
                      .content()
                      .contains(DRAWN, "1. F+2 (1. A"));
    }
  }

  @ParameterizedTest
  @CsvSource({"light, false", "dark, true"})
  void noStateHasASeriousViolation(String scheme, boolean phone) {
    browser.devTools(
        "Emulation.setEmulatedMedia",
        Map.of(
            "features",
            List.of(
                Map.of("name", "prefers-color-scheme", "value", scheme),
                Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
    if (phone) {
      browser.phone();
    }
    browser.open(toy.url() + GAME);
    browser.find(".pit.legal");
    assertThat(browser.seriousViolations()).as("a game").isEmpty();
    browser.click("#help");
    assertThat(browser.seriousViolations()).as("the rules").isEmpty();
    browser.click("#close-help");
    browser.click("#new");
    browser.find("[name=fen]").sendKeys("4-4", Keys.ENTER);
    browser.awaitText("#refusal", "is not a FEN");
    assertThat(browser.seriousViolations()).as("a refused new game").isEmpty();
    browser.click("#cancel");
    analyse(browser);
    browser.click(".worst button");
    assertThat(browser.seriousViolations()).as("an analysis").isEmpty();
    browser.click("#resume");
    awaitShown(browser, "Aa");
    browser.click(".legal[data-pit=D]");
    browser.awaitText(".stderr", "no table");
    assertThat(browser.seriousViolations()).as("a failure in a variation").isEmpty();
    browser.open(toy.url() + "#side=-1&moves=AaBbCc&maxPlies=6");
    browser.find(".verdict");
    assertThat(browser.seriousViolations()).as("a result").isEmpty();
  }
}
