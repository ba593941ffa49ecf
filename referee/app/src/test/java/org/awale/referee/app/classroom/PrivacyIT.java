package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.classroom.feedback.Feedback;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What students and the public get names no classmate, in any format and after any ruling. */
class PrivacyIT {
  private static final List<String> STUDENTS =
      List.of("Abena Okyere", "Boubacar Sow", "Chiamaka Eze", "Djeneba Traore");

  @TempDir Path dir;

  @ParameterizedTest
  @ValueSource(strings = {"round-robin", "swiss", "knockout"})
  void noFileForStudentsNamesAnother(String format) throws IOException {
    Arena arena = classOf(format);
    arena.run().succeeded();
    GameKey game = arena.gamesOf("Abena Okyere").get(0).key();
    amend(
        "--award",
        game.id(),
        "draw",
        "--reason",
        "Appeal by ABENA against Boubacar, Chiamaka and Djeneba");
    amend("--rename", "Chiamaka Eze", "Chiamaka Nwosu");
    amend("--withdraw", "Djeneba Traore", "--reason", "Copied from Sow");
    arena.run().succeeded();
    InProcess.run(dir, "report", "out", "--public", "public.html").succeeded();

    List<String> now = List.of("Abena Okyere", "Boubacar Sow", "Chiamaka Nwosu", "Djeneba Traore");
    for (int own = 0; own < now.size(); own++) {
      String feedback = Awale.read(Feedback.fileOf(arena.out(), now.get(own)));
      assertThat(feedback).contains("feedback for " + now.get(own));
      for (int other = 0; other < now.size(); other++) {
        if (other != own) {
          assertThat(feedback)
              .doesNotContainPattern(anyWordOf(now.get(other) + " " + STUDENTS.get(other)));
        }
      }
    }
    assertThat(Awale.read(Feedback.fileOf(arena.out(), "Djeneba Traore")))
        .contains("Copied from [name]");
    String data = withoutAssets(dir.resolve("public.html"));
    Pattern names = anyWordOf(String.join(" ", STUDENTS) + " Nwosu whisper");
    assertThat(withoutAssets(arena.out().resolve("report.html"))).containsPattern(names);
    assertThat(data)
        .doesNotContainPattern(names)
        .doesNotContain(dir.toString(), '"' + arena.games().get(0).host() + '"');
    assertThat(data)
        .contains(aliases(arena).get("Abena Okyere"), "is ruled a draw", "is withdrawn");
  }

  private Arena classOf(String format) {
    Arena arena =
        new Arena(dir)
            .set("submissions", "entries")
            .set("format", format)
            .set("maxPlies", 12)
            .set("name", "Okyere's cup");
    for (String name : STUDENTS) {
      String engine = Starter.PYTHON.text().replace("Python starter", name + " whisper");
      arena.write(
          "entries/" + name + ".py",
          name.startsWith("Boub") ? "import sys; sys.exit('whisper')\n# uciok" : engine);
    }
    return arena;
  }

  private void amend(String... ruling) {
    InProcess.run(
            dir, Stream.concat(Stream.of("amend", "out"), Stream.of(ruling)).toArray(String[]::new))
        .succeeded();
  }

  private static Pattern anyWordOf(String words) {
    return Pattern.compile("(?i)(?<![a-z])(" + words.replace(' ', '|') + ")(?![a-z])");
  }

  private static Map<String, String> aliases(Arena arena) throws IOException {

    return ReleasedFiles.csv(arena.out().resolve("standings.csv")).stream()
        .collect(Collectors.toMap(row -> row.get("name"), row -> row.get("alias")));
  }

  /**
   * The scripts and styles are the same in every report, and in base 64 they spell short names by
   * chance.
   */
  private static String withoutAssets(Path report) {
    return Awale.read(report).replaceAll("base64,[A-Za-z0-9+/=]+", "");
  }
}
