package org.awale.referee.arbiter.sandbox;

import java.io.IOException;
import java.nio.file.Path;

/**
 * What confinement needs to know of this machine.
 *
 * @param countsProcessesApart whether the kernel applies a process limit to each user namespace on
 *     its own, rather than to all of a user's processes together
 */
record Host(long uid, long gid, Cores cores, boolean countsProcessesApart) {
  static Host inspect() throws IOException {
    if (!System.getProperty("os.name").equals("Linux") || !SyscallFilter.knowsThisMachine()) {
      throw new IOException("confinement needs Linux on x86-64 or ARM64");
    }
    ProcStatus self = ProcStatus.of(Path.of("/proc/self"));
    return new Host(
        self.number("Uid"),
        self.number("Gid"),
        Cores.sample(self.word("Cpus_allowed_list")),
        countsProcessesApart(System.getProperty("os.version")));
  }

  boolean root() {
    return uid == 0;
  }

  static boolean countsProcessesApart(String kernel) {
    String[] parts = kernel.split("[^0-9]", -1);
    int major = Integer.parseInt(parts[0]);
    return major > 5 || (major == 5 && Integer.parseInt(parts[1]) >= 14);
  }
}
