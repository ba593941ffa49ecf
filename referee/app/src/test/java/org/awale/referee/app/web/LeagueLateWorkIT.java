package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.LeagueVisitor.GREEDY;
import static org.awale.referee.app.web.LeagueVisitor.RANDOM;
import static org.awale.referee.app.web.LeagueVisitor.assertUsable;
import static org.awale.referee.app.web.LeagueVisitor.awaitShown;
import static org.awale.referee.app.web.LeagueVisitor.routeOf;
import static org.awale.referee.app.web.LeagueVisitor.typeTime;

import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * A teacher in Tokyo, after the deadline. Ama has gone back to the version that she had in on time,
 * and the other two are late. Each test undoes its extensions.
 */
class LeagueLateWorkIT extends LeagueInABrowser {
  private static final String AMA = "Ama Owusu";
  private static final String ROW = ".roster-row[open] ";
  private static final String LATE = ".groups [value=late]";

  @BeforeAll
  void start() {
    browser.devTools("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Tokyo"));
    league.set("deadline", "2020-01-01 12:00 UTC").setOwn("late", "mark").serve();
    post(routeOf(league, AMA) + "/deadline", "2099-01-01 12:00 UTC");
    league.submit(league.link(AMA), "engine.py", RANDOM);
    league.post(league.teacherLink(), "api/teacher/extensions/1/undo", Map.of()).json();
    post(routeOf(league, AMA) + "/deadline", Instant.now().toString());
    league.links().values().forEach(link -> league.submit(link, "engine.py", GREEDY));
    league.post(league.link(AMA), "api/me/choice", Map.of("version", 1)).json();
    league.awaitIdle();
  }

  @BeforeEach
  void open() {
    browser.open(league.teacherLink());
    awaitShown(browser, LATE, "2");
  }

  @Test
  void theRowOfAStudentWhoWentBackTellsOfOneVersion() {
    long elo = Math.round(league.entry(AMA).getAsJsonObject("chosen").get("elo").getAsDouble());

    assertThat(browser.texts(".handed-in"))
        .containsExactly("extended v1 playing", "v1 playinglate", "v1 playinglate");
    assertThat(browser.texts(".roster-row .rating").get(0).replace(",", "").replace('\u2212', '-'))
        .isEqualTo(String.valueOf(elo));
    assertThat(browser.texts(".later")).containsExactly("Later upload: v2 passedlate");
    assertUsable(browser);
  }

  @Test
  void anExtensionForEverybodyIsAskedAboutAndCanBeUndone() {
    extend("#deadline ", "2072-03-01T23:59");
    awaitShown(browser, "dialog", "1 March 2072 at 23:59 GMT+9. That clears 2 late marks.");
    assertUsable(browser);
    browser.click("dialog [name=close]");
    assertThat(league.entry("Lena Novak").get("deadline").getAsString()).startsWith("2020");

    browser.click("#deadline [name=extend]");
    confirm("The deadline is extended.");
    awaitShown(browser, LATE, "0");
    assertThat(league.entry("Lena Novak").get("deadline").getAsString())
        .isEqualTo("2072-03-01T14:59:00Z");

    browser.click(".roster-row:nth-of-type(2) > summary");
    for (String form : new String[] {ROW, "#deadline "}) {
      extend(form, "2050-01-01T00:00");
      awaitShown(browser, form + ".problem", "extends nothing");
    }
    assertThat(browser.find("#actions").getText())
        .contains("everybody to Tuesday, 1 March 2072 at 23:59 GMT+9");
    assertThat(browser.find("main").getText().replace(browser.find("#actions").getText(), ""))
        .containsOnlyOnce("2072");
    assertThat(browser.find("main").getText()).doesNotContain("UTC", "14:59");

    browser.click("#deadline [name=undo]");
    awaitShown(
        browser, "dialog", "1 January 2020 at 21:00 GMT+9 again. That brings back 2 late marks.");
    confirm("The extension is undone.");
    awaitShown(browser, LATE, "2");
    awaitShown(
        browser,
        "#actions",
        "Undid the extension for everybody to Tuesday, 1 March 2072 at 23:59 GMT+9");
    assertThat(browser.texts("#deadline [name=undo]")).isEmpty();
  }

  @Test
  void aStudentsExtensionCanBeUndone() {
    browser.click(".roster-row:nth-of-type(3) > summary");
    extend(ROW, "2073-03-01T23:59");
    awaitShown(browser, ROW, "The deadline is extended.");
    assertThat(browser.texts(ROW + ".handed-in")).containsExactly("extended v1 playing");
    assertThat(browser.find(ROW).getText()).containsOnlyOnce("1 March 2073 at 23:59 GMT+9");

    browser.click(ROW + "[name=undo]");

    awaitShown(browser, ROW, "The extension is undone.");
    assertThat(browser.texts(ROW + ".handed-in")).containsExactly("v1 playinglate");
  }

  private void post(String route, String deadline) {
    league.post(league.teacherLink(), route, Map.of("deadline", deadline)).json();
  }

  private void extend(String place, String time) {
    typeTime(browser, place, time);
    browser.click(place + "[name=extend]");
  }

  private void confirm(String outcome) {
    browser.click("dialog [name=confirm]");
    awaitShown(browser, "dialog", outcome);
    browser.click("dialog [name=close]");
  }
}
