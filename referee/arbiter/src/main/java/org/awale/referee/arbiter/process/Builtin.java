package org.awale.referee.arbiter.process;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Spelling;

/** The opponents in the referee's own jar. Each runs as a process, like any other entry. */
public enum Builtin {
  RANDOM,
  GREEDY,
  CLASSIC,
  AWALE;

  private static final String ENGINE_MAIN = "org.awale.engine.cli.Main";

  public static Builtin parse(String label) {
    return Spelling.choose("built-in engine", label, values(), Builtin::label);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the command that starts it, from any folder. It plays alike for every user. */
  public List<String> command() {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-Xmn16m", "-XX:-UsePerfData"));
    if (this == RANDOM || this == GREEDY) {
      command.add("-XX:TieredStopAtLevel=1");
    }
    command.addAll(
        List.of(
            "-cp", absoluteClassPath(), ENGINE_MAIN, "--no-cached-tables", "--player", label()));
    return command;
  }

  private static String absoluteClassPath() {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(Collectors.joining(File.pathSeparator));
  }
}
