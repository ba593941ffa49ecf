package org.awale.referee.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real mounts on folders of the test's own, in a mount namespace that ends with the referee. */
@Tag("full")
class MountsIT {
  private static final String NOEXEC = "mount -t tmpfs -o noexec none mounted";

  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void enter() throws IOException {
    arena = new Arena(dir).set("concurrency", 1);
    arena.enter("alpha", "good");
    Files.createDirectory(dir.resolve("mounted"));
    Files.createDirectory(dir.resolve("spare"));
    assumeTrue(after(NOEXEC, List.of("true")).status() == 0, "no mount namespace can be made");
  }

  @Test
  void aRunNeedsNoTemporaryFolderThatAllowsPrograms() {
    arena.enter("beta", "good");

    Awale.Ended run = after(NOEXEC, with("java.io.tmpdir", arena.command())).succeeded();

    assertThat(run.err()).doesNotContain("\tat ", "sqlite");
    assertThat(arena.games()).hasSize(2);
    assertThat(dir.resolve("spare")).isEmptyDirectory();
  }

  @Test
  void aChosenFolderThatAllowsNoLibraryGetsOneMessage() {
    arena.enter("beta", "good");

    assertThat(after(NOEXEC, with("org.sqlite.tmpdir", arena.command())).failedWith(1))
        .containsOnlyOnce("cannot load SQLite's library")
        .contains(dir.resolve("mounted") + ": ", "noexec", "-Dorg.sqlite.tmpdir=DIR");
  }

  @Test
  void aSubmissionOnTheCommandLineIsBuiltWhereItCanRun() {
    String starter = Awale.ROOT.resolve("tournaments/starters/c").toString();
    List<String> match = new ArrayList<>(Awale.command("match", starter, "builtin:random"));
    match.addAll(List.of("--tc", "depth=1", "--rounds", "1", "--max-moves", "5", "--out", "out"));

    after(NOEXEC, with("java.io.tmpdir", match)).succeeded();

    assertThat(arena.games()).hasSize(2).allMatch(game -> game.evidence().isEmpty());
  }

  @Test
  void aResultsFolderThatAllowsNoProgramsIsNotTheStudentsFault() {
    arena.write("entries/ann.c", Starter.C.text());
    arena.set("submissions", "entries").set("sandbox", "off");
    assertThat(after(NOEXEC, arena.command("--out", "mounted/out")).failedWith(1))
        .contains("mounted noexec", "--out");
  }

  /** FUSE counts as a network, and stands in for the NFS that an automounter puts on top. */
  @Test
  void theLastOfStackedMountsDecidesOnTheWriteAheadLog() {
    String local = "mount -t tmpfs none mounted";
    String network = "bindfs spare mounted";
    assumeTrue(
        after(network, List.of("umount", "mounted")).status() == 0, "bindfs cannot mount here");
    List<String> spy =
        new ArrayList<>(List.of("sh", "-c", "ls mounted/out >files; exec \"$@\"", "sh"));
    spy.addAll(arena.scripted("good"));
    arena.enter(Map.of("name", "spy", "command", spy));
    List<String> run = arena.command("--out", "mounted/out");
    String unmount = "trap 'umount mounted; umount mounted' EXIT && ";

    after(unmount + local + " && " + network, run).succeeded();
    assertThat(dir.resolve("files")).content().contains("tournament.db").doesNotContain("-wal");

    after(unmount + network + " && " + local, run).succeeded();
    assertThat(dir.resolve("files")).content().contains("tournament.db-wal");
  }

  /** Points a property of the referee's JVM at the mount. */
  private List<String> with(String property, List<String> command) {
    List<String> words = new ArrayList<>(command);
    words.add(1, "-D" + property + "=" + dir.resolve("mounted"));
    return words;
  }

  private Awale.Ended after(String mounts, List<String> command) {
    Stream<String> namespace =
        Stream.of("env", "TMPDIR=" + dir.resolve("spare"), "unshare", "--map-root-user", "--mount");
    Stream<String> shell = Stream.of("sh", "-c", mounts + " && \"$@\"", "sh");
    return Awale.start(
            dir, Stream.of(namespace, shell, command.stream()).flatMap(words -> words).toList())
        .end();
  }
}
