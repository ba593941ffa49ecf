package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.objects;
import static org.awale.referee.app.web.LeagueVisitor.MARKUP;
import static org.awale.referee.app.web.LeagueVisitor.RANDOM;
import static org.awale.referee.app.web.LeagueVisitor.assertUsable;
import static org.awale.referee.app.web.LeagueVisitor.awaitShown;
import static org.awale.referee.app.web.LeagueVisitor.enter;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.app.testing.RunningLeague;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A teacher settles edits of the roster that can be read in more than one way. */
class LeagueRosterIT extends LeagueInABrowser {
  private static final String LENA = "Lena " + MARKUP;
  private static final String CARD = "#held-edit ";

  private String teams = "Ama Owusu,ama@example.edu,Owls\n" + LENA + ",lena@example.edu,Owls\n";
  private String domain = "example.edu";

  @BeforeAll
  void start() {
    league.write("roster.csv", roster());
    league.serve();
  }

  @Test
  void aTeamSplitsAsOneOfItsAddressesChanges() {
    String old = league.link("Owls");
    league.submit(old, "engine.py", RANDOM);
    teams = "Ama Owusu,ama@example.edu,Owls\n" + LENA + ",novak@example.edu,Larks\n";
    hold();

    assertThat(league.run("--final").failedWith(2)).contains("roster.csv", "teacher's page");
    assertThat(folder.resolve("league-final")).doesNotExist();
    assertThat(versions(old)).hasSize(1);
    league
        .post(old, "api/teacher/roster", Map.of("edit", "", "answers", Map.of()))
        .refusedWith(401);

    browser.open(league.teacherLink());
    awaitShown(browser, CARD + "legend", LENA + " (novak@example.edu, Larks). Who is that?");
    awaitShown(browser, CARD + "label", "(lena@example.edu, Owls)\n1 upload, the latest from");
    choose(1, 1);
    enter(browser, CARD + "[name=settle]");
    awaitShown(browser, CARD + ".feedback", "more questions");
    awaitShown(browser, CARD + "fieldset:nth-of-type(3)", "Those of Owls (Ama Owusu, " + LENA);
    assertUsable(browser);

    choose(2, 1);
    choose(3, 1);
    browser.click(CARD + "[name=settle]");
    awaitShown(browser, CARD + ".problem", "Owls and Larks cannot have the same answer");
    choose(2, 2);
    browser.click(CARD + "[name=settle]");

    awaitShown(browser, "#unseen", "The new roster is in force.");
    awaitShown(browser, "#new-links", "Send new links to: Larks, Owls.");
    awaitShown(browser, "#actions", "Settled an edit of the roster.");
    assertThat(browser.texts("#problems p")).isEmpty();
    assertUsable(browser);
    league.get(old, "api/me").refusedWith(401);
    assertThat(versions(league.link("Larks"))).hasSize(1);
    assertThat(versions(league.link("Owls"))).isEmpty();
  }

  @Test
  void aWholeClassGetsNewAddresses() {
    Map<String, String> before = league.links();
    domain = "students.example.edu";
    hold();

    browser.open(league.teacherLink());
    browser.click(CARD + "[name=same]");
    browser.click(CARD + "[name=settle]");

    awaitShown(browser, "#unseen", "The new roster is in force.");
    assertThat(league.links()).isEqualTo(before);
    assertThat(league.entry("Student 300").get("email").getAsString()).endsWith("@" + domain);
  }

  private void hold() {
    league.write("roster.csv", roster());
    RunningLeague.eventually()
        .until(
            () ->
                league
                    .get(league.teacherLink(), "api/teacher")
                    .json()
                    .get("heldEdit")
                    .isJsonObject());
  }

  private String roster() {
    return "name,email,team\n"
        + teams
        + IntStream.rangeClosed(101, 300)
            .mapToObj(n -> "Student " + n + ",s" + n + "@" + domain + ",\n")
            .collect(Collectors.joining());
  }

  private void choose(int question, int option) {
    browser.click(
        CARD + "fieldset:nth-of-type(" + question + ") label:nth-of-type(" + option + ")");
  }

  private List<JsonObject> versions(String link) {
    return objects(league.get(link, "api/me").json(), "versions");
  }
}
