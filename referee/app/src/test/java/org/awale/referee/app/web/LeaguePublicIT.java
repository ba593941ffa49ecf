package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;
import static org.awale.referee.app.web.LeagueVisitor.GREEDY;
import static org.awale.referee.app.web.LeagueVisitor.RANDOM;
import static org.awale.referee.app.web.LeagueVisitor.assertUsable;
import static org.awale.referee.app.web.LeagueVisitor.awaitShown;
import static org.awale.referee.app.web.LeagueVisitor.enter;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

/** A league as a visitor sees it, and its pages behind nginx. */
class LeaguePublicIT extends LeagueInABrowser {
  private static final String AMA = "Ama Owusu";

  private String alias;

  @BeforeAll
  void start() {
    league.rungs("random", "greedy").wholeGames().serve();
    alias = league.entry(AMA).get("alias").getAsString();
    for (String engine : List.of(RANDOM, GREEDY)) {
      league.submit(league.link(AMA), "engine.py", engine);
      league.awaitIdle();
    }
  }

  @Test
  void theStandingsGoByRatingBetweenTheRungs() {
    browser.open(league.url());

    browser.awaitText(".progress", "Idle");
    assertThat(browser.texts("#played").get(0)).matches("[0-9,]+ games");
    assertThat(browser.texts("progress")).isEmpty();
    assertThat(browser.texts(".league .rung a")).containsExactly("greedy", "random");
    assertThat(browser.texts(".league .rung .rank")).containsOnly("");
    assertThat(
            browser.texts(".league td.strong").stream()
                .map(
                    cell ->
                        Integer.parseInt(cell.replaceAll("\u00b1.*|,", "").replace('\u2212', '-'))))
        .hasSize(3)
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(Visitor.legibleNames(browser, ".league")).contains(alias);
    assertThat(browser.texts("body").get(0))
        .contains("1 entry")
        .doesNotContain("Duplicate", "Owusu");
    assertUsable(browser);
  }

  @Test
  void anEntrysRatingsAreFollowedOverTime() {
    browser.open(league.url());
    enter(browser, "nav [href='#/ratings']");
    eventually()
        .untilAsserted(
            () -> assertThat(browser.texts(".milestone")).containsExactly("greedy", "random"));

    browser.click("[name=entry] [value='" + alias + "']");
    assertThat(browser.texts(".data td:first-child")).containsExactly("2", "1");
    assertThat(
            (String)
                browser.script("return document.querySelector('.chosen .dots').getAttribute('d')"))
        .matches("(M\\d+ \\d+h0){2}");
    assertThat(browser.texts(".chosen text")).containsExactly("v2 plays");
    WebElement ring = browser.find(".chosen circle");
    assertThat(browser.find(".chosen .dots").getDomAttribute("d"))
        .endsWith("M" + ring.getDomAttribute("cx") + " " + ring.getDomAttribute("cy") + "h0");
    assertThat(browser.texts(".data tr:has(.playing) td:first-child")).containsExactly("2");
    assertUsable(browser);

    browser.reload();
    browser.awaitText("[name=entry] :checked", alias);
    browser.click(".highlight a");
    browser.awaitText(".title", alias);
    browser.awaitText(".figures", "Rating");
    browser.find(".rating-chart .chosen");
    assertUsable(browser);
  }

  @Test
  void aListNamesTheVersionThatPlayedEachGame() {
    browser.open(league.url() + "#/entry?name=" + Visitor.encoded(alias) + "&page=100");
    browser.find(".games li");
    List<String> all = browser.texts(".games li");
    assertThat(browser.texts(".games .player"))
        .contains(alias + " v1", alias + " v2")
        .allMatch(player -> player.matches(".+ v[12]"));

    browser.open(league.url() + browser.find("#losses").getDomAttribute("href") + "&page=100");
    browser.find(".games li");
    assertThat(browser.texts(".games li")).isSubsetOf(all).hasSizeLessThan(all.size());
    assertThat(browser.texts(".games .won")).noneMatch(winner -> winner.startsWith(alias));
  }

  @Test
  void theBigScreenSaysWhyNothingIsPlayed() {
    browser.projector();
    browser.open(league.url() + "#/live");

    awaitShown(browser, ".idle", "Every engine has its rating.");
    assertThat(browser.texts("main li small")).filteredOn("rung"::equals).hasSize(2);
    assertUsable(browser);
  }
}
