package org.awale.referee.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.web.Browser.eventually;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whether a run's pages outlive it, on a real pseudo-terminal. */
@Tag("full")
class KeepServingIT {
  /** Runs a command on a terminal, passes its input and output on, and exits with its status. */
  private static final String TERMINAL =
      "import os, pty, signal, sys; signal.signal(signal.SIGINT, signal.SIG_DFL); sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";

  private static final List<String> MATCH =
      Awale.command(
          "match builtin:greedy builtin:random --tc depth=1 --rounds 1 --out match --web 0"
              .split(" "));

  @TempDir Path folder;

  @Test
  void aTypedCommandServesUntilCtrlCAndThenSucceeds() throws IOException {
    try (Awale.Running run = onTerminal(MATCH)) {
      eventually().until(() -> run.out().contains("until Ctrl-C"));
      String url = run.out().replaceFirst("(?s).*stay at (\\S+).*", "$1");
      try (InputStream ogn =
          URI.create(url + "api/games/1-greedy-random.ogn").toURL().openStream()) {
        assertThat(new String(ogn.readAllBytes(), UTF_8)).contains("[South \"greedy\"]");
      }
      run.process().getOutputStream().write(3);
      run.process().getOutputStream().flush();
      assertThat(run.end().succeeded().out()).doesNotContain("Interrupted");
    }
    assertThat(folder.resolve("match/tournament.db-wal")).doesNotExist();
  }

  @Test
  void aScriptOnTheSameTerminalSeesItExit() {
    List<String> script =
        Stream.concat(Stream.of("sh", "-c", "\"$@\"; echo next step", "sh"), MATCH.stream())
            .toList();
    assertThat(onTerminal(script).end().succeeded().out())
        .contains("awale serve match", "next step");
  }

  @Test
  void aRunWithoutPagesLoadsNoWebServer() {
    List<String> command = new ArrayList<>(MATCH.subList(0, MATCH.size() - 2));
    command.add(1, "-verbose:class");
    assertThat(Awale.start(folder, command).end().succeeded().out())
        .contains("org.awale.referee.app.cli.run.RunPages")
        .doesNotContain("io.vertx.", "io.netty.", "referee.web.");
  }

  private Awale.Running onTerminal(List<String> command) {
    return Awale.start(
        folder, Stream.concat(Stream.of("python3", "-c", TERMINAL), command.stream()).toList());
  }
}
