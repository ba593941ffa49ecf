package org.awale.referee.arbiter.process;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The memory that this run could still take without making the machine swap. */
public final class AvailableMemory {
  private static final Path MEMINFO = Path.of("/proc/meminfo");
  private static final Pattern AVAILABLE = Pattern.compile("MemAvailable: +([0-9]+) kB");

  private AvailableMemory() {}

  /** Returns it in bytes, or 0 on a system without {@code /proc}, where no engine is suspended. */
  public static long bytes() {
    try {
      Matcher line = AVAILABLE.matcher(Files.readString(MEMINFO));
      // The JDK knows the limit of a container or of a cluster's job, which that file does not
      // show.
      long limit =
          ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
              .getTotalMemorySize();
      return line.find() ? Math.min(limit, 1024 * Long.parseLong(line.group(1))) : 0;
    } catch (IOException e) {
      return 0;
    }
  }
}
