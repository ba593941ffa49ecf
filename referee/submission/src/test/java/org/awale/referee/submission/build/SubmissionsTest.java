package org.awale.referee.submission.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.LocalUpload;
import org.awale.referee.submission.detect.Assignment;
import org.awale.referee.submission.detect.DetectedEngine;
import org.awale.referee.submission.detect.Project;
import org.awale.referee.submission.detect.Recipe;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.submission.testing.Deliveries;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SubmissionsTest {
  private static final String CODE = "print('uciok')\n";

  @TempDir Path dir;

  @Test
  void theSameCodeHasOneHashHoweverItIsDelivered() throws IOException {
    write("plain/engine.py", CODE);
    write("windows/engine.py", "\uFEFF" + CODE.replace("\n", "\r\n"));
    write("wrapped/My Project/python/engine.py", CODE);
    write("wrapped/report.pdf", "%PDF");
    zip("Éloïse D.zip", Map.of("é a/engine.py", CODE, "__MACOSX/é a/._engine.py", "x"));
    zip("backslash.ZIP", Map.of("a\\engine.py", CODE, "a\\.DS_Store", "x", "a\\b\\", ""));
    zip("moodle_17_assignsubmission_file/hand in.zip", Map.of("engine.py", CODE));
    zip("sources.jar", Map.of("engine.py", CODE));

    List<Submission> found = Deliveries.inspectAll(dir);

    assertThat(found)
        .extracting(Submission::name)
        .containsExactly(
            "backslash",
            "moodle_17_assignsubmission_file",
            "plain",
            "sources",
            "windows",
            "wrapped",
            "Éloïse D");
    // Stores keep this hash, so it must be the same in every release.
    assertThat(found)
        .extracting(Deliveries::mainFolderHash)
        .containsOnly("d677e8f00ec6c9631295f395543b6c2a81be936bf9af593ef7c166a07c4d1311");
  }

  /** The hashes are those that runs of earlier releases have stored. */
  @ParameterizedTest
  @CsvSource({
    "UTF-8, 123f582f8ae913bb1295f49e6d62933af97cdb445d74df1cea19809fa33faeee",
    "windows-1252, 9257d23fc3e4425d765106ad878d0a5aeafb06d5ad1ac3b11d546fbf79fa6cb1",
    "UTF-16, 8a8c1c5fcc8fb3b330bdd8401648fa73807cca1c461f598d339bd5ba852b5fef"
  })
  void aSourceWithAccentsKeepsItsFingerprint(String charset, String ofMainFolder)
      throws IOException {
    String source = CODE + "# Zoé, 5 €\r\n";
    Folders.write(dir, "a/engine.py", source.getBytes(Charset.forName(charset)));

    assertThat(Submission.inspect(dir.resolve("a")).fingerprint())
        .isEqualTo(
            Map.of(
                "submission",
                ofMainFolder,
                "submission's project",
                "123f582f8ae913bb1295f49e6d62933af97cdb445d74df1cea19809fa33faeee"));
  }

  /** In UTF-8, the first letter of each has the byte that Latin-1 takes for the end of a line. */
  @ParameterizedTest
  @ValueSource(strings = {"data/ход.txt", "data/Åsa.txt"})
  void anEngineGetsItsDataWhateverLettersItsNameHas(String data) throws IOException {
    write("a/src/engine.py", CODE + "open('" + data + "')");
    write("a/" + data, "C");

    assertThat(detect("a").files().paths()).containsExactly(data, "src/engine.py");
  }

  @Test
  void readsNamesInTheCodePageOfWindows() throws IOException {
    Path zip = zip("a.zip", Map.of("é.txt", "", "engine.py", CODE), Charset.forName("IBM437"));
    assertThat(detect(Folders.nameOf(zip)).files().paths()).containsExactly("engine.py", "é.txt");
  }

  @Test
  void choosesTheStarterThatWasWorkedOn() throws IOException {
    for (Starter starter : Starter.values()) {
      write(
          "a/starters/" + starter.path(), starter.text() + (starter == Starter.C ? "int x;" : ""));
    }
    write("b/engine.py", Starter.PYTHON.text() + "\r\n\r\n");
    assertThat(Deliveries.inspectAll(dir))
        .extracting(each -> each.engine().kind() + " " + each.engine().isUntouchedStarter())
        .containsExactly("C false", "Python true");
  }

  @Test
  void aStarterIsUntouchedWhateverRunsIt() throws IOException {
    for (String name : List.of("a", "b", "c", "d")) {
      write(name + "/engine.py", Starter.PYTHON.text() + (name.equals("b") ? "X = 1" : ""));
    }
    write("a/engine.json", "{\"command\": \"python3 engine.py\"}");
    write("a/name.txt", "Ama");
    write("b/engine.json", "{\"command\": \"python3 engine.py\"}");
    write("c/engine.json", "{\"build\": \"true\", \"command\": \"node bot.js\"}");
    write("c/bot.js", "mine");
    write("d/engine.json", "{\"command\": \"./bot\"}");
    write("d/bot", "\0");
    assertThat(Deliveries.inspectAll(dir))
        .extracting(each -> each.engine().isUntouchedStarter())
        .containsExactly(true, false, false, false);
  }

  @Test
  void copiesAreToldByTheirSources() throws IOException {
    write("a/engine.py", CODE);
    write("b/bot.py", CODE);
    write("b/name.txt", "Bo");
    write("b/a.out", "\0");
    write("b/engine.json", "{\"command\": \"python3 bot.py\"}");
    write("c/engine.py", CODE);
    write("c/search.py", "DEPTH = 3");
    for (String name : List.of("d", "e")) {
      write(name + "/engine.json", "{\"command\": \"./bot\"}");
      write(name + "/bot", "\0" + name);
    }
    List<String> likenesses =
        Deliveries.inspectAll(dir).stream().map(each -> each.engine().codeHash()).toList();
    assertThat(likenesses).extracting(likenesses::indexOf).containsExactly(0, 0, 2, 3, 4);
  }

  @Test
  void findsAJavaClassByItsPackageOrItsDeclaration() throws IOException {
    write("a/src/ai/Bot.java", "package ai;\npublic class Bot { void main() { \"uciok\" } }");
    write("b_123_Engine-1.java", Starter.JAVA.text());
    assertThat(detect("a").files().paths()).containsExactly("ai/Bot.java");
    assertThat(detect("a").recipe().command()).endsWith("ai.Bot");
    assertThat(detect("b_123_Engine-1.java").files().paths()).containsExactly("Engine.java");
  }

  @Test
  void runsAJarThatHasAMainClass() throws IOException {
    zip("a.jar", Map.of("META-INF/MANIFEST.MF", "Main-Class: A\n", "A.class", ""));
    assertThat(detect("a.jar").recipe().command()).endsWith("-jar", "./submission.jar");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../x", "a/../../x", "/x", "..\\x", "C:\\x"})
  void refusesAPathThatLeavesTheFolder(String path) throws IOException {
    zip("a.zip", Map.of("engine.py", CODE, path, ""));
    assertThatThrownBy(() -> detect("a.zip")).hasMessageContaining("outside its folder");
  }

  @Test
  void refusesTooMuchAndTooMany() throws IOException {
    zip("big.zip", Map.of("zeros", "0".repeat((FileTreeReader.MAX_MIB << 20) + 1)));
    Map<String, String> files = new HashMap<>();
    for (int i = 0; i <= FileTreeReader.MAX_FILES; i++) {
      files.put("f" + i, "");
    }
    zip("many.zip", files);
    assertThatThrownBy(() -> detect("big.zip")).hasMessageContaining("limit of 64 MiB");
    assertThatThrownBy(() -> detect("many.zip")).hasMessageContaining("limit of 2,000 files");
  }

  @Test
  void followsNoLink() throws IOException {
    write("a/engine.py", CODE);
    write("b/engine.py", "secret");
    Files.createSymbolicLink(dir.resolve("a/theirs.py"), dir.resolve("b/engine.py"));
    assertThat(detect("a").files().paths()).containsExactly("engine.py");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.zip         | not a zip            | damaged
          a.rar         | Rar!                 | is a rar archive
          a/essay.docx  | x                    | only essay.docx
          a/engine.json | {"comand": "x"}      | Did you mean "command"
          a/engine.json | {"build": "make"}    | needs a "command"
          a/engine.json | {"command": ["a", 1]}| list of strings
          a/engine.json | {"command": "x"      | line 1
          a/engine.json | []                   | must be an object
          """)
  void saysWhyItDoesNotUnderstand(String path, String content, String why) throws IOException {
    write(path, content);
    Submission entry = Deliveries.inspectAll(dir).get(0);
    assertThat(entry.engine().kind()).isEmpty();
    assertThatThrownBy(() -> Project.read(entry.source(), Assignment.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(why);
  }

  @Test
  void readsEngineJsonAsWindowsSavesIt() throws IOException {
    write("a/engine.json", "\uFEFF{\r\n \"command\": \"node 'my engine.js'\" \r\n}\r\n\r\n");
    assertThat(detect("a").recipe())
        .isEqualTo(new Recipe("engine.json", List.of(), List.of("node", "my engine.js")));
  }

  private DetectedEngine detect(String name) {
    return Project.read(new LocalUpload(dir.resolve(name)), Assignment.NONE).engine();
  }

  private void write(String path, String content) throws IOException {
    Folders.write(dir, path, content.getBytes(UTF_8));
  }

  private void zip(String path, Map<String, String> files) throws IOException {
    zip(path, files, UTF_8);
  }

  private Path zip(String path, Map<String, String> files, Charset names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    Folders.write(dir, path, bytes.toByteArray());
    return Folders.resolve(dir, path);
  }
}
