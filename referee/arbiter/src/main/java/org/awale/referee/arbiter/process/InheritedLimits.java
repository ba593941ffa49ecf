package org.awale.referee.arbiter.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The limits of {@code ulimit}, which every engine inherits from the referee. */
public enum InheritedLimits {
  OPEN_FILES("Max open files"),
  ADDRESS_SPACE("Max address space"),
  DATA_SIZE("Max data size"),
  FILE_SIZE("Max file size"),
  CPU_TIME("Max cpu time");

  private final Pattern row;

  InheritedLimits(String label) {
    row = Pattern.compile(label + " +(\\S+) +(\\S+)");
  }

  /** Returns the limit that is in force, or the largest number if there is none. */
  public long soft() {
    return read(1);
  }

  /** Returns how far a process may raise its limit. */
  public long hard() {
    return read(2);
  }

  private long read(int column) {
    try {
      Matcher limits = row.matcher(Files.readString(Path.of("/proc/self/limits")));
      return limits.find() && limits.group(column).matches("[0-9]{1,18}")
          ? Long.parseLong(limits.group(column))
          : Long.MAX_VALUE;
    } catch (IOException notLinux) {
      return Long.MAX_VALUE;
    }
  }
}
