package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The judging of moves and the search for copies, with real engines. */
@Tag("full")
class LessonsAndCopiesIT {
  private static final String JUDGING = "Judging the moves of ";
  private static final String REVIEWS = "SELECT json FROM attachments WHERE kind = 'review'";
  private static final Pattern MOVE =
      Pattern.compile(
          "Round (\\d+), as (South|North), move (\\d+) (?s:.*?)"
              + "\n {5}Played  (.).*\n {5}Better  (.).*\n {5}Cost    .*\n {5}FEN {5}(\\S+)");

  @TempDir private static Path shared;
  private static Arena whole;

  @TempDir private Path dir;

  @BeforeAll
  static void runClass() {
    whole = smallClass(shared);
    assertThat(whole.run().succeeded().err()).contains(JUDGING + "3 submissions");
  }

  @Test
  void eachMoveShownIsTheStudentsOwnAndHasABetterOne() {
    List<String> positions = new ArrayList<>();
    Matcher shown = MOVE.matcher(lessons(whole, "ama"));
    while (shown.find()) {
      int round = Integer.parseInt(shown.group(1));
      Side side = Side.valueOf(shown.group(2).toUpperCase(Locale.ROOT));
      int ply = Integer.parseInt(shown.group(3)) - 1;
      Position position = Fen.parse(shown.group(6));
      assertThat(position.mover()).isEqualTo(side);
      assertThat(position.legalMoves(Rules.DEFAULT.grandSlam()))
          .startsWith(shown.group(4))
          .contains(shown.group(5));
      assertThat(shown.group(5)).isNotEqualTo(shown.group(4));
      assertThat(whole.games())
          .filteredOn(game -> game.key().round() == round && game.key().name(side).equals("ama"))
          .anySatisfy(
              game -> {
                assertThat(ply).isBetween(game.openingPlies(), game.moves().length() - 1);
                assertThat(game.replay(Rules.DEFAULT).positions().get(ply)).isEqualTo(position);
              });
      positions.add(shown.group(6));
    }
    assertThat(positions).hasSize(3).doesNotHaveDuplicates();
    assertThat(lessons(whole, "ama"))
        .contains("Clock and depth")
        .containsPattern(
            "Cost    Your chances fell from \\d+% to \\d+%: (a blunder|a mistake|an inaccuracy)\\.")
        .doesNotContain("kofi", "yaw", "rung");
  }

  @Test
  void aDisguisedCopyIsALeadAndAReportNeedsNoSubmissions() throws IOException {
    String copies = Awale.read(whole.out().resolve("copies.txt"));
    assertThat(copies)
        .contains("white space\n\n  ama, kofi\n\n", "-l python3 -bc sources/python/base")
        .doesNotContain("yaw", "moves");

    Files.copy(whole.out().resolve("tournament.db"), dir.resolve("tournament.db"));
    InProcess.run(dir, "report", ".").succeeded();
    assertThat(copies).startsWith(Awale.read(dir.resolve("copies.txt")));
    assertThat(dir.resolve("feedback/ama.txt"))
        .hasSameTextualContentAs(whole.out().resolve("feedback/ama.txt"));
  }

  @Test
  void aDryRunWritesTheSources() {
    Arena arena = smallClass(dir);
    arena.write("entries/idle/engine.py", Starter.PYTHON.text());
    arena.run("--dry-run").succeeded();

    Path python = arena.out().resolve("sources/python");
    assertThat(python.resolve("submissions").toFile().list())
        .containsExactlyInAnyOrder("ama", "kofi", "yaw");
    assertThat(python.resolve("submissions/ama/engine.py")).hasContent(engine(0));
    assertThat(python.resolve("base/engine.py")).hasContent(Starter.PYTHON.text());
  }

  @Test
  void aMergeJudgesAsOneRunDoes() {
    Arena arena = smallClass(dir);
    for (String part : List.of("1", "2")) {
      assertThat(arena.run("--shard", part + "/2", "--out", part).succeeded().err())
          .doesNotContain(JUDGING);
    }
    InProcess.run(dir, "merge", "--out", "out", "1", "2").succeeded();

    assertThat(moves(arena, "ama")).contains("FEN").isEqualTo(moves(whole, "ama"));
    assertThat(Awale.read(arena.out().resolve("copies.txt"))).contains("have not been compared");
  }

  @Test
  void ctrlCAndAFailedJudgeLoseNoGameAndAResumeJudgesOnlyWhatIsNew() {
    Arena arena = smallClass(dir).set("concurrency", 1);
    try (Awale.Running run = arena.startForCtrlC()) {
      awaitJudge(run);
      run.signal("INT");
      assertThat(run.end().err()).doesNotContain("Warning", "Exception");
    }
    List<GameRecord> games = arena.games();
    assertThat(games).hasSameSizeAs(whole.games());

    try (Awale.Running run = arena.start()) {
      awaitJudge(run).destroyForcibly();
      assertThat(run.end().succeeded().err()).contains("are not judged", "No game is lost");
    }
    assertThat(lessons(arena, "yaw")).contains("not been judged yet", "Clock and depth");

    arena.run().succeeded();
    assertThat(arena.games()).isEqualTo(games);
    assertThat(moves(arena, "yaw")).contains("FEN").isEqualTo(moves(whole, "yaw"));
    List<String> reviews = arena.sql(REVIEWS);
    assertThat(arena.run().succeeded().err()).doesNotContain(JUDGING);
    assertThat(arena.sql(REVIEWS)).isEqualTo(reviews);
  }

  @Test
  void findingsFromGamesThatNoLongerCountDoNotShow() throws IOException {
    Arena arena = smallClass(dir);
    Files.copy(
        whole.out().resolve("tournament.db"),
        Files.createDirectory(arena.out()).resolve("tournament.db"));
    arena.write("entries/kofi/engine.py", engine(-1));
    assertThat(arena.run("--replace", "kofi").succeeded().err())
        .contains(JUDGING + "1 submission.");
    assertThat(moves(arena, "kofi")).isEqualTo(moves(whole, "yaw"));

    InProcess.run(dir, "amend", "out", "--withdraw", "rung").succeeded();
    assertThat(Awale.read(arena.out().resolve("feedback/ama.txt"))).doesNotContain("FEN");
  }

  /** Kofi has copied Ama's engine, which always plays its first legal move. */
  private static Arena smallClass(Path dir) {
    Arena arena =
        new Arena(dir)
            .set("submissions", "entries")
            .set("format", "gauntlet")
            .set("rounds", 8)
            .set("maxPlies", 40);
    // A relative path makes it the same entry in every folder.
    String python = arena.scripted().get(0);
    arena.enter(Map.of("name", "rung", "command", List.of(python, "-SE", "scripted.py", "good")));
    arena.write("entries/ama/engine.py", engine(0));
    arena.write("entries/kofi/engine.py", "# All my own work.\n\n" + engine(0));
    arena.write("entries/yaw/engine.py", engine(-1));
    return arena;
  }

  private static String engine(int index) {
    return Starter.PYTHON
        .text()
        .replace("random.choice(position.legal_moves())", "position.legal_moves()[" + index + "]");
  }

  private static ProcessHandle awaitJudge(Awale.Running run) {
    return await()
        .atMost(Awale.PATIENCE)
        .pollInterval(Duration.ofMillis(100))
        .until(
            () ->
                run.process()
                    .children()
                    .filter(
                        child -> child.info().commandLine().orElse("").endsWith("--player awale"))
                    .findAny(),
            Optional::isPresent)
        .orElseThrow();
  }

  private static String lessons(Arena arena, String name) {
    String text = Awale.read(arena.out().resolve("feedback/" + name + ".txt"));
    int depth = text.indexOf("before each bestmove");
    return text.substring(text.indexOf("The moves that cost most"), depth);
  }

  private static String moves(Arena arena, String name) {
    String text = lessons(arena, name);
    return text.substring(0, text.indexOf("Clock and depth"));
  }
}
