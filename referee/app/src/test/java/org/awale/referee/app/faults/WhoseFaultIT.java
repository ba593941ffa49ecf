package org.awale.referee.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Failures that could be the entry's or the machine's, and who gets the blame. */
@Tag("full")
class WhoseFaultIT {
  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void makeArena() {
    arena = new Arena(dir).set("maxPlies", 8);
  }

  @ParameterizedTest
  @ValueSource(ints = {18, 22, 26, 30, 34, 46, 52, 58})
  void fewDescriptorsCostNoGame(int limit) {
    arena.set("rounds", 5).enter("one", "good");
    arena.enter("two", "good");
    Awale.Ended run = runAfter("ulimit -n " + limit);
    if (limit <= 22 || run.status() != 0) {
      assertThat(run.failedWith(1)).as("stdout: %s", run.out()).contains("open files");
    }
    assertThat(run.err()).as("the JDK must never meet EMFILE").doesNotContain("error=24");
    arena.run().succeeded();
    assertThat(arena.games()).hasSize(10).allMatch(game -> game.evidence().isEmpty());
  }

  @Test
  void anEntryCannotStopARunByBlamingTheMachine() {
    String lie =
        "echo bwrap: Too many open files, cannot fork, Cannot allocate memory, No space left on device, Killed >&2; kill -9 $$";
    arena.write(
        "entries/builds/engine.json", new Gson().toJson(Map.of("build", lie, "command", "true")));
    arena.write(
        "entries/starts/engine.json",
        new Gson().toJson(Map.of("command", List.of("sh", "-c", lie))));
    arena.set("submissions", "entries").enter("good", "good");
    arena.run().succeeded();
    assertThat(arena.forfeitsOf("builds")).hasSize(4);
    assertThat(arena.forfeitsOf("starts")).hasSize(4);
  }

  @Test
  void aShortageThatHasPassedCostsNoStart() {
    String engine =
        arena.scripted("good").stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    arena.set("concurrency", 1).enter("good", "good");
    arena.enter(
        Map.of(
            "name",
            "unlucky",
            "command",
            List.of(
                "sh",
                "-c",
                "if mkdir tried; then echo Cannot fork >&2; else exec " + engine + "; fi")));
    arena.run().succeeded();
    assertThat(arena.games()).hasSize(2).allMatch(game -> game.evidence().isEmpty());
  }

  @Test
  void aLimitOnProcessorTimeIsNoCrash() {
    arena.enter("good", "good");
    arena.enter(Map.of("name", "busy", "command", List.of("sh", "-c", "kill -s XCPU $$")));
    assertThat(runAfter("ulimit -t 600").failedWith(1)).contains("ulimit -t");
    assertThat(arena.games()).isEmpty();
  }

  @Test
  void aBuiltInPlayerThatCannotStartStopsTheRun() {
    arena.enter("good", "good");
    arena.enter(Map.of("builtin", "random"));
    // The referee's own -Xmx overrules this, and the player has none.
    assertThat(runAfter("export JAVA_TOOL_OPTIONS=-Xmx1k").failedWith(1))
        .contains("the built-in player \"random\" cannot run");
    assertThat(arena.games()).isEmpty();
  }

  @Test
  void aMissingCompilerIsNotTheStudentsFault() {
    arena.write("entries/ann.c", "int main() { puts(\"uciok\"); }");
    arena.set("submissions", "entries").set("sandbox", "off").enter("good", "good");
    assertThat(runAfter("PATH=/nowhere").failedWith(1)).contains("a submission in C needs cc");
    assertThat(arena.games()).isEmpty();
  }

  @Test
  void aCompilerThatCanBuildNothingIsNotTheStudentsFault() {
    arena.write("entries/ann.c", Starter.C.text());
    assertThat(
            arena
                .write("bin/cc", "#!/bin/sh\necho \"cannot execute 'as'\" >&2; exit 1\n")
                .toFile()
                .setExecutable(true))
        .isTrue();
    arena.set("submissions", "entries").set("sandbox", "off").enter("good", "good");
    assertThat(runAfter("PATH=$PWD/bin:$PATH").failedWith(1))
        .contains("cannot build even an empty program in C", "'as'");
    assertThat(arena.games()).isEmpty();
  }

  @Test
  void aKeptBuildThatHasLostAFileIsMadeAgain() {
    arena.write("entries/ann.c", Starter.C.text());
    arena.set("submissions", "entries").enter("good", "good");
    arena.run().succeeded();
    Awale.start(dir, List.of("sh", "-c", "rm out/builds/*/engine.out")).end().succeeded();
    arena.set("rounds", 2).run().succeeded();
    assertThat(arena.games()).hasSize(4).allMatch(game -> game.evidence().isEmpty());
  }

  @Test
  void aJvmThatIsRefusedItsMemoryComplainsOnStdout() {
    arena.enter("good", "good");
    arena.enter(Map.of("name", "ann", "command", List.of(Awale.JAVA, "-Xmx12g", "-version")));
    assertThat(runAfter("ulimit -v 7000000").failedWith(1))
        .contains("\"ann\" failed, but the machine allows a program too little memory");
    assertThat(arena.games()).isEmpty();
  }

  @Test
  void aRoomyLimitOfTheMachineExcusesNoConfinedEntry() {
    assumeTrue(Programs.onPath("bwrap").isPresent(), "needs bubblewrap");
    arena.write("entries/ann.py", "[0] * 10**12; print('uciok')");
    arena.set("submissions", "entries").enter("good", "good");
    runAfter("ulimit -v 7000000").succeeded();
    assertThat(arena.forfeitsOf("ann")).hasSize(2);
  }

  @Test
  void aSubmissionTooLargeForTheRefereesHeapStopsTheRun() {
    arena.write("entries/ann/engine.py", "print('uciok')");
    arena.write("entries/ann/table", "x".repeat(40 << 20));
    arena.set("submissions", "entries").enter("good", "good");
    assertThat(runAfter("export _JAVA_OPTIONS=-Xmx32m").failedWith(1))
        .contains("the referee is out of memory");
    assertThat(arena.games()).isEmpty();
  }

  @Test
  void aDiskThatFillsDuringABuildIsNotTheStudentsFault() {
    assumeTrue(Programs.onPath("bwrap").isPresent(), "needs bubblewrap");
    arena.write(
        "entries/ann/engine.json",
        "{\"build\": \"head -c 9000000 /dev/zero >table\", \"command\": \"true\"}");
    arena.set("submissions", "entries").set("sandbox", "off").enter("good", "good");
    assertThat(
            runAfter(
                    "mkdir out; set -- bwrap --dev-bind / / --size 4000000 --tmpfs \"$PWD/out\" \"$@\"")
                .failedWith(1))
        .containsPattern("the disk of out.builds is full");
  }

  @Test
  void whereAppArmorStopsBubblewrapTheMessageGivesTheFix() {
    wrapBubblewrap(
        "echo 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted' >&2; exit 1");
    arena.set("sandbox", "required").enter("one", "good");
    arena.enter("two", "good");
    assertThat(runAfter("PATH=$PWD/bin:$PATH").failedWith(2))
        .contains(
            "AppArmor",
            "bin/bwrap flags=(unconfined) { userns, }",
            "/etc/apparmor.d/bwrap",
            "reload apparmor");
  }

  @Test
  void sandboxesThatStopWorkingCostNoGame() {
    Optional<Path> real = Programs.onPath("bwrap");
    assumeTrue(real.isPresent(), "needs bubblewrap");
    wrapBubblewrap(
        "mkdir "
            + dir
            + "/tried 2>/dev/null && exec "
            + real.orElseThrow()
            + " \"$@\"\n"
            + "echo 'bwrap: Creating new namespace failed: nesting depth exceeded (ENOSPC)' >&2; exit 1");
    arena.write("entries/ann.py", "print('uciok')");
    arena.set("submissions", "entries").enter("good", "good");
    assertThat(runAfter("PATH=$PWD/bin:$PATH").failedWith(1))
        .contains("sandboxes can no longer be made", "new namespace");
    assertThat(arena.games()).isEmpty();
  }

  private void wrapBubblewrap(String script) {
    assertThat(arena.write("bin/bwrap", "#!/bin/sh\n" + script + "\n").toFile().setExecutable(true))
        .isTrue();
  }

  private Awale.Ended runAfter(String setUp) {
    return Awale.start(
            dir,
            Stream.concat(
                    Stream.of("sh", "-c", setUp + "; exec \"$@\"", "sh"), arena.command().stream())
                .toList())
        .end();
  }
}
