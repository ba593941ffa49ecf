package org.awale.referee.arbiter.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;

/** What the processes of one sandbox use at a moment. */
record Usage(long memoryKib, long processes) {
  static final Usage NONE = new Usage(0, 0);

  /**
   * Adds up processes, by their folders in /proc.
   *
   * @param sharedOnce whether a page that several processes share counts once, which is slower to
   *     find out
   */
  static Usage in(List<Path> processes, boolean sharedOnce) {
    Usage sum = NONE;
    for (Path process : processes) {
      Usage one = of(process, sharedOnce);
      sum = new Usage(sum.memoryKib + one.memoryKib, sum.processes + one.processes);
    }
    return sum;
  }

  /**
   * Returns the cause for passing a limit. It was stopped while it grew, so it gets room to spare.
   */
  Cause asExcessOf(Limits limits) {
    boolean tooMany = processes > limits.processes();
    long used = tooMany ? processes : memoryKib / 1024;
    return Cause.of(CauseKind.OUT_OF_MEMORY)
        .with(
            tooMany ? Argument.ENOUGH_PROCESSES : Argument.ENOUGH_MEMORY_MIB,
            Long.highestOneBit(3 * used));
  }

  /** Says which limit it passes. */
  Optional<String> excess(Limits limits) {
    if (processes > limits.processes()) {
      return Optional.of(processes + " processes and threads; the limit is " + limits.processes());
    }
    return memoryKib > limits.memoryMib() * 1024L
        ? Optional.of(memoryKib / 1024 + " MiB of memory; the limit is " + limits.memoryMib())
        : Optional.empty();
  }

  private static Usage of(Path process, boolean sharedOnce) {
    try {
      ProcStatus status = ProcStatus.of(process);
      long memoryKib = sharedOnce ? status.proportionalMemoryKib(process) : status.memoryKib();
      if (memoryKib == 0) {
        // Once the main thread has ended, only the other threads show the memory.
        for (Path thread : numbered(process.resolve("task"))) {
          memoryKib = Math.max(memoryKib, ProcStatus.of(thread).memoryKib());
        }
      }
      return new Usage(memoryKib, status.number("Threads"));
    } catch (IOException ended) {
      return NONE;
    }
  }

  static List<Path> numbered(Path folder) {
    String[] names = folder.toFile().list((parent, name) -> Character.isDigit(name.charAt(0)));
    return names == null ? List.of() : Stream.of(names).map(folder::resolve).toList();
  }
}
