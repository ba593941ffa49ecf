package org.awale.referee.arbiter.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cores that games get, in order. Idle ones come first, and each referee starts at another, so
 * that two tournaments on one machine, or many users' checks, do not share one core.
 */
record Cores(List<Integer> order) {
  private static final Path COUNTERS = Path.of("/proc/stat");
  private static final Duration SAMPLE = Duration.ofMillis(100);

  /** Half of the sample, in the kernel's hundredths of a second. */
  private static final int IDLE_TICKS = 5;

  private static final int IDLE_COLUMN = 4;

  /** Orders the cores of a list such as "0-3,8", which on a cluster is not all of them. */
  static Cores sample(String allowed) throws IOException {
    String before = Files.readString(COUNTERS);
    LockSupport.parkNanos(SAMPLE.toNanos());
    return of(allowed, (int) ProcessHandle.current().pid(), before, Files.readString(COUNTERS));
  }

  static Cores of(String allowed, int rotation, String before, String after) {
    List<Integer> cores = new ArrayList<>(parse(allowed));
    Collections.rotate(cores, rotation);
    cores.sort(Comparator.comparing(core -> idle(after, core) - idle(before, core) < IDLE_TICKS));
    return new Cores(List.copyOf(cores));
  }

  int of(int slot) {
    return order.get(slot % order.size());
  }

  /** Returns a command that runs only on a slot's core. */
  List<String> pinned(int slot, List<String> command) {
    return Stream.concat(Stream.of("taskset", "-c", String.valueOf(of(slot))), command.stream())
        .toList();
  }

  private static List<Integer> parse(String ranges) {
    return Stream.of(ranges.split(",", -1))
        .map(range -> range.split("-", -1))
        .flatMapToInt(
            ends ->
                IntStream.rangeClosed(
                    Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1])))
        .boxed()
        .toList();
  }

  private static long idle(String counters, int core) {
    return counters
        .lines()
        .filter(line -> line.startsWith("cpu" + core + " "))
        .mapToLong(line -> Long.parseLong(line.split(" ", -1)[IDLE_COLUMN]))
        .sum();
  }
}
