package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;
import static org.awale.referee.app.web.PlayPage.awaitMoves;
import static org.awale.referee.app.web.PlayPage.focused;
import static org.awale.referee.app.web.PlayPage.press;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** A game on the play page is a tree of moves. */
@Tag("full")
class PlayVariationsIT {
  private static final String NESTED = "1. A a 2. B (2. F b (2... c 3. A) 3. C) (2. D) 2... b *";

  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  @AutoClose private static Served play;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser(folder);
    browser.laptop();
    browser.reduceMotion(true);
    play = new Served(folder, "play", "builtin:greedy", "--port", "0");
  }

  @AfterEach
  void noScriptFailed() {
    PlayPage.forget(browser);
    assertThat(browser.errors()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "2, 1"})
  void aRandomWalkLosesNoMoveAndAlwaysFindsTheWayBack(long seed, int side) throws IOException {
    open("#maxPlies=8&side=" + side);
    PlayWalk walk = new PlayWalk(browser, folder, side, 8, seed);
    for (int step = 0; step < 120; step++) {
      walk.step();
    }
    assertThat(walk.untriedActions()).isEmpty();
  }

  @Test
  void backToGameGivesTheGameThatWasFinishedAndNotTheLineThatWasUndone() {
    open("#maxPlies=4");
    String undone = press(browser, "f").game();
    assertThat(press(browser, "u").lines()).containsExactly("F", undone);
    press(browser, "a");
    String finished = press(browser, "b").game();
    assertThat(finished).matches("A.B.");
    press(browser, "r");

    press(browser, Keys.HOME + "p");
    assertThat(press(browser, "f").shown()).startsWith("F");
    browser.awaitText(".story", "Variation 1. F");
    MoveList back = press(browser, "g");

    assertThat(List.of(back.shown(), back.game(), PlayPage.moves(browser))).containsOnly(finished);
    assertThat(back.lines()).contains(undone);
    assertThat(browser.texts(".variation-tag, .earlier li")).isEmpty();
    assertThat(browser.texts(".verdict")).hasSize(1);
  }

  @Test
  void aResumedGameIsOneGameAndNotItsSavedFragment() throws IOException {
    open("#side=1");
    String ogn = PlayPage.save(browser, folder);
    open("");
    PlayPage.load(browser, folder.resolve("resumed.ogn"), ogn);
    awaitMoves(browser, "[A-F]");
    String resumed = press(browser, "a").game();
    press(browser, Keys.HOME.toString() + Keys.ARROW_RIGHT);
    assertThat(press(browser, "b").variation()).matches(".b");

    assertThat(press(browser, "g").shown()).isEqualTo(resumed).hasSize(3);
  }

  @Test
  void noNumberOfVariationsPushesTheGameOut() {
    open("#side=-1&moves=AaBbCcDd");
    Game game = new Game(Rules.DEFAULT);
    press(browser, Keys.HOME);
    for (char played : "AaBbCcDd".toCharArray()) {
      for (String pit : game.legalMoves().toLowerCase(Locale.ROOT).split("", 0)) {
        press(browser, pit);
        browser.press(Keys.ARROW_LEFT);
      }
      browser.press(Keys.ARROW_RIGHT);
      game = game.play(played);
    }
    assertThat(browser.texts(".variation")).hasSizeGreaterThan(30);
    assertThat(press(browser, "v").variation()).isNotEmpty();
    assertThat(press(browser, "g").shown()).isEqualTo("AaBbCcDd");
  }

  @Test
  void nestedVariationsAreLoadedListedAndSaved() throws IOException {
    load(NESTED);
    assertThat(MoveList.of(browser).lines())
        .containsExactly("A", "Aa", "AaB", "AaF", "AaFb", "AaFc", "AaFcA", "AaFbC", "AaD", "AaBb");
    browser.click(".variation .variation button");
    browser.awaitText(".story", "Variation 2… c");
    browser.awaitText(".fen", new Game(Rules.DEFAULT).play("AaFc").position().toString());
    assertThat(browser.seriousViolations()).isEmpty();

    assertThat(PlayPage.save(browser, folder))
        .contains(NESTED, "[South \"Ama\"]", "[North \"Kofi\"]");
    assertThat(InProcess.run(folder, "verify", "game.ogn").succeeded().out())
        .contains("unfinished");
  }

  @Test
  void theKeyboardReachesEveryVariationAndTheFocusFollows() throws IOException {
    load("Player", "Player", NESTED);
    browser.click(".moves button");
    browser.press(Keys.TAB.toString() + Keys.ENTER);
    assertThat(MoveList.of(browser).shown()).isEqualTo("AaF");
    assertThat(press(browser, "v").shown()).isEqualTo("AaFc");
    assertThat(press(browser, Keys.END).shown()).isEqualTo("AaFcA");
    assertThat(press(browser, "v").shown()).isEqualTo("AaD");
    assertThat(press(browser, Keys.ARROW_LEFT).shown()).isEqualTo("Aa");
    assertThat(focused(browser, ".moves [aria-current]")).isTrue();
    press(browser, "vm");
    assertThat(focused(browser, ".moves [aria-current]")).isTrue();
  }

  @Test
  void aVariationIsMadeTheGameOrDeletedOnPurpose() throws IOException {
    load("Player", "Player", NESTED);
    List<String> all = MoveList.of(browser).lines();
    browser.click(".variation .variation button");
    browser.click("#promote");
    awaitMoves(browser, "AaFcA");
    assertThat(MoveList.of(browser).lines()).containsExactlyInAnyOrderElementsOf(all);

    browser.click(".variation button");
    browser.click("#delete");
    browser.awaitText("dialog[open]", "Delete the variation 2. B? You lose 2 moves");
    assertThat(browser.seriousViolations()).isEmpty();
    assertThat(press(browser, Keys.ENTER).lines()).hasSameElementsAs(all);
    browser.click("#delete");
    browser.click("#confirm-delete");
    assertThat(MoveList.of(browser).lines()).hasSize(all.size() - 2).doesNotContain("AaB", "AaBb");
  }

  @Test
  void aFileThatIsNestedTooDeepIsRefusedAndTheGameStays() throws IOException {
    open("#side=-1&moves=Ff");
    PlayPage.load(
        browser, folder.resolve("deep.ogn"), "1. A" + " (1. B".repeat(101) + ")".repeat(101));
    browser.awaitText("#problem", "variations are nested deeper than the limit of 100");
    assertThat(MoveList.of(browser).game()).isEqualTo("Ff");
  }

  @Test
  void aSavedGameHasThePlayersNamesAndYouKeepYourSideWhereverYouPlayOn() throws IOException {
    open("#side=1&moves=AaBb&maxPlies=4");
    String engine = browser.texts(".seat.south .name").get(0);
    String ogn = PlayPage.save(browser, folder);
    assertThat(ogn).contains("[South \"" + engine + "\"]", "[North \"Player\"]");
    open("");
    PlayPage.load(browser, folder.resolve("own.ogn"), ogn);
    awaitMoves(browser, "AaBb");

    // One step back from your move at ply 2 it is your turn, and two steps back the engine's.
    press(browser, Keys.HOME + "p");
    assertThat(MoveList.of(browser).shown()).hasSize(1);
    assertThat(browser.texts(".seat .name")).containsExactly(engine, "You");
    assertThat(press(browser, "f").shown()).matches(".f.");
    assertThat(browser.texts(".seat.north")).containsExactly("You North Your move");
  }

  @Test
  void whatIsSaidOfAnEarlierPositionDoesNotStayAtTheEnd() {
    open("#moves=AaBb");
    press(browser, Keys.ARROW_LEFT + "c");
    browser.awaitText("#problem", "Choose “Play from here”");
    assertThat(press(browser, Keys.END).lines()).hasSize(4);
    assertThat(browser.texts("#problem")).containsExactly("");
  }

  @Test
  void afterAReloadAsNorthNewGameOffersNorth() {
    open("");
    browser.click("#new");
    browser.click("[name=side] [value='1']");
    browser.click("#start");
    awaitMoves(browser, "[A-F]");
    browser.reload();
    browser.click("#new");
    assertThat(browser.find("[name=side]").getDomProperty("value")).isEqualTo("1");
  }

  @Test
  void playFromHereLeavesTheFocusWhereItWas() {
    open("#moves=AaBb");
    browser.script("document.querySelector('[data-pit=C]').focus()");
    press(browser, Keys.ARROW_LEFT.toString());
    assertThat(press(browser, "p").shown()).hasSize(4);
    assertThat(focused(browser, "[data-pit=C]")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"{", "{\"formatVersion\":2}", "{\"formatVersion\":2,\"games\":[{}]}"})
  void storageThatIsFullOrDamagedIsReported(String damaged) {
    open("#side=-1&moves=Ff");
    browser.script("sessionStorage.setItem(sessionStorage.key(0), arguments[0])", damaged);
    browser.reload();
    browser.awaitText("#problem", "The games that this tab held are damaged");
    browser.script("Storage.prototype.setItem = () => { throw new Error('full') }");
    assertThat(press(browser, "a").game()).isEqualTo("FfA");
    eventually()
        .untilAsserted(
            () -> assertThat(browser.texts("#warning").get(0)).contains("a reload would lose"));
  }

  private static void open(String fragment) {
    browser.open(play.url() + fragment);
    MoveList.of(browser);
  }

  private static void load(String moves) throws IOException {
    load("Ama", "Kofi", moves);
  }

  private static void load(String south, String north, String moves) throws IOException {
    open("");
    PlayPage.load(
        browser,
        folder.resolve("tree.ogn"),
        "[South \"%s\"] [North \"%s\"] %s".formatted(south, north, moves));
    browser.find(".variation");
  }
}
