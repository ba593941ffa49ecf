package org.awale.distribution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Wine prefix of its own, with a Windows JDK and a Windows Python. */
final class Wine {
  private static final String VARIABLE = "AWALE_WINDOWS_TOOLS";
  private static final int LIMIT_MINUTES = 5;

  private final Path scratch;
  private final Map<String, String> variables;

  /** A command that was typed, and the file that takes its stdout and stderr. */
  record Typed(Process process, Path log) {
    String output() throws IOException {
      return new String(Files.readAllBytes(log), UTF_8);
    }

    String endsWith(int status) throws IOException, InterruptedException {
      assertThat(process.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES)).as(output()).isTrue();
      assertThat(process.exitValue()).as(output()).isEqualTo(status);
      return output();
    }
  }

  /** Takes the folders that come before Python's on the PATH. */
  Wine(Path scratch, Path... onPath) throws IOException, InterruptedException {
    Path tools = Path.of(System.getenv(VARIABLE));
    this.scratch = scratch;
    this.variables =
        Map.of(
            "WINEPREFIX",
            Files.createDirectory(scratch.resolve("prefix")).toString(),
            "WINEDEBUG",
            "-all",
            "WINEDLLOVERRIDES",
            "mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL",
            "C.UTF-8",
            "JAVA_HOME",
            path(tools.resolve("Library/lib/jvm")),
            "WINEPATH",
            Stream.concat(Stream.of(onPath), Stream.of(tools))
                .map(Wine::path)
                .collect(Collectors.joining(";")));
    // A server that stays saves each command seconds.
    start(scratch, "wineserver", "--persistent").endsWith(0);
    start(scratch, "wine", "wineboot", "--init").endsWith(0);
  }

  static void assumeInstalled() {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> new File(folder, "wine").canExecute()),
        "wine is not on the PATH");
    assumeTrue(
        System.getenv(VARIABLE) != null,
        VARIABLE + " does not name a folder with a Windows JDK and Python; .ci/run makes one");
  }

  static String path(Path file) {
    return "Z:" + file.toAbsolutePath().toString().replace('/', '\\');
  }

  /** Has cmd.exe run a line. It comes in a file, since Wine would quote an argument anew. */
  Typed type(Path dir, String line) throws IOException {
    Path script = Files.createTempFile(scratch, "typed", ".cmd");
    Files.writeString(script, "@echo off\r\n" + line + "\r\n");
    return start(dir, "wine", "cmd", "/c", path(script));
  }

  /** Returns the living processes of this prefix whose command lines hold a text. */
  List<ProcessHandle> processes(String text) {
    String prefix = "WINEPREFIX=" + variables.get("WINEPREFIX") + "\0";
    return ProcessHandle.allProcesses()
        .filter(each -> read(each, "cmdline").contains(text))
        .filter(each -> read(each, "environ").contains(prefix))
        .toList();
  }

  /** Ends all of this prefix's processes. */
  void stop() throws IOException, InterruptedException {
    start(scratch, "wineserver", "--kill").endsWith(0);
    start(scratch, "wineserver", "--wait").endsWith(0);
  }

  private Typed start(Path dir, String... command) throws IOException {
    Path log = Files.createTempFile(scratch, "output", ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(dir.toFile())
            .redirectInput(new File("/dev/null"))
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .redirectErrorStream(true);
    builder.environment().putAll(variables);
    return new Typed(builder.start(), log);
  }

  private static String read(ProcessHandle process, String file) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid(), file), ISO_8859_1);
    } catch (IOException gone) {
      return "";
    }
  }
}
