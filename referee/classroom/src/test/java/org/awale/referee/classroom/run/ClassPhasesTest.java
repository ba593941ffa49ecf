package org.awale.referee.classroom.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.tournament.testing.TestTournament.refusal;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.classroom.sheets.Grades;
import org.awale.referee.classroom.testing.SiteDownloads;
import org.awale.referee.classroom.testing.TestClasses;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.testing.TestTournament;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a class keeps and hides over several runs, shards and finals. */
class ClassPhasesTest {
  @TempDir Path dir;
  private TestTournament tournament;

  @BeforeEach
  void makeTheClass() {
    tournament = TestClasses.of(dir, "class");
  }

  @Test
  void anAliasOutlivesLateEntriesAndRenamingsAndIsNotMadeFromTheName() throws IOException {
    TestClasses.handIn(
        tournament, "Abena Okyere", "Boubacar Sow", "Chiamaka Eze", "Djeneba Traore");
    tournament.run();
    Map<String, String> first = aliases("class");

    TestClasses.handIn(tournament, "Aaron Late");
    tournament.amend(rule -> rule.rename("Boubacar Sow", "Bouba"));
    tournament.run();

    assertThat(aliases("class"))
        .containsEntry("Bouba", first.get("Boubacar Sow"))
        .containsEntry("Abena Okyere", first.get("Abena Okyere"));
    finalOfTheClass().set("format", "knockout").run();
    assertThat(aliases("final")).containsEntry("Abena Okyere", first.get("Abena Okyere"));
    tournament.runInto("other", "1/1");
    assertThat(aliases("other").values()).doesNotContainAnyElementsOf(first.values());
  }

  @Test
  void aFolderThatIsMergedIntoKeepsItsAliases() throws IOException {
    TestClasses.handIn(tournament, "ama", "bea", "chidi");
    tournament.runInto("one", "1/2");
    tournament.runInto("two", "2/2");
    tournament.merge("one");

    tournament.merge("two", "one");

    assertThat(aliases("class")).isEqualTo(aliases("one")).isNotEqualTo(aliases("two"));
  }

  @Test
  void studentsWhoShareARankAreSeededByLot() {
    List<String> names =
        Stream.of("a", "b", "c", "d", "e", "f")
            .map(letter -> TestClasses.FORFEITS + letter)
            .toList();
    TestClasses.handIn(tournament, names.toArray(String[]::new));
    tournament.run();

    String said = finalOfTheClass().dryRun();

    assertThat(said.substring(said.indexOf("Seeded from")).lines().findFirst().orElseThrow())
        .containsSubsequence(
            names.stream()
                .sorted(Comparator.comparingLong(PlannedCourse.storedIn(tournament.out())::lot))
                .toList());
  }

  @Test
  void forfeitsAreNotListedInTheOrderOfTheNames() {
    TestTournament course = TestClasses.withOppositeAliases(dir);

    course.run();

    assertThat(
            Pattern.compile("Round 1, against (\\w+)")
                .matcher(Awale.read(Feedback.fileOf(course.out(), TestClasses.FORFEITS)))
                .results()
                .map(found -> found.group(1)))
        .containsExactly("urchin", "urchin", "vole");
  }

  @Test
  void aMergeRefusesOtherSubmissionsUntilTheyAreReplacedEverywhere() {
    TestClasses.handIn(tournament, "ama");
    tournament.set("rounds", 2).enter("alpha", "good").runInto("one", "1/2");
    assertThat(tournament.merge("one").missing().count()).isPositive();
    tournament.write("entries/ama.py", Starter.PYTHON.text() + "IMPROVED = True\n");
    tournament.runInto("two", "2/2");

    assertThat(refusal(() -> tournament.merge("one", "two")))
        .contains("\"ama\" is another version");
    assertThat(refusal(() -> tournament.merge("two")))
        .contains("cannot merge into " + tournament.out(), "--replace ama");

    tournament.runInto("one", "1/2", "ama");
    tournament.merge(List.of("ama"), "one", "two");

    assertThat(tournament.games()).hasSize(4).containsAll(TestTournament.games(dir.resolve("one")));
    assertThat(tournament.out().resolve("feedback/ama.txt")).exists();
  }

  @Test
  void aSecondDownloadAndALateRosterMoveNoOtherGrade() throws IOException {
    graded(Site.CANVAS).run();
    Map<String, List<String>> before = gradesAndAliases();

    SiteDownloads.writeAgain(Site.CANVAS, dir);
    assertThat(refusal(tournament.set("roster", "sheet.csv")::run)).contains("--replace-changed");
    assertThat(
            tournament
                .run(
                    new RunRequest.Replays(
                        List.of(), /* replaceChanged= */ true, /* retryNoStarts= */ false))
                .said())
        .contains("8 games left of 88");

    before.remove("48106");
    assertThat(before).hasSize(10);
    assertThat(gradesAndAliases()).containsAllEntriesOf(before);
    assertThat(csv("class/standings.csv"))
        .filteredOn(row -> !row.get("version").startsWith("1 "))
        .extracting(row -> row.get("name"))
        .containsExactly("Tomás Álvarez");
    assertThat(dir.resolve("class/feedback").toFile().list()).hasSize(11);
  }

  @Test
  void latenessThatOnlyTheSheetKnowsIsNotPassedOver() throws IOException {
    graded(Site.MOODLE);
    String idle = "entries/Greta Lindqvist_48199_assignsubmission_file/";
    tournament.write(idle + "engine.py", Starter.PYTHON.text());
    tournament.write(idle + "mine.ipynb", "{}");
    tournament.run();

    assertThat(refusal(() -> fillIn("class", "upload.csv")))
        .contains("on time: Priya Raman.", "\"roster\"");
    assertThat(dir.resolve("upload.csv")).doesNotExist();
    assertThat(Feedback.fileOf(tournament.out(), "Greta Lindqvist"))
        .content(UTF_8)
        .contains("engine.py. That is the starter", "Left out: mine.ipynb");
  }

  @Test
  void gradesThatMayStillChangeAreNotFilledIn() throws IOException {
    graded(Site.CANVAS).runInto("one", "1/2");

    assertThat(refusal(() -> fillIn("one", "upload.csv"))).contains("may still change");
    assertThat(dir.resolve("upload.csv")).doesNotExist();

    tournament.runInto("two", "2/2");
    tournament.merge("one", "two");
    fillIn("class", "upload.csv");

    assertThat(csv("class/grades.csv"))
        .isNotEmpty()
        .allMatch(row -> row.get("status").equals("final"));
    assertThat(refusal(() -> fillIn("class", "sheet.csv")))
        .contains("would overwrite " + dir.resolve("sheet.csv"));
  }

  private TestTournament graded(Site site) throws IOException {
    SiteDownloads.write(site, dir);
    return tournament
        .set("site", "auto")
        .set("format", "ladder")
        .set("rounds", 2)
        .set(
            "engines",
            List.of(
                Map.of("name", "low", "command", "late"),
                Map.of("name", "high", "command", "good")))
        .set(
            "grading",
            Map.of(
                "rungs",
                Map.of("low", 60, "high", 40),
                "latePenalty",
                20,
                "deadline",
                SiteDownloads.DEADLINE.toString()));
  }

  private TestTournament finalOfTheClass() {
    return TestClasses.of(dir, "final")
        .set("submissions", null)
        .set("seeding", Map.of("from", "class"));
  }

  private void fillIn(String results, String out) {
    Grades.of(dir.resolve(results))
        .fillIn(dir.resolve("sheet.csv"), "", dir.resolve(out), sentence -> {});
  }

  private Map<String, List<String>> gradesAndAliases() throws IOException {
    return csv("class/grades.csv").stream()
        .collect(
            Collectors.toMap(
                row -> row.get("siteId"), row -> List.of(row.get("grade"), row.get("alias"))));
  }

  private Map<String, String> aliases(String results) throws IOException {
    return csv(results + "/standings.csv").stream()
        .collect(Collectors.toMap(row -> row.get("name"), row -> row.get("alias")));
  }

  private List<CSVRecord> csv(String file) throws IOException {
    String text = Files.readString(dir.resolve(file)).replace("\uFEFF", "");
    return CSVFormat.DEFAULT.builder().setHeader().get().parse(new StringReader(text)).getRecords();
  }
}
