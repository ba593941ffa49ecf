package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.testing.Deliveries;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OverlayTest {
  private static final String MINE = "def choose(board): return 0\n";
  private static final String MAIN = "import player, course.board\n";
  private static final String BOARD = "package game;\npublic class Board {}\n";
  private static final String BOT = "package game.bots.fox;\npublic class Fox {}\n";

  @TempDir Path dir;
  private int folders;

  @ParameterizedTest
  @ValueSource(
      strings = {"player.py", "hw3/src/player.py", "Player.PY", "player-1.py", "player (2).py"})
  void theFileIsFoundHoweverItIsWrappedOrRenamed(String path) throws IOException {
    Submission submission = inspect(python(), folder(path, MINE));

    assertThat(playing(submission).paths())
        .containsExactly("course/board.py", "engine.json", "main.py", "player.py");
    assertThat(submission.remarks()).containsExactly("Main file: " + path);
    assertThat(submission.fingerprint())
        .isEqualTo(inspect(python(), folder("player.py", MINE)).fingerprint());
  }

  @Test
  void aLoneFileIsTheWantedOneWhateverItsStudentIsCalled() throws IOException {
    Submission submission = inspect(python(), folder("ama.py", MINE).resolve("ama.py"));

    assertThat(playing(submission).text("player.py")).isEqualTo(MINE);
    assertThat(submission.remarks()).containsExactly("Main file: player.py");
  }

  @Test
  void helpersAndDataComeAlongOutOfAnArchive() throws IOException {
    Path zip = dir.resolve("ama.zip");
    Deliveries.zip(
        zip,
        Map.of("a/player.py", MINE, "a/search (1).py", "s", "a/data/w.txt", "1", "notes.txt", "n"));

    Submission submission = inspect(python(), zip);

    assertThat(submission.sourceFiles()).containsOnlyKeys("player.py", "search.py");
    assertThat(playing(submission).paths()).contains("data/w.txt");
    assertThat(submission.leftOut())
        .containsExactly("notes.txt lies outside the folder that plays.");
  }

  @Test
  void aNotebookPlaysOnlyWhereTheFileIsMissing() throws IOException {
    String notebook =
        "{\"nbformat\": 4, \"cells\": [{\"cell_type\": \"code\", \"source\": [\"def choose(b): return 5\"]}]}";

    Submission alone = inspect(python(), folder("player.ipynb", notebook));
    Submission beside = inspect(python(), folder("player.ipynb", notebook, "player.py", MINE));

    assertThat(playing(alone).text("player.py")).contains("return 5");
    assertThat(alone.remarks()).containsExactly("Main file: player.ipynb");
    assertThat(playing(beside).text("player.py")).isEqualTo(MINE);
  }

  @Test
  void theHarnessWinsAndSaysSoOnlyWhereTheStudentsFileDiffers() throws IOException {
    Submission submission =
        inspect(
            python(),
            folder("hw/player.py", MINE, "hw/main.py", MAIN, "hw/course/board.py", "edited"));

    assertThat(playing(submission).text("course/board.py")).isEqualTo("board");
    assertThat(submission.leftOut())
        .containsExactly(
            "hw/course/board.py gave way to the harness's course/board.py, which differs from it.");
    assertThat(submission.sourceFiles()).containsOnlyKeys("player.py");
    assertThat(submission.engine().codeHash())
        .isEqualTo(inspect(python(), folder("player.py", MINE)).engine().codeHash());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "engine.json",
        "Main.py",
        "COURSE/board.py",
        "main.pyc",
        "main.py/x.py",
        "course",
        "course.py",
        "course/board/__init__.py",
        "course/board.cpython-311-x86_64-linux-gnu.so",
        "Stale.class",
        "python3"
      })
  void noFileTakesTheHarnesssPlace(String path) throws IOException {
    Submission submission = inspect(python(), folder("player.py", MINE, path, "{}"));

    assertThat(playing(submission).paths())
        .containsExactly("course/board.py", "engine.json", "main.py", "player.py");
    assertThat(submission.leftOut()).singleElement().asString().startsWith(path + " ");
  }

  @Test
  void allFilesThatFitAPatternAreNamedAsMain() throws IOException {
    Submission submission =
        inspect(
            java(),
            folder(
                "Eval.java",
                "package game.bots.dog; class Eval {}",
                "Zed.java",
                "package game.bots.dog; class Zed {}"));

    assertThat(submission.engine().choice()).isEqualTo("Eval.java, Zed.java");
  }

  @Test
  void aMissingFileIsNamed() throws IOException {
    assertThat(inspect(python(), folder("my_bot.py", MINE, "main.py", MAIN)).problem())
        .startsWith("it has no player.py, which is what this assignment asks for.")
        .contains("main.py, my_bot.py");
    assertThat(inspect(java(), folder("src/game/Board.java", BOARD + "// edited")).problem())
        .startsWith("it has no file of its own like src/game/bots/*/*.java");
  }

  @Test
  void twoThatCouldPlayAreRefusedUnlessOneIsClearlyTheOne() throws IOException {
    assertThat(inspect(python(), folder("a/player.py", MINE, "b/player.py", "b")).problem())
        .contains("several files that could be player.py: a/player.py, b/player.py");
    assertThat(inspect(python(), folder("player-1.py", MINE, "player-2.py", "b")).problem())
        .contains("player-1.py, player-2.py");
    assertThat(inspect(python(), folder("old/player.py", "b", "new/player.py", MINE)).remarks())
        .contains("Main file: new/player.py, not old/player.py");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"fox/Fox.java", "bots/fox/Fox.java", "project/src/game/bots/fox/Fox (1).java"})
  void aClassGoesIntoItsPackagesFolder(String path) throws IOException {
    assertThat(playing(inspect(java(), folder(path, BOT))).paths())
        .containsExactly("engine.json", "src/game/Board.java", "src/game/bots/fox/Fox.java");
  }

  @Test
  void aLoneClassGetsItsNameBackAndACopyOfTheFrameworkIsNotCompiledTwice() throws IOException {
    assertThat(inspect(java(), folder("ama.java", BOT).resolve("ama.java")).sourceFiles())
        .containsOnlyKeys("src/game/bots/submission/Fox.java");
    assertThat(playing(inspect(java(), folder("Fox.java", BOT, "Board.java", BOARD + " "))).paths())
        .containsExactly("engine.json", "src/game/Board.java", "src/game/bots/submission/Fox.java");
  }

  @Test
  void eachOfSeveralWantedFilesFindsItsPlace() throws IOException {
    Harness harness = harness("[\"src/player.c\", \"include/player.h\"]", "Makefile", "all:");

    assertThat(
            playing(inspect(harness, folder("player.c", "c", "player.h", "h", "GNUmakefile", "m")))
                .paths())
        .contains("include/player.h", "src/player.c")
        .doesNotContain("src/player.h", "GNUmakefile");
    assertThat(inspect(harness, folder("player.c", "c")).problem()).contains("no player.h");
  }

  @Test
  void aLoneClassOfAnotherNameIsNotTheWantedOne() throws IOException {
    Path upload = folder("ama.java", BOT).resolve("ama.java");

    assertThat(inspect(harness("\"Player.java\""), upload).problem())
        .contains("it has no Player.java", "only Fox.java");
  }

  @ParameterizedTest
  @EnumSource
  void aPlayerThatComesWithoutItsHarnessIsToldToNameIt(Starter language) throws IOException {
    assertThat(Submission.inspect(folder(language.playerFile(), language.player())).problem())
        .contains("--tournament");
  }

  @Test
  void whatTryingTheHarnessLeavesInItIsNoChangeButAnEditIs() throws IOException {
    Harness harness = python();
    Map<String, String> before = Assignment.NONE.with(harness).fingerprint();
    for (String junk :
        List.of(
            "__pycache__/main.cpython-311.pyc",
            ".git/HEAD",
            ".gitignore",
            "main.py~",
            ".main.py.swp",
            "#main.py#",
            "main.py.bak",
            ".mypy_cache/x.json",
            "env/pyvenv.cfg",
            "env/lib/python3.11/site-packages/x.py",
            "player.pyc")) {
      Folders.write(harness.folder(), junk, new byte[1]);
    }

    assertThat(Assignment.NONE.with(Harness.read(harness.folder())).fingerprint())
        .isEqualTo(before);
    Files.writeString(harness.folder().resolve("main.py"), "edited");
    assertThat(Assignment.NONE.with(Harness.read(harness.folder())).fingerprint())
        .isNotEqualTo(before);
  }

  @Test
  void aTeachersSlipsAreNamed() throws IOException {
    assertThatThrownBy(() -> Harness.read(dir.resolve("lost"))).hasMessageContaining("no folder");
    assertThatThrownBy(() -> Harness.read(folder("main.py", MAIN)))
        .hasMessageContaining("needs an engine.json");
    assertThatThrownBy(() -> harness("\"player.py\"", "player.py", MINE))
        .hasMessageContaining("would replace every student's");
    assertThatThrownBy(() -> harness("[]")).hasMessageContaining("needs \"handIn\"");
    assertThatThrownBy(() -> harness("\"../player.py\""))
        .hasMessageContaining("a path within the harness");
    assertThat(Submission.inspect(python().folder()).problem()).contains("--harness");
  }

  @Test
  void onlyTheStudentsOwnFilesEarnAMark() throws IOException {
    String ours = "class Ours { String name = \"id author the Awale developers\"; }";
    Harness harness = harness("\"player.py\"", "Ours.java", ours);

    assertThat(inspect(harness, folder("player.py", MINE, "Ours.java", ours)).engine().origin())
        .isEqualTo(Origin.OWN);
    assertThat(inspect(python(), folder("player.py", MINE, "Ours.java", ours)).engine().origin())
        .isEqualTo(Origin.BUILT_IN);
    assertThat(inspect(python(), folder("player.py", Starter.PYTHON.text())).engine().origin())
        .isEqualTo(Origin.STARTER);
    Harness withTemplate = harness("\"player.py\"", "template.py", MINE);
    assertThat(inspect(withTemplate, folder("player.py", MINE, "demo.py", "d")).engine().origin())
        .isEqualTo(Origin.STARTER);
  }

  private Harness python() throws IOException {
    return harness("\"player.py\"", "main.py", MAIN, "course/board.py", "board");
  }

  private Harness java() throws IOException {
    return harness("\"src/game/bots/*/*.java\"", "src/game/Board.java", BOARD);
  }

  private Harness harness(String handIn, String... files) throws IOException {
    Path folder = folder(files);
    Files.writeString(
        folder.resolve("engine.json"),
        "{\"handIn\": " + handIn + ", \"command\": \"python3 main.py\"}");
    return Harness.read(folder);
  }

  private Path folder(String... files) throws IOException {
    Path folder = Files.createDirectory(dir.resolve("folder" + folders++));
    for (int i = 0; i < files.length; i += 2) {
      Folders.write(folder, files[i], files[i + 1].getBytes(UTF_8));
    }
    return folder;
  }

  private static Submission inspect(Harness harness, Path source) {
    return Submission.inspect(source, Assignment.NONE.with(harness));
  }

  private static FileTree playing(Submission submission) {
    return Project.read(submission.source(), submission.assignment()).engine().files();
  }
}
