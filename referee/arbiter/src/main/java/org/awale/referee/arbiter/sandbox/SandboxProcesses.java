package org.awale.referee.arbiter.sandbox;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds the processes of one sandbox from outside it. */
interface SandboxProcesses {
  /**
   * Returns the sandbox's first process, which leads their group and adopts their orphans. It waits
   * for a sandbox that is still being made.
   */
  long awaitInit() throws IOException;

  /** Returns the folders in /proc of all but that first one, which is ours. */
  List<Path> measured();

  /**
   * Returns the first process and all below it. None may be running, or the list could miss one.
   */
  default List<Long> all() throws IOException {
    return treeOf(awaitInit());
  }

  static List<Long> treeOf(long first) {
    List<Long> pids = new ArrayList<>(List.of(first));
    for (int next = 0; next < pids.size(); next++) {
      children(pids.get(next)).forEach(pids::add);
    }
    return pids;
  }

  /** Java looks at every process of the machine for this, so the kernel's own lists come first. */
  static LongStream children(long pid) {
    try (DirectoryStream<Path> threads =
        Files.newDirectoryStream(Path.of("/proc/" + pid + "/task"))) {
      StringBuilder list = new StringBuilder();
      for (Path thread : threads) {
        list.append(Files.readString(thread.resolve("children")));
      }
      return Stream.of(list.toString().split(" ", -1))
          .filter(word -> !word.isEmpty())
          .mapToLong(Long::parseLong);
    } catch (IOException | DirectoryIteratorException notInThisKernel) {
      return ProcessHandle.of(pid).stream()
          .flatMap(ProcessHandle::children)
          .mapToLong(ProcessHandle::pid);
    }
  }
}
