package org.awale.referee.classroom.autograder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.awale.referee.tournament.settings.TournamentFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutograderTest {
  private static final String GRADED =
      "'engines': [{'builtin': 'random'}], 'grading': {'rungs': {'random': 30}}";

  @TempDir Path dir;
  private final Map<String, byte[]> brought = new HashMap<>();

  @Test
  void itPlaysUnderTheSettingsOfTheClassAndNeedsNoneOfItsFiles() throws IOException {
    String kept = "'rules': 'abapa', 'marginMs': 7, 'restart': true, 'limits': {'memory': 99}, ";
    String ofTheClass =
        "'submissions': 'moodle.zip', 'site': 'auto', 'roster': 'r.csv', 'hide': ['notes'],"
            + " 'strict': true, 'format': 'round-robin', 'concurrency': 8, 'sandbox': 'off', ";
    String own =
        "'submissions': 'entries', 'format': 'ladder', 'concurrency': 1, 'sandbox': 'container', 'site': 'none', ";

    assertThat(fileFor(kept + ofTheClass))
        .isEqualTo(JsonParser.parseString("{" + kept + own + GRADED + "}"));
  }

  @Test
  void aMisspeltKeyIsRefusedAndNotDropped() {
    assertThatThrownBy(() -> fileFor("'timecontrol': '1+0', "))
        .hasMessageContaining("Did you mean \"timeControl\"?");
  }

  @Test
  void itBringsTheHarnessWithoutItsJunk() throws IOException {
    Path own = Files.createDirectories(dir.resolve("course/frame"));
    Files.writeString(
        own.resolve("engine.json"),
        "{\"handIn\": \"player.py\", \"command\": \"python3 main.py\"}");
    Files.writeString(own.resolve("main.py"), "import player");
    Files.writeString(own.resolve("main.py~"), "a backup");

    assertThat(fileFor("'harness': 'course/frame', ").get("harness").getAsString())
        .isEqualTo("harness");
    assertThat(brought).containsOnlyKeys("harness/engine.json", "harness/main.py");
  }

  private JsonObject fileFor(String keys) throws IOException {
    String text = ("{" + keys + GRADED + "}").replace('\'', '"');
    return TournamentFile.read(
        Files.writeString(dir.resolve("t.json"), text),
        (json, base) -> Autograder.forOneSubmission(json, base, brought));
  }
}
