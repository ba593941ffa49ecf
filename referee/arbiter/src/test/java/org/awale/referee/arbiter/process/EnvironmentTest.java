package org.awale.referee.arbiter.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.text.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EnvironmentTest {
  @TempDir Path dir;
  private Path venv;

  /** A virtual environment in a folder of other things, made from a Python in a home. */
  @BeforeEach
  void makeOne() throws IOException {
    dir = dir.toRealPath();
    write("base/bin/python3.12", "base/bin/diary", "base/lib/python3.12/os.py", "base/share/mail");
    write("class/pyvenv.cfg", "class/roster.csv", "class/lib/python3.12/site-packages/a.py");
    venv = dir.resolve("class");
    Files.createSymbolicLink(
        Files.createDirectory(venv.resolve("bin")).resolve("python3"),
        dir.resolve("base/bin/python3.12"));
  }

  @Test
  void showsOnlyItsOwnPartsAndThoseOfItsPython() throws IOException {
    write("base/lib/libpython3.12.so.1.0", "base/lib/solution.py", "base/include/solution.h");
    write("class/etc/grades.csv", "class/go/src/solution.go");
    Files.createSymbolicLink(venv.resolve("share"), dir.resolve("base/share"));

    assertThat(partsOf(venv))
        .containsOnly(
            "class/bin",
            "class/lib",
            "class/pyvenv.cfg",
            "class/bin/python3",
            "base/lib/python3.12",
            "base/lib/libpython3.12.so.1.0",
            "base/bin/python3.12");
  }

  @Test
  void showsNothingOfABaseThatIsNoPython() throws IOException {
    Files.delete(dir.resolve("base/lib/python3.12/os.py"));

    assertThat(partsOf(venv)).containsOnly("class/bin", "class/lib", "class/pyvenv.cfg");
  }

  @Test
  void aCondaPrefixKeepsItsSettingsAndOtherEnvironmentsToItself() throws IOException {
    write("base/conda-meta/history", "base/.condarc", "base/envs/other/x");

    assertThat(partsOf(dir.resolve("base"))).containsOnly("base/bin", "base/lib", "base/share");
    assertThat(partsOf(venv)).contains("base/bin", "base/share");
  }

  @Test
  void aFolderThatIsNoneSaysWhy() throws IOException {
    assertThatThrownBy(() -> Environment.at(dir.resolve("gone")))
        .hasMessageContaining("there is no environment");
    assertThatThrownBy(() -> Environment.at(dir)).hasMessageContaining("is neither");
    assertThatThrownBy(() -> Environment.at(venv.resolve("bin/python3")))
        .hasMessageEndingWith("Name " + venv + ".");
    Files.delete(dir.resolve("base/bin/python3.12"));
    assertThatThrownBy(() -> Environment.at(venv))
        .hasMessageContaining("has no python3 that can run");
  }

  @Test
  void itsPackagesChangeWithAnInstallationAndNotWithUse() throws IOException {
    String before = Environment.at(venv).packages();
    write("class/lib/python3.12/site-packages/__pycache__/a.pyc");
    assertThat(Environment.at(venv).packages()).isEqualTo(before);

    write("class/lib/python3.12/site-packages/a-1.0.dist-info/METADATA");
    assertThat(Environment.at(venv).packages()).isNotEqualTo(before);
  }

  private List<String> partsOf(Path folder) {
    return Environment.at(folder).parts().stream()
        .map(part -> dir.relativize(part).toString())
        .toList();
  }

  private void write(String... paths) throws IOException {
    for (String path : paths) {
      Folders.write(dir, path, new byte[0]);
      assertThat(dir.resolve(path).toFile().setExecutable(true)).isTrue();
    }
  }
}
