package org.awale.referee.submission.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.submission.testing.Deliveries;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BuildCacheTest {
  private static final Duration AMPLE = Duration.ofSeconds(60);

  private final Reaper reaper = new Reaper();
  @TempDir Path dir;

  @AfterEach
  void reap() {
    reaper.close();
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "OFF"})
  void theSummaryNamesWhoBuiltAndStarted(SandboxMode mode) throws IOException {
    String script = "#!/bin/sh\r\nread line; echo uciok; echo readyok; read line\r\n";
    for (String twin : List.of("ann", "bob")) {
      write(twin + "/engine.json", "{\"build\": \"cp *.txt run\", \"command\": \"run\"}");
      write(twin + "/é 100%.txt", script);
    }
    write("cy/engine.c", "int main(void) { return oops; }");
    write("di/engine.py", "import nothing_of_the_kind");
    write("ed/engine.c", Starter.C.text());
    write("flo/engine.json", "{\"build\": [\"no-such-compiler\"], \"command\": \"x\"}");

    assertThat(prepare(mode))
        .contains("6 submissions (2 C, 1 Python, 3 engine.json): 4 built, 3 started.")
        .containsPattern("cy: Its build failed.\n.*error:.*oops")
        .containsPattern("di: It needs the module .*\n.*ModuleNotFoundError")
        .contains("flo: Its build failed.")
        .contains("Untouched starters: ed", "Identical submissions: ann, bob");
    assertThat(Folders.list(dir.resolve("entries/ann"))).hasSize(2);
    assertThat(Folders.list(dir.resolve("builds"))).hasSize(3);
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "OFF"})
  void programsOfSeveralFilesBuildAndStart(SandboxMode mode) throws IOException {
    String greet =
        "#include <stdio.h>\nint start(void) { getchar(); return puts(\"uciok\\nreadyok\"); }\n";
    String main = "#include \"greet.h\"\nint main(void) { return start(); }\n";
    write("c/src/main.c", main);
    write("c/src/engine.c", "/* int main(void) is elsewhere. */ int depth;");
    write("c/include/greet.h", "int start(void);");
    write("c/lib/greet.c", greet);
    write("c/old/greet1.c", greet + "// slower");
    write("c/past/v1/main.c", main);
    write("c/past/v1/hello.c", greet + "// first");
    write("java/Main.java", "class Main { public static void main(String[] a) { Engine.run(); } }");
    write(
        "java/Engine.java",
        "class Engine { static void run() { System.out.println(\"uciok\\nreadyok\"); } }");
    write("python/main.py", "import uci\nuci.loop()\n");
    write("python/uci.py", "def loop():\n  input()\n  print('uciok\\nreadyok')\n");
    assertThat(prepare(mode)).contains("(1 C, 1 Java, 1 Python): 3 built, 3 started.");
  }

  @Test
  void whateverIsNotBuiltAsWrittenIsSaid() throws IOException {
    Deliveries.assumeInstalled("make", "c++");
    String program =
        "#include <stdio.h>\nint main(void) { getchar(); return puts(\"uciok\\nreadyok\"); }\n";
    write("made/engine.c", program);
    write("made/Makefile", "engine: engine.c\n\tcc -o engine engine.c\n");
    write("made/CMakeLists.txt", "");
    write("failed/engine.c", program + "// failed");
    write("failed/Makefile", "engine:\n\tno-such-cc -DDEPTH=8 engine.c\n");
    write("older/engine.cpp", "int concept;\n" + program);
    write("cmake/src/engine.c", program + "// cmake");
    write("cmake/CMakeLists.txt", "add_compile_definitions(DEPTH=8)");
    write("python/engine.py", "print('uciok\\nreadyok')");
    write("python/requirements.txt", "no-such-package");

    assertThat(prepare(SandboxMode.AUTO))
        .contains("5 built, 5 started")
        .doesNotContain("made:")
        .containsPattern("failed: Not built as written: Its Makefile .*no-such-cc.*`cc -O2 ")
        .containsPattern("older: Not built as written: .*gnu\\+\\+2a.*error: .*`c\\+\\+ -O2 ")
        .contains("cmake: Not built as written: Its CMakeLists.txt was not run")
        .contains("python: Not built as written: Its requirements.txt asks for no-such-package,");
  }

  @Test
  void anEntryWhoseMakefileWorksOnlyOnAResumeKeepsItsFirstBuild() throws Exception {
    Deliveries.assumeInstalled("make");
    Path installed = dir.resolve("installed");
    write(
        "a/engine.c",
        """
        #include <stdio.h>
        #ifndef HOW
        #define HOW "directly"
        #endif
        int main(void) { getchar(); return puts("id name " HOW "\\nuciok\\nreadyok"); }
        """);
    write(
        "a/Makefile",
        "engine:\n\ttest -e " + installed + "\n\tcc -DHOW='\"by make\"' -o engine engine.c\n");
    assertThat(buildOnly().idName()).isEqualTo("directly");

    Files.createFile(installed);
    for (int resume = 0; resume < 2; resume++) {
      BuildResult resumed = buildOnly();
      assertThat(resumed.idName()).isEqualTo("directly");
      assertThat(resumed.deviations())
          .singleElement()
          .asString()
          .contains("Its Makefile works now", "`cc -O2 ");
    }

    write("a/notes.txt", "another version");
    assertThat(buildOnly().idName()).isEqualTo("by make");
  }

  @Test
  void theSummaryNamesWhatWasRunAndWhatWasRenamed() throws IOException {
    write("a/bot.py", "print('uciok')");
    write("a/old/engine.py", "print('uciok')");
    write("greedy/mute.py", "pass");
    assertThat(prepare(SandboxMode.OFF))
        .contains("a could start in several files, and plays bot.py, not old/engine.py")
        .contains("awale: started from mute.py, as: python3 ./mute.py")
        .contains("greedy plays as greedy-submission, since");
  }

  @Test
  void aRunRemovesWhatAnInterruptedBuildLeft() throws IOException {
    write("a/engine.py", "print('uciok')");
    Folders.write(dir, "builds/unfinished-1/copy/engine.c", new byte[0]);
    Folders.write(dir, "builds/kept/engine.py", new byte[0]);
    prepare(SandboxMode.OFF);
    assertThat(dir.resolve("builds/unfinished-1")).doesNotExist();
    assertThat(dir.resolve("builds/kept/engine.py")).exists();
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "OFF"})
  void aBuildHasATimeLimit(SandboxMode mode) throws IOException {
    EngineFailure failure = failureOf("sleep 30", mode, Duration.ofMillis(300));
    assertThat(failure.fault()).isEqualTo(Fault.NO_START);
    assertThat(failure).hasMessageContaining("did not finish");
  }

  /** The build stops this JVM for longer than its limit, as a suspended job or machine would. */
  @Test
  void aSuspensionOfTheRefereeIsNotTheBuildsTime() throws IOException {
    long referee = ProcessHandle.current().pid();
    write(
        "a/pause.sh",
        "sleep 0.1; kill -s STOP %d; sleep 2; kill -s CONT %d; sleep 0.2"
            .formatted(referee, referee));
    assertThat((Object) failureOf("sh pause.sh", SandboxMode.OFF, Duration.ofMillis(1_500)))
        .isNull();
  }

  @Test
  void aConfinedBuildSeesNoNeighbour() throws IOException {
    write("b/secret", "their code");
    EngineFailure failure = failureOf("cat " + dir + "/entries/b/secret", SandboxMode.AUTO, AMPLE);
    assertThat(failure.exitReport().stderr()).contains("No such file").doesNotContain("their code");
  }

  @Test
  void aConfinedBuildsLinksBecomeFiles() throws Exception {
    write(
        "a/engine.json",
        "{\"build\": \"echo 7 >one; ln one two; ln -s one three\", \"command\": \"true\"}");
    new BuildCache(dir.resolve("builds"), confinement(SandboxMode.AUTO), AMPLE)
        .build(Submission.inspect(dir.resolve("entries/a")));
    Path built = Folders.list(dir.resolve("builds")).get(0);
    assertThat(List.of("one", "two", "three"))
        .allSatisfy(name -> assertThat(built.resolve(name)).hasContent("7"));
  }

  @Test
  void aSubmissionThatChangesBeforeItIsBuiltIsNotBlamed() throws IOException {
    write("a/engine.py", "print('uciok')");
    Submission inspected = Submission.inspect(dir.resolve("entries/a"));
    write("a/more.txt", "");
    BuildCache buildCache =
        new BuildCache(dir.resolve("builds"), confinement(SandboxMode.OFF), AMPLE);
    assertThatThrownBy(() -> buildCache.build(inspected))
        .isInstanceOf(MachineFailure.class)
        .hasMessageContaining("changed");
  }

  @Test
  void aConfinedBuildCannotFillTheDisk() throws IOException {
    EngineFailure failure = failureOf("truncate -s 130M big", SandboxMode.AUTO, AMPLE);
    assertThat(failure.exitReport().stderr()).contains("limit of 128 MiB");
  }

  @Test
  void aResumeBuildsOnlyWhatChanged() throws Exception {
    Path log = dir.resolve("log");
    write("a/engine.json", "{\"build\": \"echo built >>" + log + "\", \"command\": \"true\"}");
    BuildCache buildCache =
        new BuildCache(dir.resolve("builds"), confinement(SandboxMode.OFF), AMPLE);
    buildCache.build(Submission.inspect(dir.resolve("entries/a")));
    buildCache.build(Submission.inspect(dir.resolve("entries/a")));
    assertThat(Files.readAllLines(log)).hasSize(1);
    write("a/more.txt", "");
    buildCache.build(Submission.inspect(dir.resolve("entries/a")));
    assertThat(Files.readAllLines(log)).hasSize(2);
  }

  private String prepare(SandboxMode mode) throws IOException {
    List<String> lines = new ArrayList<>();
    Submissions.of(Deliveries.inspectAll(dir.resolve("entries")), Set.of("greedy"))
        .prepare(dir.resolve("builds"), confinement(mode), 2, AMPLE, Protocol.UCI, lines::add);
    return String.join("\n", lines);
  }

  private BuildResult buildOnly() throws IOException {
    return Submissions.of(Deliveries.inspectAll(dir.resolve("entries")), Set.of())
        .prepare(
            dir.resolve("builds"), confinement(SandboxMode.OFF), 1, AMPLE, Protocol.UCI, line -> {})
        .get(0);
  }

  private EngineFailure failureOf(String build, SandboxMode mode, Duration limit)
      throws IOException {
    write("a/engine.json", "{\"build\": \"" + build + "\", \"command\": \"true\"}");
    BuildCache buildCache = new BuildCache(dir.resolve("builds"), confinement(mode), limit);
    return catchThrowableOfType(
        EngineFailure.class, () -> buildCache.build(Submission.inspect(dir.resolve("entries/a"))));
  }

  private Confinement confinement(SandboxMode mode) {
    Confinement confinement = Confinement.open(mode, Limits.DEFAULT, List.of(dir), reaper);
    assumeTrue(
        mode == SandboxMode.OFF || confinement.sandbox().isPresent(), confinement.describe(true));
    return confinement;
  }

  private void write(String path, String content) throws IOException {
    Folders.write(dir, "entries/" + path, content.getBytes(UTF_8));
  }
}
