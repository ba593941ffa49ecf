package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Visitor.awaitCount;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists of games in a round robin with rulings, served and from disk. */
@Tag("full")
class FilteredListsIT {
  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  @AutoClose private static TournamentSite serve;

  /** Eve crashes as South, and Fay and Gus did not build. */
  @BeforeAll
  static void start() {
    browser = new Browser(folder);
    ClassResults.write(
        folder.resolve("class"),
        "round-robin",
        1,
        List.of("ann", "bob", "cy", "dan", "eve", "fay", "gus"));
    amend("--award", "1-ann-bob", "draw");
    amend("--award", "1-fay-ann", "south");
    amend("--rename", "dan", "don");
    amend("--withdraw", "cy", "--reason", "Copied");
    serve = Visitor.serve(folder.resolve("class"));
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "'', 1 2 3 4",
    "entry=bob, 1 3 4",
    "entry=ann&opponent=bob, 1",
    "entry=bob&opponent=eve, ''",
    "entry=don&opponent=eve, 3",
    "forfeits=true, 2 3 4",
    "entry=ann&fault=any, ''",
    "entry=bob&fault=crash, ''",
    "entry=fay&opponent=ann&lost=true, 2"
  })
  void aListCountsOnlyTheRulingsThatChangedIt(String filter, String numbers) {
    for (String site : sites()) {
      browser.open(site + "#/games?" + filter);
      browser.find(".games");
      Browser.eventually().until(() -> !browser.texts("main .note").contains("Loading…"));

      assertThat(
              String.join(" ", browser.texts(".rulings .eyebrow"))
                  .replaceAll("Ruling | ·.*?UTC", ""))
          .isEqualTo(numbers);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ann", "bob", "fay"})
  void anEntrysPageLeadsToAsManyLossesAsItCounts(String name) {
    for (String site : sites()) {
      browser.open(site + "#/entry?name=" + name);
      browser.find(".figures");
      int losses =
          Integer.parseInt(
              browser.texts(".figures").get(0).replaceFirst(".*lost\\d+ – \\d+ – (\\d+).*", "$1"));
      assertThat(losses).isPositive();

      browser.click("#losses");

      browser.awaitText("[name=kind] :checked", "Its losses");
      awaitCount(browser, ".games li", losses);
      assertThat(browser.texts(".games .won")).doesNotContain(name);
    }
  }

  @Test
  void lossesAskForAnEntry() {
    browser.open(serve.url() + "#/games?lost=true");
    browser.awaitText(".refusal", "Choose an entry to see its losses.");

    browser.click("[name=entry] [value=gus]");
    awaitCount(browser, ".games li", 10);

    assertThat(browser.script("return fetch('api/games?lost=true').then(answer => answer.status)"))
        .isEqualTo(400L);
  }

  @ParameterizedTest
  @CsvSource({"game, game", "game?id=, game", "entry, entry"})
  void anAddressThatNamesNothingSaysSo(String view, String what) {
    for (String site : sites()) {
      browser.open(site + "#/" + view);

      browser.awaitText(".refusal", "This address names no " + what + ". See ");
    }
  }

  @Test
  void theBigScreenTellsTheLatestRulings() {
    browser.projector();
    browser.open(serve.url() + "#/live");

    awaitCount(browser, ".projector .rulings-note p", 4);
    assertThat(browser.texts(".rulings-note p").get(0))
        .matches("Ruling 4: cy .*withdrawn.* Reason: Copied");
    assertThat(browser.texts(".rulings-note a")).containsExactly("See 1 earlier ruling");
    assertThat(List.of(".rulings-note a", ".leaders li:last-child")).allMatch(browser::isInView);
    assertThat(browser.seriousViolations()).isEmpty();
  }

  private static List<String> sites() {
    return List.of(serve.url(), folder.resolve("class/report.html").toUri().toString());
  }

  private static void amend(String... ruling) {
    Visitor.awale(
        folder,
        Stream.concat(Stream.of("amend", "class"), Stream.of(ruling)).toArray(String[]::new));
  }
}
