package org.awale.referee.submission.detect;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.LocalUpload;
import org.awale.referee.submission.build.Submission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotebooksTest {
  private static final String ENGINE = "for line in iter(input, 'quit'):\n    print('uciok')\n";

  @TempDir Path dir;

  @Test
  void onlyPythonIsKeptOfTheCells() {
    String code =
        codeOf(
            "!pip install \\\n  numpy\n%matplotlib inline\nfiles = !ls\nlen?",
            "from google.colab import drive\ndrive.mount('/content/drive')",
            "%%bash\nrm -rf data",
            "%%time\nif slow:\n    !date\n%time best = search()",
            "  from __future__ import annotations\n  %run rules.ipynb",
            "pit = (7\n% 6)\ntext = '''\n!stays\n'''");

    assertThat(code.lines().filter(line -> !line.isEmpty() && !line.startsWith("#")))
        .containsExactly(
            "from __future__ import annotations",
            "if slow:",
            "    pass  # !date",
            "best = search()",
            "pass",
            "from rules import *",
            "pit = (7",
            "% 6)",
            "text = '''",
            "!stays",
            "'''");
  }

  @Test
  void aTracebackNamesTheCellAndItsOwnLine() {
    String code = codeOf("import os", "%%time\nx = 1\nx / 0");
    int line = code.lines().toList().indexOf("x / 0") + 1;
    FileTree files = new FileTree(new TreeMap<>(Map.of("bot.py", Content.of(code))));

    assertThat(
            Notebooks.placesIn(files)
                .apply(
                    "File \"/tmp/entry/./bot.py\", line "
                        + line
                        + ", in f\nFile \"other.py\", line 3"))
        .isEqualTo("File \"bot.ipynb\", code cell 2, line 3, in f\nFile \"other.py\", line 3");
  }

  @Test
  void aNotebookPlaysWithWhatItImportsAndWritesAndWithoutItsCheckpoint() throws IOException {
    write(
        "work/My bot.ipynb", notebook("%%writefile board.py\nPITS = 12", "import search", ENGINE));
    write("work/.ipynb_checkpoints/My bot-checkpoint.ipynb", notebook(ENGINE));
    write("work/search.ipynb", notebook("import rules"));
    write("work/rules.py", "SEEDS = 4");
    write("work/report.ipynb", notebook("plot()"));

    Submission read = Submission.inspect(dir.resolve("work"));

    assertThat(read.engine().main()).isEqualTo("My bot.ipynb");
    assertThat(read.sourceFiles())
        .containsOnlyKeys("My bot.py", "board.py", "rules.py", "search.py");
    assertThat(read.leftOut()).containsExactly("report.ipynb is a document.");
  }

  @Test
  void aNotebookGivesWayToAnEngineAndBeatsAStarter() throws IOException {
    write("work/engine.ipynb", notebook(ENGINE));
    write("work/engine.py", Starter.PYTHON.text());
    assertThat(Submission.inspect(dir.resolve("work")).engine().main()).isEqualTo("engine.ipynb");

    write("work/engine.py", ENGINE);
    assertThat(Submission.inspect(dir.resolve("work")).engine().main()).isEqualTo("engine.py");
  }

  @Test
  void runningANotebookAgainMakesNoNewVersion() throws IOException {
    Path file = write("bot.ipynb", notebook(ENGINE));
    Map<String, String> before = Submission.inspect(file).fingerprint();
    write("bot.ipynb", "\uFEFF" + notebook(ENGINE).replace("OUTPUT", "A".repeat(5 << 20)));

    assertThat(Submission.inspect(file).isUnderstood()).isTrue();
    assertThat(Submission.inspect(file).fingerprint()).isEqualTo(before);
  }

  @Test
  void oneThatIsCutOffOrInAnotherLanguageIsExplained() throws IOException {
    String whole = notebook(ENGINE);
    for (String text :
        List.of(whole.substring(0, 90), whole.replace("\"python\"", "\"R\""), "[]", "")) {
      assertThat(Submission.inspect(write("bot.ipynb", text)).problem())
          .contains("A notebook plays only if");
    }
  }

  @Test
  void aNotebookIsTheFileThatAHarnessWants() throws IOException {
    write("harness/engine.json", "{\"handIn\": \"player.py\", \"command\": \"python3 main.py\"}");
    write("harness/main.py", "import player");
    Assignment assignment = Assignment.NONE.with(Harness.read(dir.resolve("harness")));
    write("work/player.ipynb", notebook("import util"));
    write("work/util.py", "X = 1");
    write("work/report.ipynb", notebook("plot()"));

    assertThat(
            Submission.inspect("a", new LocalUpload(dir.resolve("work")), assignment).sourceFiles())
        .containsOnlyKeys("player.py", "util.py");
    assertThat(
            Submission.inspect(
                    "b", new LocalUpload(write("bo.ipynb", notebook("X = 2"))), assignment)
                .sourceFiles())
        .containsOnlyKeys("player.py");
  }

  private static String codeOf(String... cells) {
    return Notebook.read(Content.of(notebook(cells)))
        .map(read -> new FileTree(read.files("bot.py")))
        .orElseThrow()
        .text("bot.py");
  }

  private static String notebook(String... sources) {
    List<Object> cells =
        new ArrayList<>(List.of(Map.of("cell_type", "markdown", "source", "Our *engine*")));
    for (String source : sources) {
      cells.add(
          Map.of(
              "cell_type",
              "code",
              "source",
              source.split("(?<=\n)", -1),
              "outputs",
              List.of(Map.of("data", Map.of("image/png", "OUTPUT")))));
    }
    return new Gson()
        .toJson(
            Map.of(
                "nbformat",
                4,
                "cells",
                cells,
                "metadata",
                Map.of("colab", Map.of(), "kernelspec", Map.of("language", "python"))));
  }

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(dir.resolve(path).getParent());
    return Files.writeString(dir.resolve(path), text);
  }
}
