package org.awale.referee.arbiter.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.process.InheritedLimits;
import org.awale.referee.arbiter.process.ShellWords;

/** The parts of a command line that are the same in every {@link Jail}. */
final class Scripts {

  private static final int OPEN_FILES = 1024;

  // The kernel's limits lie above the monitor's, so that it is the monitor that stops an engine and
  // can say why. They hold when the referee itself is held up.
  private static final int SPARE_PROCESSES = 16;
  private static final int SPARE_MEMORY_MIB = 4096;

  private Scripts() {}

  /** Returns the words that put a program under the kernel's limits, but for that of processes. */
  static List<String> prlimit(Limits limits) {
    long data = bytes(limits.memoryMib() + SPARE_MEMORY_MIB);
    return List.of(
        "prlimit",
        "--core=0",
        "--nofile=" + Math.min(OPEN_FILES, InheritedLimits.OPEN_FILES.hard()),
        "--data=" + Math.min(data, InheritedLimits.DATA_SIZE.hard()));
  }

  static String processLimit(Limits limits) {
    return "--nproc=" + (limits.processes() + SPARE_PROCESSES);
  }

  /** Returns all of a confined program's environment but its home. */
  static Map<String, String> environment(Limits limits) {
    // A JVM sizes its heap by the machine's memory, and would collect no garbage until too late.
    String jvm = "-Xmx" + limits.javaHeapMib() + "m -XX:-UsePerfData";
    return Map.of("LANG", "C.UTF-8", "PATH", searchPath(), "JAVA_TOOL_OPTIONS", jvm);
  }

  /** Starts a command with nothing of the referee's environment or folder. */
  static ProcessBuilder bare(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().clear();
    builder.environment().put("PATH", searchPath());
    return builder.directory(Path.of("/").toFile());
  }

  /**
   * Returns the line of a shell that enters an environment. It runs only once the program is
   * confined, so that nothing of the environment takes the place of a tool that confines it.
   */
  private static String entering(Environment environment) {
    StringBuilder line = new StringBuilder("export PATH=");
    line.append(ShellWords.quoteForPosix(environment.searchPath())).append("\"$PATH\"");
    environment
        .variables()
        .forEach((name, value) -> line.append(" " + name + "=" + ShellWords.quoteForPosix(value)));
    return line + " && ";
  }

  /** Returns a script that starts its arguments as an engine. */
  static String play(Environment environment) {
    return entering(environment.onOneCore()) + "exec \"$@\"";
  }

  /** Returns a script that runs its arguments, and then packs the folder. */
  static String build(Environment environment) {
    return "(" + entering(environment) + "exec \"$@\") </dev/null >&2 && tar -chf - .";
  }

  static List<String> shell(String text, List<String> arguments) {
    return Stream.concat(Stream.of("/bin/sh", "-c", text, "sandbox"), arguments.stream()).toList();
  }

  static List<String> words(String line) {
    return List.of(line.split(" ", -1));
  }

  static long bytes(int mebibytes) {
    return (long) mebibytes << 20;
  }

  private static String searchPath() {
    return new VisibleFiles(List.of()).searchPath();
  }
}
