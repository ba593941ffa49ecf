package org.awale.referee.arbiter.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The reaper's script with each set of tools, on processes that only one of its ways can find. */
class ReaperScriptTest {
  private final String run = "test." + System.nanoTime();
  private final List<Process> started = new ArrayList<>();
  @TempDir Path bin;

  @AfterEach
  void stop() {
    started.forEach(Process::destroyForcibly);
  }

  @ParameterizedTest
  @ValueSource(strings = {"system", "bash", "busybox"})
  void killsByGroupByMarkAndByStdout(String tools) throws Exception {
    Process leader = sleeper(Map.of(), "setsid");
    Process marked = sleeper(Map.of("AWALE_PROCESS", run + "-1"));
    Process writer = sleeper(Map.of());
    Process ofAnotherEngine = sleeper(Map.of("AWALE_PROCESS", run + "-12"));
    Process bystander = sleeper(Map.of());
    String pipe = Files.readSymbolicLink(Path.of("/proc/" + writer.pid() + "/fd/1")).toString();
    Process reaper = reaper(tools);

    try (OutputStream commands = reaper.getOutputStream()) {
      commands.write(
          ("kill " + leader.pid() + " 1 " + pipe.replaceAll("\\D", "") + "\n").getBytes(UTF_8));
      commands.flush();
      await()
          .atMost(Awale.PATIENCE)
          .until(() -> !leader.isAlive() && !marked.isAlive() && !writer.isAlive());
      assertThat(ofAnotherEngine.isAlive()).isTrue();
    }

    reaper.waitFor();
    await().atMost(Awale.PATIENCE).until(() -> !ofAnotherEngine.isAlive());
    assertThat(bystander.isAlive()).isTrue();
  }

  private Process sleeper(Map<String, String> variables, String... wrapper) throws IOException {
    List<String> command = new ArrayList<>(List.of(wrapper));
    command.addAll(List.of("sleep", "600"));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(variables);
    Process process = start(builder);
    Path name = Path.of("/proc/" + process.pid() + "/comm");
    await().atMost(Awale.PATIENCE).until(() -> Awale.read(name).equals("sleep\n"));
    return process;
  }

  private Process reaper(String tools) throws IOException {
    ProcessBuilder builder = new ProcessBuilder().redirectError(ProcessBuilder.Redirect.DISCARD);
    String shell = tools.equals("bash") ? "bash" : "/bin/sh";
    if (tools.equals("busybox")) {
      Optional<Path> busybox = Programs.onPath("busybox");
      assumeTrue(busybox.isPresent(), "busybox is not installed");
      for (String applet : List.of("sh", "find", "grep", "readlink")) {
        Files.copy(busybox.orElseThrow(), bin.resolve(applet), StandardCopyOption.COPY_ATTRIBUTES);
      }
      builder.environment().put("PATH", bin.toString());
      shell = bin.resolve("sh").toString();
    }
    try (InputStream in = Reaper.class.getResourceAsStream("reaper.sh")) {
      return start(builder.command(shell, "-c", new String(in.readAllBytes(), UTF_8), "sh", run));
    }
  }

  private Process start(ProcessBuilder builder) throws IOException {
    Process process = builder.start();
    started.add(process);
    return process;
  }
}
