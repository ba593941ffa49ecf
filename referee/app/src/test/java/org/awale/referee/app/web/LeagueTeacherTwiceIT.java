package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.objects;
import static org.awale.referee.app.web.LeagueVisitor.RANDOM;
import static org.awale.referee.app.web.LeagueVisitor.awaitShown;
import static org.awale.referee.app.web.LeagueVisitor.typeTime;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.RunningLeague;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A teacher clicks every button twice, on a slow line and on a fast one. */
@Tag("full")
class LeagueTeacherTwiceIT {
  private static final String AMA = "Ama Owusu";
  private static final String ROW = ".roster-row[open] ";

  @ParameterizedTest(name = "with a delay of {0} ms")
  @ValueSource(ints = {2000, 0})
  void eachStepIsTakenOnceAndItsOutcomeIsShown(int delayMs, @TempDir Path folder)
      throws IOException {
    GreenMail mail = new GreenMail(new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTP));
    try (Browser browser = new Browser(folder);
        RunningLeague league = new RunningLeague(folder)) {
      mail.start();
      league
          .set("deadline", "2020-01-01 12:00 UTC")
          .set("rounds", 1)
          .set("grading", Map.of("rungs", Map.of("random", 100)))
          .setOwn("late", "mark")
          .mailThrough(mail.getSmtp().getPort(), Map.of())
          .serve();
      league.submit(league.link(AMA), "engine.py", RANDOM);
      browser.laptop();
      DoubleClicker user = new DoubleClicker(browser, delayMs);
      user.open(league.teacherLink());

      new Walk(browser, user, league, new ArrayList<>()).throughEveryButton();

      assertThat(mail.getReceivedMessages()).as("the class's, and Ama's again").hasSize(4);
      assertThat(browser.errors()).isEmpty();
    } finally {
      mail.stop();
    }
  }

  /** The steps, and how the server's list of actions begins for each that has been taken. */
  private record Walk(
      Browser browser, DoubleClicker user, RunningLeague league, List<String> taken) {
    void throughEveryButton() throws IOException {
      changeTheClass();
      changeAnEntry();
      addAndRemoveAnAssistant();
      playTheFinal();
      hearAnAppeal();
      giveTheGrades();
      settleTheRoster();

      List<String> posts =
          user.requests().stream().filter(each -> each.startsWith("POST")).toList();
      assertThat(posts).as("one for each step, and the sheet").hasSize(taken.size() + 1);
      assertThat(user.requests())
          .filteredOn(each -> each.matches(".*(preview|upload|feedback.zip|grades.csv).*"))
          .hasSize(4);
    }

    private void changeTheClass() {
      user.send("#mail [name=mail]");
      expect("#mail", "3 sent.", "Asked to mail 3 links");
      typeTime(browser, "#deadline", "2090-01-01T12:00");
      user.send("#deadline [name=extend]");
      confirm("The deadline is extended.", "Set the deadline of everybody");
      user.doubleClick("#deadline [name=undo]");
      confirm("The extension is undone.", "Undid the extension for everybody");
    }

    private void changeAnEntry() {
      user.doubleClick(".groups [value=late]");
      user.doubleClick(".roster-row > summary");
      browser.find(ROW + ".report");
      user.send(ROW + "[name=withdraw]");
      expect(ROW, "This entry is withdrawn.", "Withdrew Ama");
      user.send(ROW + "[name=withdraw]");
      expect(ROW, "This entry is back", "Reinstated Ama");
      typeTime(browser, ROW, "2091-01-01T12:00");
      user.send(ROW + "[name=extend]");
      expect(ROW, "The deadline is extended.", "Set the deadline of Ama");
      user.send(ROW + "[name=undo]");
      expect(ROW, "The extension is undone.", "Undid the extension for Ama");
      user.send(ROW + "[name=mail]");
      expect(ROW, "The link is mailed.", "Asked to mail the link of Ama");
      user.send(ROW + "[name=download]");
      awaitShown(browser, ROW, "It is downloaded.");
      user.doubleClick(ROW + "[name=link]");
      confirm("This is the new link.", "Replaced the link of Ama");
      Browser.eventually().until(() -> !browser.find(ROW).getText().contains("mailed"));
    }

    private void addAndRemoveAnAssistant() {
      browser.find("#assistants input").sendKeys("Esi");
      user.send("#assistants [name=add]");
      expect("#assistants", "Give Esi their link", "Added the assistant Esi");
      league.get(browser.find("#assistants code").getText(), "api/teacher").json();
      user.doubleClick("#assistants [name=remove]");
      confirm("The link no longer works.", "Removed the assistant Esi");
      assertThat(browser.find("#assistants").getText()).doesNotContain("Esi", "http");
    }

    private void playTheFinal() throws IOException {
      // The final waits for an upload that is arriving, so there is time to stop it.
      Path arriving = league.write("out/incoming/upload", "");
      user.send("#final [name=play]");
      expect("#final-state", "waits for the last uploads", "Started the final");
      user.send("#final [name=play]");
      expect("#final [name=play]", "Play the final", "Stopped the final");
      user.send("#final [name=play]");
      Files.delete(arriving);
      expect("#final-state", "The final is up to date.", "Started the final");
    }

    private void hearAnAppeal() {
      user.doubleClick("#grades [name=appeal]");
      browser.find("#appeal [name=points]").sendKeys("2");
      browser.find("#appeal [name=reason]").sendKeys("Was ill");
      user.send("#appeal [name=adjust]");
      expect(
          "#appeal",
          "The grade is adjusted.",
          "Ruling 1: Ama Owusu gains 2 points. Reason: Was ill");
      user.send("#appeal [name=undo]");
      expect("#appeal", "Ruling 1 is undone.", "Ruling 2");
      assertThat(browser.find("#appeal").getText()).doesNotContain("The grade is adjusted.");
      browser.click("#appeal [name=game] option:nth-child(2)");
      browser.click("#appeal [name=result] option[value=draw]");
      Visitor.awaitCount(browser, "#appeal .loading", 0);
      browser.find("#appeal [name=game-reason]").sendKeys("The machine stalled");
      user.send("#appeal [name=rule]");
      expect("#appeal", "The ruling is stored.", "Ruling 3");
      user.doubleClick("#appeal [name=close]");
    }

    private void giveTheGrades() {
      for (String file : List.of("feedback.zip", "grades.csv")) {
        user.send("#final [name='" + file + "']");
        awaitShown(browser, "#final [data-request^='" + file + "']", "It is downloaded.");
      }
      browser
          .find("#final [name=sheet]")
          .sendKeys(
              league
                  .write("sheet.csv", "Name,Email address,Grade\nAma Owusu,ama@example.edu,\n")
                  .toString());
      user.send("#final [name=fill]");
      awaitShown(browser, "#final", "1 grade filled in.");
      user.doubleClick("#final [name=publish]");
      confirm("The grades are published.", "Published the grades");
      user.doubleClick("#final [name=take-back]");
      confirm("No student can see a grade now.", "Took the published grades back");
    }

    private void settleTheRoster() {
      league.write("roster.csv", RunningLeague.ROSTER.replace("ama@", "owusu@"));
      user.doubleClick("#held-edit label");
      user.send("#held-edit [name=settle]");
      expect("#unseen", "The new roster is in force.", "Settled an edit");
      user.doubleClick("#unseen button");
      assertThat(browser.find("#unseen").getText()).isEmpty();
    }

    private void confirm(String outcome, String action) {
      user.send("dialog [name=confirm]");
      expect("dialog", outcome, action);
      user.doubleClick("dialog [name=close]");
      Visitor.awaitCount(browser, "dialog", 0);
    }

    /** Waits for the words of a step, and checks that the server has taken it once. */
    private void expect(String place, String outcome, String action) {
      awaitShown(browser, place, outcome);
      taken.add(0, action);
      assertThat(objects(league.get(league.teacherLink(), "api/teacher").json(), "actions"))
          .extracting(each -> each.get("text").getAsString())
          .zipSatisfy(taken, (text, start) -> assertThat(text).startsWith(start));
    }
  }
}
