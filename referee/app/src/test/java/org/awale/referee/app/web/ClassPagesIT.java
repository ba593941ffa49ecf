package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;
import static org.awale.referee.app.web.Visitor.awaitCount;
import static org.awale.referee.app.web.Visitor.encoded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.rules.Position;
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
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;

/** The students of a class of 24 look up their games, served and from disk. */
@Tag("full")
class ClassPagesIT {
  private static final String FIRST = ClassResults.name(1);
  private static final String CRASHER = ClassResults.name(22);

  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  @AutoClose private static Served serve;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser(folder);
    ClassResults.write(folder.resolve("class"), "round-robin", 2, 24);
    serve = new Served(folder, "serve", "class", "--port", "0");
  }

  @BeforeEach
  void onAPhone() {
    browser.phone();
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aCountOfForfeitsLeadsToJustThoseGames(boolean fromDisk) {
    browser.open(site(fromDisk) + "#/entry?name=" + encoded(CRASHER));
    browser.awaitText(".figures a", "42 crash");
    browser.click(".figures a");
    browser.awaitText("[name=kind] :checked", "Its own forfeits: crash");
    awaitCount(browser, ".games li", 42);
    assertThat(browser.texts(".games .tag")).hasSize(42).containsOnly("crash");
    assertThat(browser.texts(".games .won")).hasSize(42).doesNotContain(CRASHER);

    browser.click("[name=kind] [value=no-start]");
    browser.awaitText("main .note", "No games.");
    browser.click("[name=kind] [value=either]");
    awaitCount(browser, ".games li", 50);
    assertThat(browser.texts(".games .won")).filteredOn(CRASHER::equals).hasSize(8);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theOverviewCountsAsManyForfeitedGamesAsItsLinkLists(boolean fromDisk) {
    browser.open(site(fromDisk));
    browser.awaitText(".figures", "Forfeited games222Forfeited by both4");
    browser.open(site(fromDisk) + browser.find(".figures a").getDomAttribute("href") + "&page=9");
    awaitCount(browser, ".games li", 222);
    assertThat(browser.texts(".games .seeds")).filteredOn("both"::equals).hasSize(4);
  }

  @Test
  void aPhonesRowShowsTheRoundAndTheKind() {
    browser.open(serve.url() + "#/games?fault=crash");
    browser.awaitText(".games .tag", "crash");
    assertThat(List.of(".round", ".tag", ".seeds", ".south", ".north"))
        .allMatch(part -> browser.isInView(".games " + part));
  }

  @ParameterizedTest
  @CsvSource({"'', .who", "crosstable, tbody th", "games?entry=Kofi+3&page=2, .player"})
  void namesWithACommonStartCanBeToldApart(String view, String selector) {
    browser.open(serve.url() + "#/" + view);
    List<String> legible = Visitor.legibleNames(browser, selector);
    List<String> whole = browser.texts(selector + " .name-parts");
    assertThat(legible).hasSameSizeAs(whole).anyMatch(name -> name.contains("…"));
    assertThat(Set.copyOf(whole)).hasSize(24);
    for (int i = 0; i < whole.size(); i++) {
      assertThat(legible.get(i).replaceAll("\\D", ""))
          .isEqualTo(whole.get(i).replaceAll("\\D", ""));
    }
  }

  @Test
  void namesBesideABoardCanBeToldApart() {
    browser.open(serve.url() + "#/game?id=" + new GameKey(1, FIRST, ClassResults.name(11)).id());
    browser.find(".verdict");
    assertThat(Visitor.legibleNames(browser, ".seat"))
        .map(name -> name.replaceAll("\\D", ""))
        .containsExactly("11", "1");
  }

  @ParameterizedTest
  @CsvSource({"false, games, 100", "true, games, 100", "false, entry?name=Kofi+3, 92"})
  void backKeepsTheOlderGames(boolean fromDisk, String view, int games) {
    browser.open(site(fromDisk) + "#/" + view);
    browser.click("main .button");
    awaitCount(browser, ".games li", games);
    assertThat(browser.url()).endsWith("page=2");
    assertThat(Visitor.hasFocus(browser, ".games li:nth-child(51) a")).isTrue();
    List<String> rows = browser.texts(".games li");
    browser.script(
        "arguments[0].scrollIntoView({block: 'center'})", browser.find(".games li:last-child"));
    Number place = (Number) browser.script("return scrollY");
    assertThat(place.intValue()).isPositive();
    browser.click(".games li:last-child a");
    browser.find(".verdict");
    browser.back();
    browser.find(".games li");
    assertThat(browser.texts(".games li")).isEqualTo(rows);
    eventually().until(() -> browser.script("return scrollY"), place::equals);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFilterThatNoGameCanMatchSaysWhy(boolean fromDisk) {
    browser.open(site(fromDisk) + "#/games?entry=Kofi+3&opponent=%3Cb%3EZed");
    browser.awaitText(".refusal", "This tournament has no entry “<b>Zed”.");
    browser.open(site(fromDisk) + "#/games?entry=Kofi+3&opponent=Kofi+3");
    browser.awaitText(".refusal", "Kofi 3 does not play against itself.");
    assertThat(browser.texts(".games")).isEmpty();
    browser.click(".refusal a");
    eventually().until(() -> browser.find(".games li").isDisplayed());
    assertThat(browser.texts(".games li")).hasSize(50).allMatch(row -> row.contains("Kofi 3"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEntryListsAllItsVersions(boolean fromDisk) throws Exception {
    browser.open(site(fromDisk) + "#/entry?name=" + encoded(FIRST));
    awaitCount(browser, ".versions li", 3);
    assertThat(browser.texts(".versions li"))
        .map(text -> text.replaceFirst(" · [0-9a-f]{12}$", ""))
        .containsExactly(
            "version 3 plays Another time control · depth=1",
            "version 2 replaced Another engine · depth=2",
            "version 1 replaced As it was entered · depth=2");
    assertThat(serve.request("GET", "api/tournament").body()).doesNotContain("secret");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4, 5, 22, 23})
  void theReportDownloadsTheServersOgn(int south) throws Exception {
    String id = new GameKey(1, ClassResults.name(south), FIRST).id();
    String served = serve.request("GET", "api/games/" + id + ".ogn").body();
    browser.open(site(true) + "#/game?id=" + id);
    browser.click("a[download]");
    eventually()
        .untilAsserted(
            () -> assertThat(Files.readString(folder.resolve(id + ".ogn"))).isEqualTo(served));
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 100})
  void aLargeCrosstableHasReadableCellsAndKeepsItsHeaders(int entries) {
    Path results = folder.resolve("swiss" + entries);
    ClassResults.write(results, "swiss", 2, entries);
    for (Runnable screen : List.<Runnable>of(browser::phone, browser::projector)) {
      screen.run();
      browser.open(results.resolve("report.html").toUri() + "#/crosstable");
      Dimension cell = browser.find(".crosstable td a").getSize();
      assertThat(cell.width).isGreaterThanOrEqualTo(28);
      assertThat(cell.height).isGreaterThanOrEqualTo(24);
      browser.script("arguments[0].scrollTo(1e5, 1e5); scrollTo(0, 1e5)", browser.find(".scroll"));
      assertThat(
              List.of(
                  "thead th:last-child",
                  "tbody tr:last-child th",
                  "tbody tr:last-child td:last-child"))
          .allMatch(browser::isInView);
      assertThat(Visitor.scrollsSideways(browser)).isFalse();
    }
  }

  @Test
  void theBigScreenTellsAHundredNamesApart() {
    ClassResults.write(folder.resolve("hundred"), "round-robin", 1, 100);
    browser.projector();
    browser.open(folder.resolve("hundred/report.html").toUri() + "#/live");
    awaitCount(browser, ".leaders li", 100);
    assertThat(Visitor.legibleNames(browser, ".leaders"))
        .map(name -> name.replaceAll("\\D", ""))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "live"})
  void anEntryThatNeverScoredHasNoMedal(String view, @TempDir Path results) {
    ClassResults.write(results, "round-robin", 1, 4);
    browser.open(results.resolve("report.html").toUri() + "#/" + view);
    browser.awaitText("main", "Kofi 3");
    assertThat(browser.texts(".medal")).containsExactly("1", "2");
  }

  @Test
  void aLargeBracketHasItsFinalOnTheScreen() {
    ClassResults.write(folder.resolve("cup"), "knockout", 1, 24);
    browser.projector();
    browser.open(folder.resolve("cup/report.html").toUri() + "#/bracket");
    browser.awaitText(
        ".bracket h2", "Round 3: quarter-finals\nRound 4: semi-finals\nRound 5: final");
    assertThat(browser.isInView(".bracket section:last-child .tie")).isTrue();
    assertThat(browser.texts(".early-round h2"))
        .containsExactly("Round 2: last 16", "Round 1: last 32");
    assertThat(browser.texts(".tie")).hasSize(31);
  }

  @Test
  void aSwissHasItsTieBreaksBesideItsRounds() {
    ClassResults.write(folder.resolve("swiss"), "swiss", 3, 4);
    browser.projector();
    browser.open(folder.resolve("swiss/report.html").toUri() + "#/pairings");
    browser.awaitText(".tie-breaks thead", "PointsBuch.S–B");
    assertThat(browser.texts(".tie-breaks tbody tr:first-child td"))
        .startsWith("1", FIRST, "6", "4", "8");
    assertThat(List.of(".pairings li", ".tie-breaks tbody tr")).allMatch(browser::isInView);
  }

  @Test
  void theMainPathWorksOnAPhone() {
    followTheMainPath(browser, serve.url(), browser::click);
  }

  @Test
  void theMainPathWorksByKeyboardAlone() {
    browser.laptop();
    followTheMainPath(
        browser,
        serve.url(),
        selector -> {
          Visitor.tabTo(browser, selector);
          browser.press(Keys.ENTER);
        });
  }

  @Test
  void theMainPathAndTheDownloadWorkInFirefox(@TempDir Path downloads) throws IOException {
    try (Browser firefox = Browser.firefox(downloads)) {
      for (String site : List.of(site(false), site(true))) {
        followTheMainPath(firefox, site, firefox::click);
        Path file = downloads.resolve(firefox.find("a[download]").getDomAttribute("download"));
        firefox.click("a[download]");
        eventually()
            .untilAsserted(
                () -> assertThat(Files.readString(file)).startsWith("[Variant").endsWith("\n\n"));
        assertThat(folder.resolve("class/games.ogn")).content().contains(Files.readString(file));
        Files.delete(file);
      }
    }
  }

  /** From the standings to an entry, its games against one opponent, and a replay. */
  private static void followTheMainPath(Browser visitor, String site, Consumer<String> choose) {
    Consumer<String> step =
        selector -> {
          visitor.find(selector);
          assertThat(Visitor.scrollsSideways(visitor)).isFalse();
          choose.accept(selector);
        };
    visitor.open(site);
    step.accept(".who .entry[title='Kofi 3']");
    visitor.awaitText(".title", "Kofi 3");
    step.accept(".data .number a");
    awaitCount(visitor, ".games li", 4);
    step.accept(".games a");
    visitor.awaitText(".fen", Position.STARTPOS.toString());
    step.accept("[data-icon=forward]");
    visitor.awaitText(".story", "South sowed 4 seeds");
    assertThat(visitor.texts(".seat .name")).contains("Kofi 3");
  }

  private static String site(boolean fromDisk) {
    return fromDisk ? folder.resolve("class/report.html").toUri().toString() : serve.url();
  }
}
