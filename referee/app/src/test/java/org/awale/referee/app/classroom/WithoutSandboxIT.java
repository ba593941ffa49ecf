package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.submission.testing.Deliveries.pythonThatFirst;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.Machines;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class on a machine that cannot confine it, and what the results say of each run. */
@Tag("full")
class WithoutSandboxIT {
  @TempDir Path dir;
  private Arena arena;
  private Path trace;
  private List<String> container;

  @BeforeEach
  void enterASubmissionThatLeavesATrace() throws IOException {
    arena = new Arena(dir).set("submissions", "entries").set("maxPlies", 10).set("rounds", 2);
    arena.enter("good", "good");
    trace = dir.resolve("ran");
    arena.write(
        "entries/ann/engine.py",
        pythonThatFirst(
            "import os; os.path.isdir('%s') and open('%s', 'w')".formatted(dir, trace)));
    container = Machines.withoutNamespaces(dir);
  }

  @Test
  void aClassIsRefusedWithTheFixUnlessItsFileSaysOff() {
    assertRefused(arena.command());
    assertRefused(arena.command("--dry-run"));
    assertRefused(Awale.command("slurm", "t.json", "--tasks", "2", "--dry-run"));
    assertThat(arena.out().resolve("tournament.db")).doesNotExist();

    Machines.run(dir, container, arena.set("sandbox", "off").command()).succeeded();
    assertThat(trace).exists();
    assertThat(protections()).containsExactly("none");
  }

  @Test
  void aStoredClassIsNotReplayedOrExtendedButItsResultsAreRewritten() throws IOException {
    arena.run().succeeded();
    assertThat(Files.getPosixFilePermissions(arena.out()))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));

    assertRefused(Awale.command("replay", "out", arena.games().get(0).key().id()));
    Machines.run(dir, container, arena.command()).succeeded();
    assertRefused(arena.set("rounds", 3).command());
    assertThat(protections()).containsExactly("bubblewrap");

    Machines.run(dir, container, arena.set("sandbox", "off").command()).succeeded();
    assertThat(protections()).containsExactly("bubblewrap", "none");
    assertThat(arena.out().resolve("report.html"))
        .content()
        .contains("In 1 run, submissions ran in a sandbox, with 512 MiB")
        .contains("In 1 run, nothing was confined.");
  }

  @Test
  void aMergeKeepsTheConfinementOfEachShardOnce() {
    arena.run("--shard", "1/2", "--out", "one").succeeded();
    arena.set("sandbox", "off").run("--shard", "2/2", "--out", "two").succeeded();
    for (int merges = 0; merges < 2; merges++) {
      InProcess.run(dir, "merge", "one", "two", "--out", "out").succeeded();
      assertThat(protections()).containsExactly("bubblewrap", "none");
    }
  }

  @Test
  void aPathThatCannotBeHiddenIsRefused() {
    assertThat(arena.set("hide", List.of("solutoins")).run().failedWith(2))
        .contains("hide", "there is no", "solutoins");
    assertThat(arena.set("hide", List.of("/usr/")).run().failedWith(2))
        .contains("cannot start without /usr");
  }

  @Test
  void aStudentsOwnCodeStillPlays() {
    arena.command();
    List<String> match =
        Awale.command(
            "match entries/ann builtin:random --rounds 1 --tc depth=1 --max-moves 5"
                .split(" ", -1));
    assertThat(Machines.run(dir, container, match).succeeded().err()).contains("Sandbox: NONE");
    List<String> check = Awale.command("check", "entries/ann", "--tournament", "t.json");
    assertThat(Machines.run(dir, container, check).out()).contains("ok    moves as South");
  }

  private void assertRefused(List<String> command) {
    assertThat(Machines.run(dir, container, command).failedWith(2))
        .contains("cannot confine the submissions", "new namespace", "\"sandbox\": \"off\"");
    assertThat(trace).doesNotExist();
  }

  private List<String> protections() {
    return arena.results().getAsJsonArray("confinement").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .map(run -> run.get("protection").getAsString())
        .toList();
  }
}
