package org.awale.referee.submission.build;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.submission.archive.LocalUpload;
import org.awale.referee.submission.detect.Assignment;
import org.awale.referee.submission.detect.DetectedEngine;
import org.awale.referee.submission.detect.Project;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.submission.testing.Deliveries;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Python projects as students write and pack them. */
@DisabledOnOs(OS.WINDOWS)
class PythonProjectsTest {
  private static final String MAIN = "if __name__ == \"__main__\":\n    main()";
  private static final Duration AMPLE = Duration.ofSeconds(60);

  @TempDir Path dir;

  /** Each engine fails before its first answer unless what is special about it is in place. */
  @Test
  void eachKindOfProjectStarts() throws IOException {
    put("bare-package/__main__.py", "from .uci import main\nopen('book.txt')\nmain()\n", UTF_8);
    put("bare-package/uci.py", Starter.PYTHON.text().replace(MAIN, ""), UTF_8);
    put("bare-package/book.txt", "C", UTF_8);
    put("data/src/engine.py", python("import os; open(os.path.join('data', 'book.txt'))"), UTF_8);
    put("data/data/book.txt", "C", UTF_8);
    put("latin/engine.py", python("assert len('é€') == 2  # Zoé"), Charset.forName("windows-1252"));
    put("utf16/engine.py", python("assert len('é') == 1"), UTF_16);
    List<String> said = new ArrayList<>();

    try (Reaper reaper = new Reaper()) {
      Confinement confinement =
          Confinement.open(SandboxMode.AUTO, Limits.DEFAULT, List.of(dir), reaper);
      Submissions.of(Deliveries.inspectAll(dir.resolve("entries")), Set.of())
          .prepare(dir.resolve("builds"), confinement, 2, AMPLE, Protocol.UCI, said::add);
    }

    assertThat(String.join("\n", said))
        .contains("4 built, 4 started")
        .containsOnlyOnce("Not built as written")
        .containsPattern("latin: .* was read as Windows-1252: engine.py")
        .doesNotContain("Untouched starters");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tar     | tar -caf a/x.tar mine
          tar     | tar -caf a/x.tar.gz mine
          bzip2   | tar -caf a/x.tar.bz2 mine
          xz      | tar -caf a/x.tar.xz mine
          zstd    | tar -caf a/x.tar.zst mine
          7z      | 7z a a/x.7z mine
          7z      | 7z a -tzip -mm=Deflate64 a/x.zip mine
          7z      | 7z a -tzip -mm=BZip2 a/x.zip mine
          7z      | 7z a -tzip -mm=LZMA a/x.zip mine
          zip     | zip -r a/final.zip mine; cp starter.py a/engine.py
          zip     | tar -czf a/code.tgz mine/engine.py; zip -j a/modules.zip mine/search.py
          7z      | cp mine/search.py a; 7z a a/code.7z mine/engine.py
          """)
  void theSameFilesPlayInTheSameWayHoweverTheyArePacked(String tool, String packing)
      throws Exception {
    put("mine/engine.py", python("import search"), UTF_8);
    put("mine/search.py", "DEPTH = 3\n" + "# so that it is worth compressing\n".repeat(50), UTF_8);
    put("starter.py", "# by Ama\n" + Starter.PYTHON.text(), UTF_8);
    Path entries = dir.resolve("entries");
    Deliveries.shell(entries, "mkdir a; " + packing, tool);
    List<Path> packed = Folders.list(entries.resolve("a"));
    Path handedIn = packed.size() == 1 ? packed.get(0) : entries.resolve("a");

    DetectedEngine plain =
        Project.read(new LocalUpload(entries.resolve("mine")), Assignment.NONE).engine();
    DetectedEngine unpacked = Project.read(new LocalUpload(handedIn), Assignment.NONE).engine();
    assertThat(unpacked.files().paths()).containsExactly("engine.py", "search.py");
    assertThat(unpacked.files()).isEqualTo(plain.files());
    assertThat(unpacked.recipe()).isEqualTo(plain.recipe());
    assertThat(Submission.inspect(handedIn).engine().isUntouchedStarter()).isFalse();
  }

  private static String python(String first) {
    return Deliveries.edited(Starter.PYTHON, MAIN, first + "\n" + MAIN);
  }

  private void put(String path, String text, Charset charset) throws IOException {
    Folders.write(dir, "entries/" + path, text.getBytes(charset));
  }
}
