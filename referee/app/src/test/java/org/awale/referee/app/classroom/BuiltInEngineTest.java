package org.awale.referee.app.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.detect.Origin;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuiltInEngineTest {
  private static final String OWN = Starter.PYTHON.text() + "\nMINE = 1\n";

  @TempDir Path dir;

  @Test
  void itIsFoundUnderAnyNameAndInAnyPacking() throws IOException {
    String moved = engineClass().replace("org/awale/", "net/other/");
    assertThat(origin(Map.of("awale-engine.jar", jar(engineClass())))).isEqualTo(Origin.BUILT_IN);
    assertThat(origin(Map.of("mine.jar", jar(moved)))).isEqualTo(Origin.BUILT_IN);
    assertThat(
            origin(
                Map.of("mine.jar", jar(engineClass().replace("the Awale dev", "a student dev")))))
        .isEqualTo(Origin.BUILT_IN);
    assertThat(origin(Map.of("mine.jar", jar(jar(moved))))).isEqualTo(Origin.BUILT_IN);
    assertThat(origin(Map.of("engine.py", OWN, "weights.bin", "#!/bin/sh\n" + jar(moved))))
        .isEqualTo(Origin.BUILT_IN);
    assertThat(origin(Map.of("engine.json", command("java", "a.B"), "a/B.class", moved)))
        .isEqualTo(Origin.BUILT_IN);
  }

  @Test
  void aJarBesideAnEngineCountsOnlyIfThatStartsIt() throws IOException {
    String jar = jar(engineClass());
    String line = "java -jar awale-referee.jar";
    assertThat(
            origin(
                Map.of(
                    "awale-referee.jar",
                    jar,
                    "engine.py",
                    OWN + "os.system('" + line + " engine')")))
        .isEqualTo(Origin.BUILT_IN);
    assertThat(
            origin(
                Map.of(
                    "awale-referee.jar",
                    jar,
                    "engine.json",
                    command("sh", "go"),
                    "go",
                    line + " engine")))
        .isEqualTo(Origin.BUILT_IN);
    assertThat(
            origin(
                Map.of(
                    "awale-referee.jar",
                    jar,
                    "engine.py",
                    OWN + "# " + line + " check .",
                    "check.sh",
                    line)))
        .isEqualTo(Origin.OWN);
    assertThat(origin(Map.of("mine.jar", jar("\u00ca\u00fe\u00ba\u00be uciok"))))
        .isEqualTo(Origin.OWN);
  }

  @Test
  void itsNameTellsACopyThatLiesElsewhere() {
    assertThat(Origin.OWN.given("Awale 1.0.0")).isEqualTo(Origin.BUILT_IN);
    assertThat(Origin.OWN.given("Awale 1.0.0; Awale 2.0.0")).isEqualTo(Origin.BUILT_IN);
    assertThat(Origin.OWN.given("Awale classic 1.2.0")).isEqualTo(Origin.BUILT_IN);
    assertThat(Origin.OWN.given("Awale Master 1.0.0")).isEqualTo(Origin.OWN);
    assertThat(Origin.OWN.given("Awale 2.0")).isEqualTo(Origin.OWN);
  }

  private Origin origin(Map<String, String> files) throws IOException {
    Path folder = Files.createTempDirectory(dir, "student");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Folders.write(folder, file.getKey(), file.getValue().getBytes(ISO_8859_1));
    }
    Submission submission = Submission.inspect(folder);
    assertThat(submission.problem()).isEmpty();
    return submission.engine().origin();
  }

  private static String command(String program, String argument) {
    return "{\"command\": [\"" + program + "\", \"" + argument + "\"]}";
  }

  private static String engineClass() throws IOException {
    try (InputStream in =
        BuiltInEngineTest.class.getResourceAsStream(
            "/org/awale/engine/uci/ConfiguredPlayer.class")) {
      return new String(in.readAllBytes(), ISO_8859_1);
    }
  }

  private static String jar(String content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
      zip.write("Main-Class: a.B\n".getBytes(ISO_8859_1));
      zip.putNextEntry(new ZipEntry("a/B.class"));
      zip.write(content.getBytes(ISO_8859_1));
    }
    return bytes.toString(ISO_8859_1);
  }
}
