package org.awale.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Starts the packaged engine, and ends whatever a test leaves running. */
final class EngineJar implements AfterEachCallback {
  static final Path ROOT = Path.of(System.getProperty("awale.root"));
  private static final String JAR = ROOT.resolve("engine/target/awale-engine.jar").toString();

  private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-jar", JAR);

  /** An exit status, and stdout and stderr together. */
  record Result(int status, String output) {}

  private final List<Process> processes = new ArrayList<>();

  /** Never the user's own, whose tables would change the engine. */
  private Path cache = ROOT.resolve("engine/target/no cache").toAbsolutePath();

  void useCache(Path folder) {
    cache = folder;
  }

  /** Starts the engine as the launcher does. */
  Process startAsShipped(List<String> javaOptions, String... arguments) throws IOException {
    return start(List.of(), javaOptions, List.of("-jar", JAR), arguments);
  }

  Process start(List<String> javaOptions, String... arguments) throws IOException {
    return start(List.of(), javaOptions, QUICK_START, arguments);
  }

  /** Runs the engine as the last words of another command. */
  Result runUnder(List<String> wrapper, String input, String... arguments)
      throws IOException, InterruptedException {
    return feed(start(wrapper, List.of(), QUICK_START, arguments), input);
  }

  private Process start(
      List<String> wrapper, List<String> javaOptions, List<String> program, String[] arguments)
      throws IOException {
    List<String> command = new ArrayList<>(wrapper);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:+UseSerialGC");
    command.addAll(javaOptions);
    command.addAll(program);
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().remove("AWALE_TOKEN");
    builder.environment().put("XDG_CACHE_HOME", cache.toString());
    Process process = builder.start();
    processes.add(process);
    return process;
  }

  Result run(String... arguments) throws IOException, InterruptedException {
    return feed(start(List.of(), arguments), "");
  }

  static Result feed(Process process, String input) throws IOException, InterruptedException {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Result(process.waitFor(), output);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    processes.forEach(Process::destroyForcibly);
  }
}
