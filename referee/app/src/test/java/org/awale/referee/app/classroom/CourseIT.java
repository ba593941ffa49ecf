package org.awale.referee.app.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.classroom.testing.SiteDownloads;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A class goes from each site's own download to its own grade sheet, with the file that init
 * writes.
 */
@Tag("full")
class CourseIT {
  @TempDir Path dir;

  @ParameterizedTest
  @EnumSource(names = {"MOODLE", "CANVAS", "GRADESCOPE", "GITHUB"})
  void twoCommandsGiveTheGradesAndNobodyLearnsAClassmatesName(Site site) throws IOException {
    init(file -> file.addProperty("roster", "sheet.csv"));
    SiteDownloads.write(site, dir);

    assertThat(awale("run", "tournament.json", "--out", "out").err())
        .contains("Did not submit: Greta Lindqvist", "Late: Priya Raman");
    Awale.Ended grades = awale("grades", "out", "--into", "sheet.csv", "--out", "upload.csv");

    assertThat(grades.err()).contains("12 grades filled in", "Lindqvist");
    assertThat(csv("out/intake.csv"))
        .extracting(row -> row.get("status"))
        .filteredOn("plays"::equals)
        .hasSize(10);
    assertThat(row("out/intake.csv", "Omar Haddad")).containsEntry("status", "not understood");
    assertThat(row("out/intake.csv", "Greta Lindqvist")).containsEntry("status", "not submitted");
    assertThat(row("out/grades.csv", "Omar Haddad"))
        .containsEntry("grade", "0.0")
        .containsEntry("high", "0.0");
    assertThat(row("out/grades.csv", "Kofi Mensah").get("grade"))
        .isEqualTo(row("out/grades.csv", "Ines Barbosa").get("grade"));
    assertThat(csv("out/grades.csv")).hasSize(12).allSatisfy(this::followsFromTheStandings);
    assertThat(csv("out/standings.csv"))
        .filteredOn(row -> row.get("rank").isEmpty())
        .extracting(row -> row.get("name"))
        .containsExactlyInAnyOrder("random", "greedy");
    assertTheSheetHasTheRightGrade(
        Map.of(Site.MOODLE, 50, Site.CANVAS, 20, Site.GITHUB, 10).getOrDefault(site, 100));
    assertNoFileNamesAClassmate(site);
  }

  @Test
  void aDryRunSavesTheIntakeReportAndGivesNoGrades() throws IOException {
    init(file -> {});
    SiteDownloads.write(Site.MOODLE, dir);

    awale("run", "tournament.json", "--out", "out", "--dry-run");

    assertThat(row("out/intake.csv", "Lena Novak"))
        .containsEntry("status", "plays")
        .containsEntry("id", "moodle-48111");
    assertThat(row("out/intake.csv", "Lena Novak").get("file")).endsWith("engine.py");
    assertThat(row("out/intake.csv", "Hana Takeda").get("leftOut"))
        .containsPattern("(?i)online ?text");
    InProcess.run(dir, "grades", "out").failedWith(2);
  }

  @Test
  void theAutograderGradesOneSubmissionForGradescope() throws IOException {
    init(file -> file.addProperty("roster", "not there.csv"));
    awale("init", "--gradescope");
    Path root = Files.createDirectories(dir.resolve("autograder/results")).getParent();
    try (ZipFile zip = new ZipFile(dir.resolve("autograder.zip").toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        Files.copy(
            zip.getInputStream(entry),
            Files.createDirectories(root.resolve("source")).resolve(entry.getName()));
      }
    }
    Files.copy(root.resolve("source/run_autograder"), root.resolve("run_autograder"));
    Files.writeString(
        Files.createDirectory(root.resolve("submission")).resolve("engine.py"),
        Starter.PYTHON.text());

    Awale.start(root, List.of("sh", "run_autograder")).end().succeeded();

    JsonObject results =
        JsonParser.parseString(Awale.read(root.resolve("results/results.json"))).getAsJsonObject();
    List<JsonObject> tests =
        results.getAsJsonArray("tests").asList().stream()
            .map(JsonElement::getAsJsonObject)
            .toList();
    assertThat(tests.stream().mapToDouble(test -> test.get("max_score").getAsDouble()).sum())
        .isEqualTo(100);
    assertThat(tests.stream().mapToDouble(test -> test.get("score").getAsDouble()).sum())
        .isEqualTo(results.get("score").getAsDouble());
    assertThat(tests.get(0).get("output").getAsString()).contains("PASSED: ", " 0 failed");
    assertThat(tests.get(tests.size() - 1).get("output").getAsString()).contains("No forfeits");
    assertThat(results.getAsJsonArray("leaderboard").get(0).getAsJsonObject().get("value"))
        .isEqualTo(results.get("score"));
  }

  private void followsFromTheStandings(Map<String, String> grade) throws IOException {
    Map<String, String> standing = row("out/standings.csv", grade.get("entry"));
    double earned =
        0.6 * Double.parseDouble(standing.get("% vs random"))
            + 0.4 * Double.parseDouble(standing.get("% vs greedy"));
    assertThat(Double.parseDouble(grade.get("grade")))
        .isCloseTo(earned * (grade.get("name").equals("Priya Raman") ? 0.8 : 1), within(0.051));
  }

  /**
   * GradeSheetTest holds the bytes of each site's sheet; here the grades must be the right
   * students'.
   */
  private void assertTheSheetHasTheRightGrade(int outOf) throws IOException {
    List<String> before = Awale.read(dir.resolve("sheet.csv")).lines().toList();
    List<String> after = Awale.read(dir.resolve("upload.csv")).lines().toList();
    assertThat(after).hasSameSizeAs(before);
    for (String name : List.of("Ben Okafor", "Priya Raman", "Omar Haddad")) {
      Map<String, String> student = row("out/grades.csv", name);
      String grade =
          String.format(
              Locale.ROOT, "%.2f", Double.parseDouble(student.get("grade")) * outOf / 100);
      assertThat(after)
          .filteredOn(line -> line.contains(name.split(" ", -1)[1]))
          .singleElement()
          .asString()
          .containsPattern("[,\"]" + grade + "([,\"]|$)");
    }
  }

  private void assertNoFileNamesAClassmate(Site site) throws IOException {
    awale("report", "out", "--public", "public.html");
    String report = Awale.read(dir.resolve("public.html")).replaceAll("base64,[A-Za-z0-9+/=]+", "");
    List<String> sheets = new ArrayList<>();
    for (Map<String, String> entry : csv("out/standings.csv")) {
      if (!entry.get("feedback").isEmpty()) {
        sheets.add(Awale.read(dir.resolve("out/feedback/" + entry.get("feedback"))));
      }
    }
    assertThat(sheets).hasSize(11).allMatch(sheet -> sheet.contains("\nGrade: "));
    for (SiteDownloads.Student student : SiteDownloads.STUDENTS) {
      String[] marks = {student.last(), student.login(), student.number(), "-" + student.id()};
      assertThat(report).doesNotContainIgnoringCase(marks);
      String own = student.team().isEmpty() ? student.name() : student.team();
      assertThat(sheets)
          .filteredOn(
              sheet ->
                  !sheet
                      .toLowerCase(Locale.ROOT)
                      .replace('-', ' ')
                      .contains("feedback for " + own.toLowerCase(Locale.ROOT)))
          .hasSizeGreaterThanOrEqualTo(9)
          .allSatisfy(sheet -> assertThat(sheet).doesNotContainIgnoringCase(marks));
    }
    if (site == Site.MOODLE || site == Site.CANVAS) {
      try (ZipFile zip = new ZipFile(dir.resolve("out/feedback.zip").toFile())) {
        ZipEntry ben =
            zip.stream()
                .filter(entry -> entry.getName().contains("_48101_"))
                .findFirst()
                .orElseThrow();
        assertThat(zip.getInputStream(ben))
            .asString(UTF_8)
            .contains("feedback for Ben Okafor")
            .isIn(sheets);
      }
    }
  }

  /** Two rungs, two rounds and games too brief to be judged keep the test short. */
  private void init(Consumer<JsonObject> change) throws IOException {
    awale("init");
    // A link into the manual would be dead here.
    assertThat(Awale.read(dir.resolve("student.md")))
        .contains("`protocol-spec.md`")
        .doesNotContain("](");
    edit(
        file -> {
          file.getAsJsonArray("engines")
              .asList()
              .removeIf(engine -> engine.toString().contains("classic"));
          file.addProperty("rounds", 2);
          file.addProperty("maxPlies", 10);
          file.addProperty("concurrency", 1);
          file.addProperty("timeControl", "depth=1");
          file.add(
              "grading",
              new Gson()
                  .toJsonTree(
                      Map.of(
                          "rungs",
                          Map.of("random", 60, "greedy", 40),
                          "latePenalty",
                          20,
                          "deadline",
                          SiteDownloads.DEADLINE.toString())));
          change.accept(file);
        });
  }

  private void edit(Consumer<JsonObject> change) throws IOException {
    JsonObject file =
        JsonParser.parseString(Awale.read(dir.resolve("tournament.json"))).getAsJsonObject();
    change.accept(file);
    Files.writeString(dir.resolve("tournament.json"), file.toString());
  }

  private Map<String, String> row(String file, String name) throws IOException {
    return csv(file).stream().filter(row -> row.get("name").equals(name)).findFirst().orElseThrow();
  }

  private List<Map<String, String>> csv(String file) throws IOException {
    return ReleasedFiles.csv(dir.resolve(file));
  }

  private Awale.Ended awale(String... arguments) {
    return InProcess.run(dir, arguments).succeeded();
  }
}
