package org.awale.referee.submission.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.LeftOut;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.submission.testing.Deliveries;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What comes with a working engine neither bars it nor takes its place. */
@DisabledOnOs(OS.WINDOWS)
class BesideTheEngineTest {
  private static final String OWN = Starter.PYTHON.text() + "MINE = 1\n";
  private static final int TOO_MANY = FileTreeReader.MAX_FILES + 1;

  @TempDir Path dir;

  private Path write(String path, String content) throws IOException {
    Files.createDirectories(dir.resolve(path).getParent());
    return Files.writeString(dir.resolve(path), content);
  }

  /** The first files are packages that could be run. The others only count, and are empty. */
  private void fill(String folder, int files) throws IOException {
    for (int i = 0; i < files; i++) {
      if (i < 3) {
        write(folder + "/p" + i + "/__main__.py", "print(1)");
      } else {
        Files.createFile(dir.resolve(folder + "/m" + i + ".py"));
      }
    }
  }

  private Submission inspect(String path) {
    return Submission.inspect(dir.resolve(path));
  }

  private void jar(String path, String classFile) throws IOException {
    Files.createDirectories(dir.resolve(path).getParent());
    Deliveries.zip(
        dir.resolve(path), Map.of("META-INF/MANIFEST.MF", "Main-Class: A\n", "A.class", classFile));
  }

  @ParameterizedTest
  @CsvSource({
    "env/, env/pyvenv.cfg, env/lib/python3.11/site-packages, 2001",
    "my tools/, my tools/conda-meta/history, my tools/lib, 3",
    "viewer/node_modules/, viewer/node_modules/.package-lock.json, viewer/node_modules, 2001",
    "target/, target/CACHEDIR.TAG, target/debug, 3"
  })
  void aToolsFolderIsLeftOutHoweverItTravels(String tools, String mark, String packages, int count)
      throws Exception {
    write("me/engine.py", OWN);
    String alone = inspect("me").engine().filesHash();
    fill("me/" + packages, count);
    write("me/" + mark, "");
    // The mark comes last.
    Deliveries.shell(
        dir,
        "cd me; find . -name '*.py' > ../list; echo './%s' >> ../list; tar czf ../me.tgz -T ../list; zip -q ../me.zip -@ < ../list"
            .formatted(mark),
        "tar",
        "zip");

    for (String form : List.of("me", "me.tgz", "me.zip")) {
      Submission handedIn = inspect(form);
      assertThat(handedIn.problem()).as(form).isEmpty();
      assertThat(handedIn.engine().filesHash()).as(form).isEqualTo(alone);
      assertThat(handedIn.leftOut()).as(form).containsExactly(tools + " " + LeftOut.TOOLS + ".");
    }
    assertThat(Submission.inspect("me", PackedUpload.of(dir.resolve("me"))).engine().filesHash())
        .isEqualTo(alone);
  }

  /** The values are from a tournament.db of version 4. */
  @Test
  void aStoredRunStillKnowsASubmissionWithASmallToolsFolder() throws Exception {
    write("me/engine.py", "print(\"uciok\")\n");
    write("me/.pytest_cache/CACHEDIR.TAG", "tag\n");
    write("doc/a.pdf", "x\n");
    write("doc/node_modules/a.txt", "x\n");
    Deliveries.shell(dir, "zip -qr me.zip me", "zip");

    for (String form : List.of("me", "me.zip")) {
      assertThat(inspect(form).fingerprint().values())
          .as(form)
          .containsOnly("a8809325e07af43bc76e099b946fd5374b18870f8adcff0a5a4ffebfe6e50542");
    }
    assertThat(inspect("doc").fingerprint())
        .containsEntry(
            "submission", "2287216107fedf29f5f41688a0cc31c4dfa9c0e57571a96e73e16445de1f6999");
  }

  @Test
  void aStudentsOwnFilesStayWhateverTheirFolderIsCalledOrHolds() throws IOException {
    write("me/engine.py", OWN + "import env.board\n");
    write("me/env/board.py", "PITS = 12");
    write("me/lib/book.py", "MOVES = []");
    write("me/pyvenv.cfg", "");
    fill("me/lib/python3.11/site-packages", 2);

    assertThat(inspect("me").sourceFiles())
        .containsOnlyKeys("engine.py", "env/board.py", "lib/book.py");
  }

  @Test
  void aStudentsOwnCommandKeepsItsPackagesWhileTheyFit() throws IOException {
    write("me/engine.json", "{\"command\": \"node engine.js\"}");
    write("me/engine.js", "require('rules')");
    write("me/node_modules/rules/index.js", "");
    assertThat(inspect("me").sourceFiles()).containsKey("node_modules/rules/index.js");

    fill("me/node_modules", TOO_MANY);
    assertThat(inspect("me").sourceFiles()).containsOnlyKeys("engine.js");
    assertThat(inspect("me").leftOut())
        .singleElement()
        .asString()
        .startsWith("node_modules/ holds");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cc -o engine engine.c; cp engine other; 7z a -mx=9 x.7z engine.c book.txt engine other",
        "cp engine.c engine; cp engine other; 7z a -mf=BCJ2 x.7z engine other; 7z a x.7z engine.c book.txt",
        "cp engine.c engine; cp engine other; 7z a -m0=PPMd x.7z engine other; 7z a x.7z engine.c book.txt",
        "cp engine.c engine; cp engine other; 7z a -mm=PPMd x.zip engine other; 7z a x.zip engine.c book.txt; mv x.zip x.7z"
      })
  void theReadableFilesOfAnArchivePlay(String packing) throws Exception {
    write("engine.c", Starter.C.text());
    write("book.txt", "A b C");
    Deliveries.shell(dir, "mkdir plain; cp engine.c book.txt plain; " + packing, "7z", "cc");

    Submission handedIn = inspect("x.7z");
    assertThat(handedIn.problem()).isEmpty();
    assertThat(handedIn.engine().filesHash()).isEqualTo(inspect("plain").engine().filesHash());
    assertThat(handedIn.leftOut())
        .allMatch(sentence -> sentence.contains("cannot be read here"))
        .map(sentence -> sentence.split(" ", -1)[0])
        .containsExactlyInAnyOrder("engine", "other");
  }

  @Test
  void noStarterPlaysInThePlaceOfCodeThatCannotBeRead() throws Exception {
    write("engine.py", Starter.PYTHON.text());
    write("bot.py", OWN);
    Deliveries.shell(dir, "7z a -m0=PPMd x.7z bot.py; 7z a x.7z engine.py", "7z");

    assertThat(inspect("x.7z").problem()).contains("\"bot.py\" is packed in a way", "as a zip");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a tool", "a framework that says uciok"})
  void aRunnableLibraryIsNotTheEngine(String library) throws IOException {
    write(
        "me/src/Bot.java",
        "public class Bot { public static void main(String[] a) { A.serve(); } }");
    jar("me/lib/a.jar", library);

    assertThat(inspect("me").engine().main()).isEqualTo("src/Bot.java");
  }

  @Test
  void aJarAmongLibrariesPlaysIfOnlyItSpeaksTheProtocol() throws IOException {
    write("me/plot.py", "print(1)");
    jar("me/lib/bot.jar", "uciok");
    jar("me/lib/junit.jar", "");

    assertThat(inspect("me").engine().main()).isEqualTo("lib/bot.jar");
  }
}
