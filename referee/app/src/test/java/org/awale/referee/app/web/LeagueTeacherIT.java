package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.LeagueVisitor.MARKUP;
import static org.awale.referee.app.web.LeagueVisitor.RANDOM;
import static org.awale.referee.app.web.LeagueVisitor.assertUsable;
import static org.awale.referee.app.web.LeagueVisitor.awaitShown;
import static org.awale.referee.app.web.LeagueVisitor.enter;
import static org.awale.referee.app.web.LeagueVisitor.routeOf;
import static org.awale.referee.app.web.LeagueVisitor.secret;
import static org.awale.referee.app.web.LeagueVisitor.typeTime;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The teacher of 200 students, whose deadline has passed for all but a few. */
class LeagueTeacherIT extends LeagueInABrowser {
  private static final String PLAYS = "Tom\u00e1s \u00c1lvarez";
  private static final String FAILS = "Ama " + MARKUP;
  private static final String NAMES = ".roster-row .who b";
  private static final String ROW = ".roster-row[open] ";

  @BeforeAll
  void start() {
    browser.devTools("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Tokyo"));
    league.set("deadline", "2020-01-01 12:00 UTC");
    league.write(
        "roster.csv",
        "name,email,team\n"
            + PLAYS
            + ",tomas@example.edu,\n"
            + FAILS
            + ",ama@example.edu,\n"
            + "Ewa \u017b\u00f3\u0142\u0107,ewa@example.edu,Owls\nWei Li,wei@example.edu,Owls\n"
            + "Jan \u017b\u00f3\u0142\u0107,jan@example.edu,\n"
            + IntStream.rangeClosed(103, 298)
                .mapToObj(n -> "Student " + n + ",s" + n + "@example.edu,\n")
                .collect(Collectors.joining()));
    league.serve();
    Map.of(PLAYS, RANDOM, FAILS, "raise SystemExit('" + MARKUP + "')")
        .forEach(
            (name, engine) -> {
              league
                  .post(
                      league.teacherLink(),
                      routeOf(league, name) + "/deadline",
                      Map.of("deadline", "2099-01-01 12:00 UTC"))
                  .json();
              league.submit(league.link(name), "engine.py", engine);
            });
  }

  @Test
  void thoseWhoNeedHelpAreFound() {
    browser.open(league.teacherLink());
    awaitShown(browser, ".heading", "1 of 200 on the roster");
    awaitShown(browser, "#totals", "The league uses");
    awaitShown(browser, "#queue", "No upload is waiting.");

    browser.click(".groups [value=missing]");
    assertThat(browser.texts(NAMES)).hasSize(25);
    browser.click("[name=all]");
    assertThat(browser.texts(NAMES)).hasSize(198).doesNotContain(PLAYS, FAILS);
    assertThat(browser.texts(".emails code").get(0).split(", "))
        .hasSize(199)
        .contains("s298@example.edu");

    browser.click(".groups [value=failing]");
    assertThat(browser.texts(NAMES)).containsExactly(FAILS);
    enter(browser, ".roster-row > summary");
    awaitShown(browser, ROW + "pre", MARKUP);
    assertUsable(browser);
    browser.projector();
    assertUsable(browser);
  }

  @Test
  void anEntryIsWithdrawnAndReinstatedFromTheKeyboard() {
    openRow("tomas alv", PLAYS);

    enter(browser, ROW + "[name=withdraw]");
    awaitShown(browser, ROW + "summary", "withdrawn");
    awaitShown(browser, "#actions", "Withdrew " + PLAYS);
    assertThat(league.entry(PLAYS).get("withdrawn").getAsBoolean()).isTrue();

    browser.press(Keys.ENTER);
    awaitShown(browser, "#actions", "Reinstated " + PLAYS);
    assertThat(league.entry(PLAYS).get("withdrawn").getAsBoolean()).isFalse();
  }

  @Test
  void aDeadlineIsExtendedInTheTeachersOwnTimeZone() {
    String student = league.link("Student 150");
    browser.open(student);
    awaitShown(browser, ".deadline", "The deadline has passed.");
    assertThat(browser.texts(".drop-zone")).isEmpty();

    openRow("s150@", "Student 150");
    typeTime(browser, ROW, "2098-06-01T21:00");
    browser.click(ROW + "[name=extend]");
    awaitShown(browser, ROW + "summary", "extended");
    assertThat(deadlineOf("Student 150")).isEqualTo("2098-06-01T12:00:00Z");
    awaitShown(browser, "#actions", "1 June 2098 at 21:00");

    browser.open(student);
    awaitShown(browser, ".deadline", "1 June 2098 at 21:00");
    assertThat(browser.find(".drop-zone").isDisplayed()).isTrue();
  }

  @Test
  void aLinkIsReplacedOnlyAfterAQuestion() {
    String old = league.link("Student 298");
    openRow("298@", "Student 298");
    enter(browser, ROW + "[name=link]");
    awaitShown(browser, "dialog", "Replace the link of Student 298?");
    browser.press(Keys.ESCAPE);
    Visitor.awaitCount(browser, "dialog", 0);
    assertThat(league.link("Student 298")).isEqualTo(old);

    browser.press(Keys.ENTER);
    enter(browser, "dialog [name=confirm]");

    assertThat(browser.find("dialog code").getText())
        .isEqualTo(league.link("Student 298"))
        .isNotEqualTo(old);
    league.get(old, "api/me").refusedWith(401);
    assertUsable(browser);
    browser.awaitText("#actions", "Replaced the link of Student 298.");
  }

  @Test
  void aSearchWithoutAccentsFindsAStudentAndATeamsMember() {
    browser.open(league.teacherLink());

    browser.find("[type=search]").sendKeys("zolc");

    assertThat(browser.texts(NAMES)).containsExactly("Jan \u017b\u00f3\u0142\u0107", "Owls");
    awaitShown(browser, ".roster", "Ewa \u017b\u00f3\u0142\u0107, Wei Li");
  }

  @Test
  void aNewLinkIsShownThoughItsDialogWasClosedOnASlowLine() {
    String old = league.link("Student 297");
    openRow("297@", "Student 297");
    browser.click(ROW + "[name=link]");

    onASlowLine(
        () -> {
          browser.click("dialog [name=confirm]");
          browser.click("dialog [name=close]");
          assertThat(browser.find("dialog code").getText())
              .isEqualTo(league.link("Student 297"))
              .isNotEqualTo(old);
        });
  }

  @Test
  void anOutcomeIsShownThoughItsRowHasGoneAndUntilItIsNoLongerTrue() {
    openRow("s200@", "Student 200");

    onASlowLine(
        () -> {
          browser.click(ROW + "[name=withdraw]");
          browser.find("[type=search]").sendKeys(Keys.BACK_SPACE, Keys.BACK_SPACE, "1@");
          browser.click(".roster-row > summary");
          browser.click(ROW + "[name=withdraw]");
          browser.click(ROW + "> summary");
          for (String name : List.of("Student 200", "Student 201")) {
            awaitShown(browser, "#unseen", name + "\nThis entry is withdrawn.");
          }
        });
    assertThat(browser.isInView("#unseen .feedback")).isTrue();
    assertUsable(browser);

    for (String name : List.of("Student 200", "Student 201")) {
      league
          .post(
              league.teacherLink(),
              routeOf(league, name) + "/withdrawal",
              Map.of("withdrawn", false))
          .json();
    }
    browser.script("document.dispatchEvent(new Event('visibilitychange'))");
    Visitor.awaitCount(browser, "#unseen .card", 0);
  }

  @Test
  void anUploadIsInTheQueueWhileItIsChecked() {
    league
        .upload(
            league.link(FAILS),
            "",
            Map.of("engine.py", "import sys, time\ntime.sleep(5)\nsys.exit('" + MARKUP + "')"))
        .json();
    browser.open(league.teacherLink());

    awaitShown(browser, "#queue", FAILS + ", version 2");
    awaitShown(browser, "#queue", "No upload is waiting.");
  }

  @Test
  void aStudentsLinkDoesNotOpenIt() {
    browser.open(league.url() + "teacher#" + secret(league.link(PLAYS)));

    awaitShown(browser, ".wrong-link", "This link is not valid");
    assertThat(browser.texts(".roster-row")).isEmpty();
  }

  private void openRow(String search, String name) {
    browser.open(league.teacherLink());
    Visitor.tabTo(browser, "[type=search]");
    browser.press(search);
    assertThat(browser.texts(NAMES)).containsExactly(name);
    enter(browser, ".roster-row > summary");
  }

  private void onASlowLine(Runnable steps) {
    browser.delayRequests(2000);
    try {
      steps.run();
    } finally {
      browser.delayRequests(0);
    }
  }

  private String deadlineOf(String name) {
    return league.entry(name).get("deadline").getAsString();
  }
}
