package org.awale.referee.app.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.Bots;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Classes and lone engines that import libraries, from a virtual environment of Debian's Python.
 */
@Tag("full")
class LibrariesIT {
  private static final String PYTHON = "/usr/bin/python3";

  @TempDir Path dir;

  @Test
  void numpyAndPyTorchPlayUnderTheDefaultLimitsOnOneThread() throws Exception {
    String installed =
        "import importlib.util as u; assert u.find_spec('numpy') and u.find_spec('torch')";
    assumeTrue(python("-c", installed), "needs python3-numpy and python3-torch");
    makeEnvironment("env");
    String oneThread = "\nimport os; assert len(os.listdir('/proc/self/task')) == 1";
    handIn("nadia", "import numpy; numpy.ones((300, 300)) @ numpy.ones((300, 300))" + oneThread);
    handIn(
        "tomas",
        "import torch; torch.save(torch.ones(300, 300), 'w.pt'); w = torch.load('w.pt'); w @ w"
            + oneThread);

    assertThat(run("")).contains("2 built, 2 started", "4/4 games").doesNotContain("forfeits");
  }

  @Test
  void aStudentPlaysOnceTheMissingModuleIsInstalled() throws Exception {
    Path packages = makeEnvironment("env");
    handIn(
        "mia",
        """
        import os, sowing
        assert os.listdir(os.path.dirname(sys.prefix)) == ['env'], 'sees the class'
        assert not os.access(os.path.dirname(sowing.__file__), os.W_OK), 'can write'""");
    Files.createFile(makeEnvironment("entries/mia/.venv").resolve("sowing.py"));

    assertThat(run(""))
        .contains(
            "mia: It needs the module \"sowing\"",
            dir.toRealPath().resolve("env/bin/python3").toString());
    assertThat(dir.resolve("out/feedback/mia.txt"))
        .content()
        .contains("the teacher installs it")
        .doesNotContain("Keep the engine running");
    assertThat(run("")).contains("Nothing is left to play");

    Files.createFile(packages.resolve("sowing.py"));
    assertThat(run("")).contains("played again: mia", "1 started").doesNotContain("no-start");
  }

  @Test
  void aGameThatWasLostAfterAMoveIsNeverPlayedAgain() throws Exception {
    Path packages = makeEnvironment("env");
    String givesUp = Bots.with("first = False", "first = False if first else __import__('sowing')");
    Folders.write(dir, "entries/mia/bot.py", givesUp.getBytes(UTF_8));
    String bots = "\"protocol\": \"codingame\",";
    assertThat(run(bots)).contains("It needs the module \"sowing\"", "Endings: 2 crash");

    Files.createFile(packages.resolve("sowing.py"));
    assertThat(run(bots, "--retry-no-starts")).contains("Nothing is left to play");
  }

  @Test
  void aPassedLimitSaysWhatWouldDo() throws Exception {
    makeEnvironment("env");
    handIn("big", "table = b'x' * (80 << 20); time.sleep(10)");
    handIn("slow", "while time.process_time() < 10: pass");

    // The limit that is advised depends on how much of the table is filled when the engine is seen.
    assertThat(run("\"limits\": {\"memory\": 64}, \"startupMs\": 2000,", "--dry-run"))
        .containsPattern("\"limits\": \\{\"memory\": (128|256)}")
        .contains("\"startupMs\": 4000");
  }

  @Test
  void aBrokenEnvironmentStopsTheRunBeforeAnythingIsStored() throws Exception {
    Files.writeString(makeEnvironment("env").resolve("broken.pth"), "import os; os._exit(1)");
    handIn("mia", "");

    assertThat(run("")).contains("env is broken");
    assertThat(dir.resolve("out/tournament.db")).doesNotExist();
  }

  @Test
  void aStudentsCheckTakesTheirOwnEnvironmentInPlaceOfTheTeachers() throws Exception {
    assumeTrue(System.getenv("VIRTUAL_ENV") == null, "an environment is activated");
    Files.createFile(makeEnvironment("entries/mia/.venv").resolve("sowing.py"));
    handIn("mia", "import sowing, reaping");
    Files.writeString(dir.resolve("class.json"), "{\"environment\": \"~/no-such-environment\"}");

    Awale.Ended check = InProcess.run(dir, "check", "entries/mia", "--tournament", "class.json");

    assertThat(check.err())
        .contains("is not on this machine")
        .containsPattern("Python: .*mia/.venv/bin/python3");
    assertThat(check.out())
        .contains("It needs the module \"reaping\"")
        .doesNotContain("Keep the engine running");
  }

  private String run(String settings, String... flags) throws IOException {
    Files.writeString(
        dir.resolve("class.json"),
        """
        {%s "submissions": "entries", "environment": "env", "format": "ladder", "concurrency": 1,
         "timeControl": "depth=1", "maxPlies": 20, "openings": "none",
         "engines": [{"name": "random", "builtin": "random"}]}"""
            .replace("%s", settings));
    Awale.Ended run =
        InProcess.run(
            dir,
            Stream.concat(Stream.of("run", "class.json", "--out", "out"), Stream.of(flags))
                .toArray(String[]::new));
    return run.err() + run.out();
  }

  private void handIn(String student, String imports) throws IOException {
    String code = Starter.PYTHON.text().replaceFirst("(?m)^NAME = ", imports + "\n$0");
    Folders.write(dir, "entries/" + student + "/engine.py", code.getBytes(UTF_8));
  }

  /** Returns its folder of packages. */
  private Path makeEnvironment(String name) throws Exception {
    assumeTrue(
        python("-m", "venv", "--without-pip", "--system-site-packages", name),
        "needs python3-venv");
    return Folders.list(dir.resolve(name).resolve("lib")).get(0).resolve("site-packages");
  }

  private boolean python(String... arguments) throws Exception {
    List<String> command = Stream.concat(Stream.of(PYTHON), Stream.of(arguments)).toList();
    return Files.isExecutable(Path.of(PYTHON))
        && new ProcessBuilder(command)
                .directory(dir.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor()
            == 0;
  }
}
