package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.submission.testing.Deliveries.CHOICE;
import static org.awale.referee.submission.testing.Deliveries.edited;
import static org.awale.referee.submission.testing.Deliveries.pythonThatFirst;
import static org.awale.referee.submission.testing.Deliveries.zip;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A small class, as course sites deliver it, from one command to grades and feedback. */
class ClassroomIT {
  private static final String MOODLE = "Zoé Müller_17_assignsubmission_file";
  private static final String CANVAS = "java_41_907_Engine-1";
  private static final String FIRST_MOVE =
      edited(Starter.PYTHON, CHOICE, "position.legal_moves()[0]");
  private static final List<String> WORKING = List.of(MOODLE, CANVAS, "copy", "idle", "shell");
  private static final List<String> BROKEN = List.of("crash", "essay", "typo");

  @TempDir static Path dir;
  private static Arena arena;
  private static Awale.Ended run;

  @BeforeAll
  static void runClass() throws IOException {
    arena = new Arena(dir).set("submissions", "entries").set("maxPlies", 10);
    arena.enter(Map.of("name", "greedy", "builtin", "greedy"));
    // By its URI, so that the accents do not depend on the locale.
    Path moodle =
        Path.of(dir.toUri().resolve("entries/Zo%C3%A9%20M%C3%BCller_17_assignsubmission_file"));
    zip(
        moodle.resolve("work.zip"),
        Map.of(
            "my engine/engine.py", FIRST_MOVE.replace("\n", "\r\n"),
            "my engine/report.pdf", "mine",
            "__MACOSX/my engine/._engine.py", "\0"));
    arena.write("entries/copy/bot.py", FIRST_MOVE);
    arena.write("entries/copy/README.md", "all my own work");
    arena.write("entries/" + CANVAS + ".java", edited(Starter.JAVA, "Java starter", "Mine"));
    arena.write("entries/idle/engine.c", Starter.C.text());
    zip(
        dir.resolve("entries/shell.zip"),
        Map.of(
            "engine.json", "{\"build\": \"cp source.txt made.py\", \"command\": \"./start\"}",
            "start", "#!/bin/sh\r\nexec python3 made.py\r\n",
            "source.txt", Starter.PYTHON.text()));
    arena.write("entries/crash/engine.py", pythonThatFirst("sys.exit('secret of crash')"));
    arena.write("entries/essay/report.pdf", "%PDF");
    arena.write("entries/typo/engine.c", "int main(void) { return secret_of_typo; }");
    arena.write("entries/index.html", "<html>");
    run = arena.run().succeeded();
  }

  @Test
  void theSummaryAndTheForecastComeBeforeTheFirstGame() {
    assertThat(run.err())
        .containsSubsequence(
            "Sandbox: ",
            "8 submissions",
            "6 built, 6 started",
            "essay: The submission was not understood",
            "typo: Its build failed",
            "Untouched starters: idle\n",
            "Identical submissions: Zo",
            "_file, copy\n",
            "index.html",
            "9 entries, 72 games",
            "/72 games");
  }

  @Test
  void theStandingsAndGradesAreThoseOfTheGames() throws IOException {
    Map<String, CSVRecord> rows = standings();
    assertThat(rows).hasSize(9);
    rows.forEach(
        (name, row) -> {
          assertThat(row.get("games")).isEqualTo("16");
          assertThat(Double.parseDouble(row.get("points")))
              .isEqualTo(points(name, arena.gamesOf(name)));
        });
    for (String name : WORKING) {
      List<GameRecord> graded = new ArrayList<>(arena.gamesOf(name));
      graded.retainAll(arena.gamesOf("greedy"));
      assertThat(Double.parseDouble(Objects.requireNonNull(rows.get(name)).get("% vs greedy")))
          .isEqualTo(50 * points(name, graded));
      assertThat(arena.forfeitsOf(name)).isEmpty();
    }
    assertThat(List.copyOf(rows.keySet()).subList(6, 9)).hasSameElementsAs(BROKEN);
    assertThat(Objects.requireNonNull(rows.get("typo")).get("no-start")).isEqualTo("16");
  }

  @Test
  void feedbackHasItsOwnersEvidenceAndNobodyElses() {
    assertThat(feedback("typo"))
        .contains("no-start: 16 games", "secret_of_typo")
        .doesNotContain("secret of crash");
    assertThat(feedback("crash")).contains("secret of crash").doesNotContain("secret_of_typo");
    assertThat(feedback("essay")).contains("only report.pdf").doesNotContain("secret");
    for (String name : WORKING) {
      assertThat(feedback(name))
          .contains("feedback for " + name, "Against the ladder", "No forfeits")
          .doesNotContain("secret");
    }
    assertThat(arena.out().resolve("feedback").toFile().list()).hasSize(8);
  }

  @Test
  void theStandingsNameEachStudentsFeedbackFile() throws IOException {
    Map<String, CSVRecord> rows = standings();
    assertThat(Objects.requireNonNull(rows.remove("greedy")).get("feedback")).isEmpty();
    rows.forEach(
        (name, row) ->
            assertThat(Awale.read(arena.out().resolve("feedback").resolve(row.get("feedback"))))
                .contains("feedback for " + name + "\n"));
  }

  @Test
  void aCorrectedSubmissionIsRefusedUntilItReplacesTheOldOne(@TempDir Path other) {
    Arena late = new Arena(other).set("submissions", "entries").set("maxPlies", 10);
    late.write("entries/a/engine.py", FIRST_MOVE);
    late.write("entries/b/engine.py", Starter.PYTHON.text());
    late.write("entries/c d/engine.py", "import missing");
    late.run().succeeded();
    List<GameRecord> kept = new ArrayList<>(late.games());
    kept.removeAll(late.gamesOf("c d"));
    Path sheet = late.out().resolve("feedback/" + Text.fileName("c d") + ".txt");
    assertThat(Awale.read(sheet)).contains("No module named 'missing'", "python3 ./engine.py");

    late.write("entries/c d/engine.py", FIRST_MOVE);
    assertThat(late.run().failedWith(2)).contains("--replace 'c d'");
    assertThat(late.run("--replace", "c d").succeeded().err()).contains("4 games left of 6");

    assertThat(kept).hasSize(2);
    assertThat(late.games()).hasSize(6).containsAll(kept);
    assertThat(Awale.read(sheet)).contains("No forfeits");
    assertThat(late.out().resolve("logs")).isEmptyDirectory();
  }

  private static double points(String name, List<GameRecord> games) {
    double points = 0;
    for (GameRecord game : games) {
      Winner winner = game.outcome().winner();
      Side side = game.key().south().equals(name) ? Side.SOUTH : Side.NORTH;
      points += winner == Winner.of(side) ? 1 : winner == Winner.DRAW ? 0.5 : 0;
    }
    return points;
  }

  private static Map<String, CSVRecord> standings() throws IOException {
    String text = Awale.read(arena.out().resolve("standings.csv")).replace("\uFEFF", "");
    Map<String, CSVRecord> rows = new LinkedHashMap<>();
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    format.parse(new StringReader(text)).forEach(row -> rows.put(row.get("name"), row));
    return rows;
  }

  private static String feedback(String name) {
    return Awale.read(arena.out().resolve("feedback/" + Text.fileName(name) + ".txt"));
  }
}
