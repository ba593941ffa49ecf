package org.awale.referee.arbiter.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import org.awale.referee.arbiter.cause.Awaited;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.UciClient;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.Reaper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Real programs in real sandboxes. Each touches only what the test made, and is bounded, so that it
 * is harmless where confinement fails.
 */
@Tag("full")
class SandboxTest {
  private static final Duration AMPLE = Duration.ofSeconds(30);
  private static final Limits LIMITS = new Limits(128, 24);
  private static final String PRELUDE =
      """
      import os, signal, socket, sys, threading, time
      def attempt(action):
          try:
              action()
              return "done"
          except OSError:
              return "refused"
      def say(*words):
          print("bestmove", *words, flush=True)
      """;

  private final Reaper reaper = new Reaper();
  private final Watchdog watchdog = Watchdog.start();
  @TempDir Path dir;
  private Path own;
  private Path secret;
  private Path results;
  private Sandbox sandbox;

  @BeforeEach
  void open() throws IOException {
    own = openToAll(Files.createDirectories(dir.resolve("entries/own")));
    Path neighbour = openToAll(Files.createDirectories(dir.resolve("entries/neighbour")));
    secret = openToAll(Files.writeString(neighbour.resolve("engine.py"), "secret"));
    results = openToAll(Files.createDirectories(dir.resolve("results")));
    openToAll(dir);
    List<Path> hidden = List.of(dir.resolve("entries"), results);
    Confinement confinement = Confinement.open(SandboxMode.AUTO, LIMITS, hidden, reaper);
    assumeTrue(confinement.sandbox().isPresent(), confinement.describe(true));
    sandbox = confinement.sandbox().orElseThrow();
  }

  @AfterEach
  void close() {
    watchdog.close();
    reaper.close();
  }

  @Test
  void seesNoNeighbourAndWritesNoResults() throws Exception {
    String script =
        "say(attempt(lambda: open('%s')), attempt(lambda: open('%s/x', 'w')))"
            .formatted(secret, results);
    assertThat(said(start(script, 0))).isEqualTo("refused refused");

    // An entry whose folder holds both, as the tournament file's folder does.
    Files.writeString(dir.resolve("own.txt"), "");
    String inPlace = PRELUDE + "os.stat('own.txt')\n" + script;
    assertThat(said(client(sandbox.inPlace(List.of("python3", "-c", inPlace), dir), 0)))
        .isEqualTo("refused refused");
    assertThat(results).isEmptyDirectory();
  }

  @Test
  void readsNothingOfAHiddenFileAmongTheSystems() throws Exception {
    String script = "say(attempt(lambda: open('/etc/passwd').read(1) or os.close(-1)))";
    assertThat(said(start(script, 0))).isEqualTo("done");
    sandbox = Sandbox.open(LIMITS, List.of(Path.of("/etc/passwd")), reaper);
    assertThat(said(start(script, 0))).isEqualTo("refused");
  }

  @Test
  void aClassThatLiesInOptItselfIsNotShown() {
    assertThat(new VisibleFiles(List.of(Path.of("/opt"), Path.of("/usr"))).mounts())
        .doesNotContainSequence("--ro-bind", "/opt")
        .containsSequence("--ro-bind", "/usr");
  }

  @Test
  void seesNoneOfTheEnvironment() throws Exception {
    String script =
        """
        first = []
        attempt(lambda: first.append(open('/proc/1/environ').read()))
        pools = {name for name, value in os.environ.items() if name.endswith('_THREADS') and value == '1'}
        say('HOME=' in ''.join(first), *sorted(set(os.environ) - pools - {'PWD', 'OLDPWD', 'SHLVL', '_'}))
        """;
    assertThat(said(start(script, 0))).isEqualTo("False HOME JAVA_TOOL_OPTIONS LANG PATH");
  }

  @Test
  void reachesNoPortOfTheMachine() throws Exception {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String script = "say(attempt(lambda: socket.create_connection(('127.0.0.1', %d), 2)))";
      assertThat(said(start(script.formatted(server.getLocalPort()), 0))).isEqualTo("refused");
      server.setSoTimeout(1);
      assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }

  @Test
  void writesToItsOwnCopyOnlyAndNotWithoutEnd() throws Exception {
    String script =
        """
        def fill():
            with open('big', 'wb') as file:
                for _ in range(80):
                    file.write(bytes(1 << 20))
        note = attempt(lambda: open('note', 'w').close())
        sealed = all(os.statvfs(path).f_flag & os.ST_RDONLY for path in ('/', '/usr', '/dev', '/source'))
        say(note, attempt(fill), sealed, attempt(lambda: os.memfd_create('m')))
        """;
    assertThat(said(start(script, 0))).isEqualTo("done refused True refused");
    assertThat(own.resolve("note")).doesNotExist();
  }

  @Test
  void memoryCountsOverAllItsProcesses() throws Exception {
    EngineFailure failure =
        failureOf("os.fork(); os.fork(); kept = b'x' * (50 << 20); time.sleep(20); say()");
    assertThat(failure.fault()).isEqualTo(Fault.MEMORY);
    assertThat(failure.exitReport().stderr()).contains("MiB of memory; the limit is 128");
  }

  @Test
  void pagesThatItsProcessesShareCountOnce() throws Exception {
    String script =
        """
        import multiprocessing
        table = b'x' * (70 << 20)
        with multiprocessing.get_context('fork').Pool(2) as pool:
            pool.map(time.sleep, [0.5, 0.5])
            say('survived')
        """;
    assertThat(said(start(script, 0))).isEqualTo("survived");
  }

  @Test
  void theLimitsStillHoldAfterASuspension() throws Exception {
    UciClient engine = start("say(); input(); kept = b'x' * (200 << 20); time.sleep(20); say()", 0);
    said(engine);
    engine.pause();
    await().atMost(AMPLE).until(SandboxTest::aMonitorIsIdle);
    engine.resume();
    engine.send("grow");
    assertThat(catchThrowableOfType(EngineFailure.class, () -> said(engine)).fault())
        .isEqualTo(Fault.MEMORY);
  }

  @Test
  void anEngineIsResumedAfterAnotherOfItsSlotHasEnded() throws Exception {
    UciClient first = start("say(); input(); say('awake')", 0);
    said(first);
    first.pause();
    UciClient second = start("say(); input()", 0);
    said(second);
    second.pause();
    assertThat(second.quit().exitStatus()).isZero();
    first.resume();
    first.send("wake");
    assertThat(said(first)).isEqualTo("awake");
  }

  @Test
  void threadsCountAsProcesses() throws Exception {
    EngineFailure failure =
        failureOf(
            """
            for _ in range(30):
                threading.Thread(target=time.sleep, args=(20,)).start()
            time.sleep(20); say()
            """);
    assertThat(failure.fault()).isEqualTo(Fault.MEMORY);
    assertThat(failure.exitReport().stderr()).contains("processes and threads; the limit is 24");
  }

  @Test
  void aCrashIsNoMemoryForfeit() throws Exception {
    EngineFailure failure = failureOf("sys.exit(3)");
    assertThat(failure.fault()).isEqualTo(Fault.CRASH);
    assertThat(failure.exitReport().exitStatus()).isEqualTo(3);
  }

  @Test
  void aJvmCollectsItsGarbageAndForfeitsOnlyForWhatItKeeps() throws Exception {
    openToAll(
        Files.writeString(
            own.resolve("Hog.java"),
            """
            class Hog {
              public static void main(String[] args) {
                byte[][] kept = new byte[600][];
                for (int i = 0; i < 1500; i++) kept[i % 20] = new byte[1 << 20];
                System.out.println("bestmove survived");
                for (int i = 0; i < kept.length; i++) kept[i] = new byte[1 << 20];
                System.out.println("bestmove everything");
              }
            }
            """));
    Sandbox usual = Sandbox.open(Limits.DEFAULT, List.of(), reaper);
    UciClient jvm = client(usual.inCopy(List.of("java", "Hog.java"), own, 1 << 16), 0);
    assertThat(said(jvm)).isEqualTo("survived");
    assertThat(catchThrowableOfType(EngineFailure.class, () -> said(jvm)).fault())
        .isEqualTo(Fault.MEMORY);
  }

  @Test
  void eachSlotHasOneCoreThatItCannotLeave() throws Exception {
    // The call succeeds, without which .NET does not start, and changes nothing.
    String script =
        """
        before = os.sched_getaffinity(0)
        call = attempt(lambda: os.sched_setaffinity(0, range(os.cpu_count())))
        say(*os.sched_getaffinity(0), call, os.sched_getaffinity(0) == before)
        """;
    List<String> answers = List.of(said(start(script, 0)), said(start(script, 1)));
    assertThat(answers).allMatch(answer -> answer.matches("\\d+ done True"));
    assertThat(answers.stream().distinct())
        .hasSize(Math.min(2, Runtime.getRuntime().availableProcessors()));
  }

  @Test
  void aMovedEngineHasTheNewSlotsCoreInEveryThreadAndProcess() throws Exception {
    String script =
        """
     def report():
         say(*sorted({core for process in os.listdir('/proc') if process.isdigit() for thread in os.listdir(f'/proc/{process}/task')
                      for core in os.sched_getaffinity(int(thread))}))
     def fork_and_wait():
         if os.fork() == 0:
             time.sleep(30)
             os._exit(0)
         forked.set()
         time.sleep(30)
     forked = threading.Event()
     threading.Thread(target=fork_and_wait, daemon=True).start()
     forked.wait()
     report()
     input()
     report()
     """;
    String coreOfSlot1 = said(start("say(*os.sched_getaffinity(0))", 1));
    Link link = sandbox.inCopy(List.of("python3", "-c", PRELUDE + script), own, 0).open(0, AMPLE);
    UciClient engine = new UciClient(link, watchdog, new Transcript());
    assertThat(said(engine)).matches("[0-9]+");
    assertThat(link.moveTo(1)).as("while it runs").isFalse();

    link.pause();
    assertThat(link.moveTo(1)).isTrue();
    link.resume();
    engine.send("go");

    assertThat(said(engine)).isEqualTo(coreOfSlot1);
  }

  @Test
  void nothingOfItRunsWhileItIsPausedOrAfterItIsKilled() throws Exception {
    UciClient engine =
        start(
            """
            if os.fork() == 0:
                say(attempt(os.setsid), attempt(os.setpgrp),
                    attempt(lambda: os.kill(os.getppid(), signal.SIGCONT)))
                time.sleep(60)
            else:
                input(); say("awake")
            """,
            0);
    assertThat(said(engine)).isEqualTo("refused refused refused");
    List<ProcessHandle> pythons =
        ProcessHandle.current()
            .descendants()
            .filter(each -> each.info().commandLine().orElse("").matches("\\S*python\\S* ./e.py"))
            .toList();
    assertThat(pythons).hasSize(2);

    engine.pause();
    await().atMost(AMPLE).until(() -> pythons.stream().allMatch(each -> state(each).equals("T")));
    engine.resume();
    engine.send("wake");
    assertThat(said(engine)).isEqualTo("awake");
    engine.pause();
    engine.kill();
    await().atMost(AMPLE).until(() -> pythons.stream().allMatch(each -> "Z".contains(state(each))));
  }

  private static boolean aMonitorIsIdle() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(
            thread ->
                thread.getName().equals("resource-monitor")
                    && thread.getState() == Thread.State.WAITING);
  }

  private static String state(ProcessHandle process) {
    try {
      return ProcStatus.of(Path.of("/proc/" + process.pid())).word("State");
    } catch (IOException gone) {
      return "";
    }
  }

  private EngineFailure failureOf(String script) {
    return catchThrowableOfType(EngineFailure.class, () -> said(start(script, 0)));
  }

  private UciClient start(String script, int slot) throws IOException, EngineFailure {
    openToAll(Files.writeString(own.resolve("e.py"), PRELUDE + script));
    return client(sandbox.inCopy(List.of("python3", "./e.py"), own, 1 << 16), slot);
  }

  private UciClient client(Connector connector, int slot) throws EngineFailure {
    return new UciClient(connector.open(slot, AMPLE), watchdog, new Transcript());
  }

  private static String said(UciClient engine) throws EngineFailure {
    return engine.await(Awaited.BESTMOVE, AMPLE, line -> {}).substring("bestmove".length()).strip();
  }

  /** So that it is the sandbox that refuses, and not a file's permissions. */
  private static Path openToAll(Path path) throws IOException {
    return Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxrwxrwx"));
  }
}
