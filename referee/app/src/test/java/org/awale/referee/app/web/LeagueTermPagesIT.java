package org.awale.referee.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.RunningLeague.eventually;
import static org.awale.referee.app.testing.RunningLeague.starterWith;
import static org.awale.referee.app.web.LeagueVisitor.GREEDY;
import static org.awale.referee.app.web.LeagueVisitor.MARKUP;
import static org.awale.referee.app.web.LeagueVisitor.assertUsable;
import static org.awale.referee.app.web.LeagueVisitor.awaitShown;
import static org.awale.referee.app.web.LeagueVisitor.pick;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.awale.referee.app.testing.RunningLeague;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A whole term through the pages, once in peace and once with a kill after every step. */
@Tag("full")
class LeagueTermPagesIT {
  private static final String PASSWORD = "the-password-of-the-mail";
  private static final String FIRST_PIT = starterWith("return position.legal_moves()[0]");
  private static final String ROSTER =
      """
      name,id,email,team,section
      Lena Novak,1,lena@example.edu,,A
      Lena Novak,2,novak@example.edu,,B
      Ama Owusu,3,ama@example.edu,Owls,A
      Wei Li,4,wei@example.edu,Owls,A
      Omar Haddad,5,omar@example.edu,,B
      Cho Park,6,cho@example.edu,,B
      Dev Rao,7,dev@example.edu,,B
      """;
  private static final String SHEET =
      """
      Name,ID number,Grade
      Lena Novak,2,
      Lena Novak,1,
      Ama Owusu,3,
      Wei Li,4,
      Omar Haddad,5,
      Cho Park,6,
      Dev Rao,7,
      """;

  @Test
  void aTermGivesTheSameGradesWhetherOrNotTheLeagueIsKilled(
      @TempDir Path calm, @TempDir Path stormy) throws Exception {
    Map<String, String> grades = gradesOfATerm(calm, false);

    assertThat(Double.parseDouble(grades.get("1")))
        .as("the namesake who captures")
        .isGreaterThan(Double.parseDouble(grades.get("2")));
    assertThat(grades.get("3")).as("a team").isEqualTo(grades.get("4")).isNotEmpty();
    assertThat(grades.get("6")).as("withdrawn").isEmpty();
    assertThat(Double.parseDouble(grades.get("7"))).as("nothing handed in").isEqualTo(1);
    assertThat(gradesOfATerm(stormy, true)).isEqualTo(grades);
  }

  private static Map<String, String> gradesOfATerm(Path folder, boolean kills) throws Exception {
    GreenMail mail = new GreenMail(new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTP));
    try (Browser browser = new Browser(folder);
        RunningLeague league = new RunningLeague(folder)) {
      mail.start();
      mail.setUser("teacher@example.edu", "teacher", PASSWORD);
      return new Term(folder, browser, league, mail, kills).play();
    } finally {
      mail.stop();
    }
  }

  private record Term(
      Path folder, Browser browser, RunningLeague league, GreenMail mail, boolean kills) {
    Map<String, String> play() throws Exception {
      league.write("roster.csv", ROSTER);
      league
          .wholeGames()
          .rungs("greedy")
          .set("seed", 7)
          .set("rounds", 10)
          .set(
              "grading",
              Map.of("rungs", Map.of("greedy", 100), "latePenaltyPerDay", 10, "nothingHandedIn", 1))
          .setOwn("late", "mark")
          .mailThrough(mail.getSmtp().getPort(), Map.of("user", "teacher"))
          .start();
      browser.phone();
      mailTheLinks();
      upload("lena", GREEDY);
      upload("novak", FIRST_PIT);
      upload("ama", GREEDY + "\n# ours\n");
      upload("cho", FIRST_PIT + "\n# mine\n");
      expectAGrade();
      league.stop();
      league.set("deadline", Instant.now().toString()).start();
      playTheFinal("Play the final");
      upload("omar", GREEDY + "\n# late\n");
      withdrawAsAnAssistant();
      playTheFinal("Update the final");
      hearAnAppeal();
      Map<String, String> grades = fillTheSheet();
      publish(grades);
      assertNoFileHasThePassword();
      return grades;
    }

    private void endStep() {
      if (kills) {
        league.stop();
        league.start();
      } else {
        assertUsable(browser);
      }
    }

    private void open(String link) {
      browser.open("about:blank");
      browser.open(link);
    }

    private void mailTheLinks() {
      open(league.teacherLink());
      awaitShown(browser, "#mail", "7 links to send");
      assertThat(mail.getReceivedMessages()).isEmpty();
      browser.find("#mail [name=password]").sendKeys("wrong");
      browser.click("#mail [name=mail]");
      awaitShown(browser, "#mail .problem", "The mail has stopped");
      browser.find("#mail [name=password]").clear();
      browser.find("#mail [name=password]").sendKeys(PASSWORD);
      browser.click("#mail [name=mail]");
      awaitShown(browser, "#mail", "7 sent. Everybody");
      endStep();
      league
          .post(league.teacherLink(), "api/teacher/mail", Map.of("password", PASSWORD))
          .refusedWith(409);
      assertThat(mail.getReceivedMessages()).hasSize(7);
    }

    private String linkOf(String person) throws MessagingException, IOException {
      for (MimeMessage letter : mail.getReceivedMessages()) {
        if (letter.getAllRecipients()[0].toString().startsWith(person + "@")) {
          return letter
              .getContent()
              .toString()
              .lines()
              .filter(line -> line.startsWith("http"))
              .findFirst()
              .orElseThrow();
        }
      }
      throw new AssertionError("no letter for " + person);
    }

    private void upload(String person, String source) throws Exception {
      open(linkOf(person));
      pick(browser, league.write(person + "/depth=1, new; final.py", source));
      awaitShown(browser, "#versions", "playing");
      awaitShown(browser, "#versions", "depth=1, new; final.py");
      endStep();
    }

    private void expectAGrade() throws Exception {
      open(linkOf("lena"));
      awaitShown(browser, "#expected", "19 times in 20");
      endStep();
    }

    private void playTheFinal(String label) {
      open(league.teacherLink());
      awaitShown(browser, "#final [name=play]", label);
      browser.click("#final [name=play]");
      awaitShown(browser, "#final [name=play]", "Stop");
      if (kills) {
        eventually()
            .until(
                () ->
                    league
                            .get(league.teacherLink(), "api/teacher/final")
                            .json()
                            .get("played")
                            .getAsInt()
                        > 0);
        endStep();
        open(league.teacherLink());
      }
      awaitShown(browser, "#final-state", "The final is up to date.");
      endStep();
    }

    private void withdrawAsAnAssistant() {
      open(league.teacherLink());
      browser.find("#assistants input").sendKeys("Esi " + MARKUP);
      browser.click("#assistants [name=add]");
      String link = browser.find("#assistants code").getText();
      endStep();
      open(link);
      browser.click("#sections option[value=B]");
      awaitShown(browser, "#students", "Found 4 of 4");
      browser.find("#students input[type=search]").sendKeys("cho@");
      browser.click(".roster-row summary");
      browser.click(".roster-row[open] [name=download]");
      browser.click(".roster-row[open] [name=withdraw]");
      awaitShown(browser, "#actions", "Esi " + MARKUP);
      awaitShown(
          browser, "#final-state", "Changed since the final was played: Omar Haddad, Cho Park.");
      assertThat(downloaded("Cho-Park*")).content().endsWith("# mine\n");
      league.get(link, "api/teacher/final/feedback.zip").refusedWith(409);
      league
          .post(link, "api/teacher/final/publication", Map.of("published", false))
          .refusedWith(403);
      endStep();
    }

    private void hearAnAppeal() {
      open(league.teacherLink());
      browser.click("#grades [aria-label='Look into Omar Haddad']");
      awaitShown(browser, "#appeal pre", "1 day");
      browser.click("#appeal [name=game] option:nth-child(3)");
      browser.click("#appeal [name=result] option[value=draw]");
      browser.find("#appeal [name=game-reason]").sendKeys("Meant for another game");
      browser.click("#appeal [name=game] option:nth-child(2)");
      assertThat(browser.find("#appeal [name=game-reason]").getDomProperty("value")).isEmpty();
      assertThat(browser.find("#appeal [name=result]").getDomProperty("value"))
          .isNotEqualTo("draw");
      awaitShown(browser, "#appeal label + pre + form", "Rule on the game");
      browser.click("#appeal [name=result] option[value=draw]");
      browser.find("#appeal [name=game-reason]").sendKeys("The machine stalled");
      browser.click("#appeal [name=rule]");
      awaitShown(browser, "#appeal .rows", "The machine stalled");
      browser.find("#appeal [name=points]").sendKeys("2.5");
      browser.find("#appeal [name=reason]").sendKeys("Was ill " + MARKUP);
      browser.click("#appeal [name=adjust]");
      awaitShown(browser, "#appeal pre", "Was ill " + MARKUP);
      endStep();
    }

    private Map<String, String> fillTheSheet() throws IOException {
      open(league.teacherLink());
      awaitShown(browser, "#published", "No student can see a grade yet.");
      browser.click("#final [name='feedback.zip']");
      try (ZipFile feedback = new ZipFile(downloaded("feedback.zip").toFile())) {
        assertThat(feedback.stream().map(each -> each.getName()).toList())
            .anyMatch(name -> name.contains("Omar"));
      }
      browser.find("#final [name=sheet]").sendKeys(league.write("sheet.csv", SHEET).toString());
      browser.click("#final [name=fill]");
      awaitShown(browser, "#final", "6 grades filled in");
      endStep();
      return Files.readAllLines(downloaded("filled-sheet.csv")).stream()
          .skip(1)
          .map(line -> line.split(",", -1))
          .collect(Collectors.toMap(cells -> cells[1], cells -> cells[2]));
    }

    private void publish(Map<String, String> grades) throws Exception {
      assertThat(league.get(linkOf("omar"), "api/me").json().get("grade").isJsonNull()).isTrue();
      open(league.teacherLink());
      browser.click("#final [name=publish]");
      browser.click("dialog [name=confirm]");
      awaitShown(browser, "dialog", "The grades are published.");
      endStep();
      for (Map.Entry<String, String> id :
          Map.of("lena", "1", "novak", "2", "wei", "4", "omar", "5", "dev", "7").entrySet()) {
        assertThat(
                league
                    .get(linkOf(id.getKey()), "api/me")
                    .json()
                    .getAsJsonObject("grade")
                    .get("points")
                    .getAsDouble())
            .isEqualTo(Double.parseDouble(grades.get(id.getValue())));
      }
      open(linkOf("omar"));
      browser.click("#grade summary");
      awaitShown(browser, "#grade", "Was ill " + MARKUP);
      assertThat(browser.find("#grade").getText()).contains("of 100").doesNotContain("Lena");
      endStep();
    }

    private void assertNoFileHasThePassword() throws IOException {
      assertThat(league.process().out() + league.process().err()).doesNotContain(PASSWORD);
      league.stop();
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
              .as(file.toString())
              .doesNotContain(PASSWORD);
        }
      }
    }

    private Path downloaded(String glob) {
      PathMatcher matcher = folder.getFileSystem().getPathMatcher("glob:" + glob);
      return eventually()
          .until(
              () -> {
                try (Stream<Path> files = Files.list(folder)) {
                  return files
                      .filter(
                          file ->
                              matcher.matches(file.getFileName())
                                  && !file.toString().endsWith(".crdownload")
                                  && file.toFile().length() > 0)
                      .findFirst();
                }
              },
              Optional::isPresent)
          .orElseThrow();
    }
  }
}
