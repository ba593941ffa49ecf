package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Visitor.awaitCount;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.awale.referee.app.testing.InProcess;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each format's standings explain themselves, and a person finds their name in them. */
@Tag("full")
class StandingsPagesIT {
  private static final List<String> NAMES = People.names(60);

  @TempDir static Path folder;
  @AutoClose private static Browser browser;

  @BeforeAll
  static void start() {
    browser = new Browser(folder);
    for (String format : List.of("swiss", "knockout", "gauntlet", "ladder")) {
      ClassResults.write(folder.resolve(format), format, format.equals("swiss") ? 4 : 2, NAMES);
    }
  }

  @BeforeEach
  void onAPhone() {
    browser.phone();
  }

  @AfterEach
  void noScriptFailed() {
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void aSwissWinnersPointsAddUp() {
    ClassResults.write(folder.resolve("walkover"), "swiss", 3, People.names(4));
    Visitor.awale(folder, "amend", "walkover", "--withdraw", NAMES.get(3));

    open("walkover", "");

    browser.awaitText(".winner", "Points: 6, which is 4 from 4 games and 2 for 1 walkover.");
  }

  @Test
  void aKnockoutsRoundHasOneNameAndItsBracketHasSeeds() {
    open("knockout", "bracket");
    browser.awaitText(".bracket section:last-child h2", "Round 6: final");
    assertThat(
            browser.texts(".tie .seeding").stream()
                .map(seed -> NAMES.get(Integer.parseInt(seed) - 1)))
        .hasSize(122)
        .isEqualTo(browser.texts(".tie .entry"));

    assertThat(browser.isInView(".tie .seeding")).isTrue();

    browser.click(".bracket section:last-child .note a");
    browser.find(".games li");
    assertThat(browser.texts(".games .round")).containsOnly("R6");

    browser.click(".games a");
    browser.awaitText(".verdict .eyebrow", "Round 6: final");
  }

  @Test
  void aKnockoutsStandingsShowTheRoundReached() {
    open("knockout", "");
    browser.awaitText(".ranking", "Ranked by the round reached.");
    List<String> reached = browser.texts(".standings td.strong");
    assertThat(reached)
        .startsWith("Winner", "Final", "Semi-finals", "Semi-finals", "Quarter-finals")
        .endsWith("Last 64");

    open("knockout", "live");
    browser.awaitText(".leaderboard .note", "Ranked by the round reached.");
    assertThat(browser.texts(".leaders b")).isEqualTo(reached);
  }

  @ParameterizedTest
  @CsvSource({
    "gauntlet, candidate, 60, A candidate plays more games",
    "ladder, rung, 59, The rungs only measure the others"
  })
  void standingsByScoreShowItAndSaySo(String format, String role, int ranked, String why) {
    open(format, "");

    browser.awaitText(".ranking", "Ranked by score, which is the share of the points. " + why);
    assertThat(browser.texts(".standings .tag:not(.forfeit)")).containsExactly(role);
    assertThat(browser.texts(".standings td.strong").subList(0, ranked))
        .map(score -> Double.valueOf(score.replace("%", "")))
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(browser.find(".standings td.strong").isDisplayed()).isTrue();
    assertThat(browser.seriousViolations()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "false, swiss, '', .standings",
    "false, swiss, pairings, .pair",
    "false, swiss, live, .leaders",
    "false, knockout, bracket, .tie",
    "false, swiss, games, .games",
    "false, swiss, crosstable, tbody th",
    "true, swiss, live, .leaders",
    "true, knockout, live, .leaders"
  })
  void noOrdinaryNameIsCut(boolean onProjector, String format, String view, String selector) {
    if (onProjector) {
      browser.projector();
    }
    open(format, view);

    Browser.eventually()
        .untilAsserted(
            () ->
                assertThat(Visitor.legibleNames(browser, selector))
                    .hasSizeGreaterThanOrEqualTo(60)
                    .isSubsetOf(NAMES));
    assertThat(Visitor.scrollsSideways(browser)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "swiss, '', .standings tbody tr",
    "swiss, pairings, .pairings li",
    "knockout, bracket, .tie"
  })
  void aSearchFindsANameWithoutItsAccentsAndOutlivesBack(String format, String view, String row) {
    open(format, view);
    browser.click("[name=find]");
    browser.press("zolc");

    List<String> found = browser.texts(row);
    assertThat(found).hasSizeGreaterThanOrEqualTo(6).allMatch(text -> text.contains("Żółć"));
    assertThat(browser.seriousViolations()).isEmpty();

    browser.click(row + " .entry");
    browser.find("#losses");
    browser.back();
    awaitCount(browser, row, found.size());

    browser.click("[name=find]");
    browser.press("x");
    browser.awaitText(".search", "No name matches “zolcx”.");
  }

  @Test
  void eachEloIsTheTerminals() throws IOException {
    List<String> terminal =
        InProcess.run(folder, "report", "swiss")
            .succeeded()
            .out()
            .lines()
            .filter(line -> NAMES.stream().anyMatch(line::contains))
            .limit(NAMES.size())
            .map(line -> line.replaceFirst(".*\\.\\d\\d +([-+]?\\d+) +(\\d+) .*", "$1±$2"))
            .toList();
    List<String> roundedTwice =
        JsonParser.parseString(Files.readString(folder.resolve("swiss/results.json")))
            .getAsJsonObject()
            .getAsJsonArray("standings")
            .asList()
            .stream()
            .map(row -> row.getAsJsonObject())
            .map(
                row ->
                    "%+.0f±%.0f"
                        .formatted(
                            row.get("elo").getAsDouble(), row.get("eloMargin").getAsDouble()))
            .toList();
    assertThat(roundedTwice)
        .as("the field has a figure that two roundings get wrong")
        .isNotEqualTo(terminal);

    open("swiss", "");
    awaitCount(browser, ".standings tbody tr", NAMES.size());

    assertThat(browser.texts(".standings td:last-child"))
        .map(cell -> cell.replace('−', '-'))
        .isEqualTo(terminal);
  }

  private static void open(String results, String view) {
    browser.open(folder.resolve(results + "/report.html").toUri() + "#/" + view);
  }
}
