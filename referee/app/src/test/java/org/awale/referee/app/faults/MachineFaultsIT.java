package org.awale.referee.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.text.Folders;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The machine fails in each way, in each phase of a run, and no entry pays for it. */
@Tag("full")
class MachineFaultsIT {
  private static final String PYTHON = "/usr/bin/python3";

  /** No limit of processes binds root. */
  private static final List<String> AS_A_USER =
      System.getProperty("user.name").equals("root")
          ? List.of("setpriv", "--reuid", "54321", "--regid", "54321", "--clear-groups")
          : List.of();

  @TempDir static Path shared;
  private static final Map<Integer, List<Object>> cleanResults = new HashMap<>();

  @TempDir Path dir;

  enum Phase {
    UNPACK,
    BUILD,
    START,
    PLAY,
    EXPORT;

    /** Short games have no moves to judge, which spares all but the last phase that engine. */
    int plies() {
      return this == EXPORT ? 40 : 10;
    }
  }

  enum Fault {
    DESCRIPTORS("--nofile=8:", "open files"),
    PROCESSES("--nproc=1:", "processes|threads"),
    MEMORY("--as=4000000000:", "memory"),
    DISK("--fsize=4096:", "too large|size of files|disk is full"),
    SUSPEND("", ""),
    VANISHED_FOLDER("", "has gone|no such file");

    final String limit;
    final String cause;

    Fault(String limit, String cause) {
      this.limit = limit;
      this.cause = cause;
    }
  }

  @BeforeAll
  static void runCleanly() throws IOException {
    assumeTrue(
        Programs.onPath("prlimit").isPresent() && Files.exists(Path.of(PYTHON)),
        "needs Linux's prlimit, and " + PYTHON);
    Files.copy(Awale.JAR, openToAll(shared).resolve("referee.jar"));
    for (int plies : List.of(Phase.PLAY.plies(), Phase.EXPORT.plies())) {
      Path clean = Files.createDirectory(shared.resolve("clean-" + plies));
      Arena arena = classIn(clean, plies);
      arena.run().succeeded();
      assertThat(arena.games()).hasSize(6).allMatch(game -> game.evidence().isEmpty());
      cleanResults.put(plies, results(arena));
    }
  }

  static Stream<Arguments> everyFaultInEveryPhase() {
    return Stream.of(Fault.values())
        .flatMap(fault -> Stream.of(Phase.values()).map(phase -> Arguments.of(fault, phase)));
  }

  @ParameterizedTest(name = "{0} in {1}")
  @MethodSource("everyFaultInEveryPhase")
  void noForfeitIsStoredAndTheRunResumes(Fault fault, Phase phase) throws Exception {
    Arena arena = classIn(dir, phase.plies());
    arena.write(phase.name().toLowerCase(Locale.ROOT), "");
    Awale.Ended ended;
    try (Awale.Running run = start(dir)) {
      await()
          .pollInterval(Duration.ofMillis(10))
          .atMost(Awale.PATIENCE)
          .until(() -> Files.exists(dir.resolve("reached")));
      if (phase == Phase.EXPORT) {
        await()
            .atMost(Awale.PATIENCE)
            .until(
                () ->
                    Awale.read(Path.of("/proc/" + run.process().pid() + "/status"))
                        .contains("(stopped)"));
      }
      inject(fault, run.process());
      Files.delete(dir.resolve("reached"));
      forEachProcess(run.process(), "kill -s CONT");
      ended = run.end();
    }

    // The exports need neither a new process nor more address space.
    boolean mayGoOn = phase == Phase.EXPORT && (fault == Fault.PROCESSES || fault == Fault.MEMORY);
    if (fault == Fault.SUSPEND || (mayGoOn && ended.status() == 0)) {
      assertThat(ended.succeeded().err()).contains("3 started");
    } else {
      assertThat(ended.failedWith(1))
          .containsPattern("(?m)^awale: .*(" + fault.cause + ")")
          .doesNotContain("unexpectedly");
    }
    if (fault == Fault.VANISHED_FOLDER) {
      bringBack("entries");
      bringBack("out");
    }
    assertThat(arena.games()).allMatch(game -> game.evidence().isEmpty());
    arena.run().succeeded();
    assertThat(results(arena)).isEqualTo(cleanResults.get(phase.plies()));
  }

  private void inject(Fault fault, Process referee) throws IOException, InterruptedException {
    switch (fault) {
      case SUSPEND -> {
        forEachProcess(referee, "kill -s STOP");
        // Longer than the limits of a start and a move. BuildCacheTest outlasts that of a build.
        Thread.sleep(6_000);
      }
      case VANISHED_FOLDER -> {
        Files.move(dir.resolve("entries"), dir.resolve("entries.away"));
        Files.move(dir.resolve("out"), dir.resolve("out.away"));
      }
      default -> forEachProcess(referee, "prlimit " + fault.limit + " --pid");
    }
  }

  private void forEachProcess(Process referee, String command) {
    String pids =
        Stream.concat(Stream.of(referee.toHandle()), referee.descendants())
            .map(process -> String.valueOf(process.pid()))
            .collect(Collectors.joining(" "));
    List<String> loop =
        List.of("sh", "-c", "for pid in " + pids + "; do " + command + " $pid; done");
    Awale.start(dir, Stream.concat(AS_A_USER.stream(), loop.stream()).toList()).end();
  }

  private void bringBack(String folder) throws IOException {
    if (Files.exists(dir.resolve(folder))) {
      Folders.delete(dir.resolve(folder));
    }
    Files.move(dir.resolve(folder + ".away"), dir.resolve(folder));
  }

  private static Arena classIn(Path folder, int plies) throws IOException {
    Arena arena = new Arena(openToAll(folder));
    Path script =
        Files.copy(
            Awale.ROOT.resolve("referee/fixtures/engines/gated.py"), folder.resolve("gated.py"));
    String gated = PYTHON + " -SE " + script + " " + folder + " ";
    for (int entry = 1; entry <= 3; entry++) {
      arena.write("entries/e" + entry + "/data", "x".repeat(10_000));
      arena.write(
          "entries/e" + entry + "/engine.json",
          new Gson().toJson(Map.of("build", gated + "build", "command", gated + entry)));
    }
    arena
        .set("submissions", "entries")
        .set("sandbox", "off")
        .set("concurrency", 1)
        .set("maxPlies", plies);
    arena.set("startupMs", 5_000).set("timeControl", "movetime=5000").command();
    return arena;
  }

  private static Awale.Running start(Path folder) {
    Stream<String> run =
        Awale.command("run", "t.json", "--out", "out").stream()
            .map(
                word ->
                    word.equals(Awale.JAR.toString())
                        ? shared.resolve("referee.jar").toString()
                        : word);
    return Awale.start(folder, Stream.concat(AS_A_USER.stream(), run).toList());
  }

  /** Returns the moves, and the standings without times and fingerprints, which name the folder. */
  private static List<Object> results(Arena arena) {
    JsonArray rows = arena.results().getAsJsonArray("standings");
    rows.forEach(
        row ->
            List.of("meanMoveMs", "longestMoveMs", "fingerprint")
                .forEach(row.getAsJsonObject()::remove));
    return List.of(
        rows,
        arena.games().stream()
            .collect(Collectors.toMap(game -> game.key().id(), game -> game.moves())));
  }

  private static Path openToAll(Path folder) throws IOException {
    return Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
  }
}
