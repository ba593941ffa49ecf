package org.awale.referee.classroom.copies;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFolderTest {
  @TempDir private Path results;

  @Test
  void eachStudentsFilesLieInOneFolderUnderPlainNames() throws IOException {
    SourceFolder.afresh(results)
        .add(
            "../Z\u00e9 $(x)",
            files("a/util.py", "b/Util.PY", "my bot;.py", "x/.py", "fast.h", "lib.rs"));

    String student = "/submissions/" + Text.fileName("../Z\u00e9 $(x)");
    assertThat(results.resolve("sources/python" + student).toFile().list())
        .containsExactlyInAnyOrder("util.py", "Util-2.py", "my_bot_.py", "_.py");
    assertThat(results.resolve("sources/python" + student + "/Util-2.py")).hasContent("b/Util.PY");
    assertThat(results.resolve("sources/cpp" + student + "/fast.h")).hasContent("fast.h");
    assertThat(results.resolve("sources/other" + student + "/lib.rs")).hasContent("lib.rs");
    assertThat(results.resolve("sources/cpp/base/engine.c")).hasContent(Starter.C.text());
    assertThat(SourceFolder.languagesIn(results))
        .containsExactly(SourceLanguage.PYTHON, SourceLanguage.CPP);
  }

  @Test
  void anEarlierVersionDoesNotStay() throws IOException {
    SourceFolder.afresh(results).add("ama", files("engine.py"));
    SourceFolder.afresh(results).add("ama", files("Engine.java"));

    assertThat(results.resolve("sources/python")).doesNotExist();
    assertThat(results.resolve("sources/java/submissions/ama/Engine.java")).exists();
  }

  @Test
  void theUsersOwnFolderIsLeftAlone() throws IOException {
    Path own = Files.createDirectory(results.resolve("sources")).resolve("thesis.py");
    Files.writeString(own, "mine");

    assertThatThrownBy(() -> SourceFolder.afresh(results)).hasMessageContaining("Move it away");
    assertThat(own).hasContent("mine");
  }

  private static SortedMap<String, byte[]> files(String... paths) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    Stream.of(paths).forEach(path -> files.put(path, path.getBytes(UTF_8)));
    return files;
  }
}
