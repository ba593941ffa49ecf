package org.awale.referee.player.sandbox;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.awale.referee.player.process.InheritedLimits;

/** Writes the command lines that run a program in a sandbox. */
record Bubblewrap(Host host, List<Path> hidden) {
  static final int SCRATCH_MIB = 64;

  private static final int BUILD_SCRATCH_MIB = 1024;
  private static final int SHARED_MEMORY_MIB = 16;
  private static final int OPEN_FILES = 1024;
  private static final String SOURCE = "/source";
  private static final String NOBODY = "65534";

  // The kernel's limits lie above the monitor's, so that it is the monitor that stops an engine and
  // can say why. They hold when the referee itself is held up.
  private static final int SPARE_PROCESSES = 16;
  private static final int SPARE_MEMORY_MIB = 4096;

  /**
   * Passes the filter on descriptor 3, which Java cannot do, and makes the sandbox the first victim
   * when the machine runs out of memory. The shell stays as bubblewrap's parent: the thread that
   * started it would not do, since the death of a thread counts as a parent's.
   */
  private static final String LAUNCH =
      "echo 1000 >/proc/self/oom_score_adj; exec 4<&0; filter=$1; shift;"
          + " printf \"$filter\" | exec \"$@\" 3<&0 <&4 4<&-";

  private static final String ENTER_COPY = "cp -R " + SOURCE + " /tmp/entry && cd /tmp/entry && ";

  /** Runs an engine in a private copy of its folder, so that it can write beside its code. */
  ProcessBuilder playInCopy(
      List<String> command, Path folder, long folderBytes, Limits limits, int slot) {
    List<String> mounts = List.of("--ro-bind", folder.toString(), SOURCE);
    List<String> program = script(ENTER_COPY + "exec \"$@\"", command);
    long scratch = folderBytes + bytes(SCRATCH_MIB);
    return play(slot, sandbox(new VisibleFiles(hidden), mounts, scratch, limits, program));
  }

  /** Runs an engine in its own folder, which it cannot change. */
  ProcessBuilder playInPlace(List<String> command, Path dir, Limits limits, int slot) {
    VisibleFiles view = new VisibleFiles(hidden).showing(command, dir);
    String folder = VisibleFiles.real(dir).toString();
    List<String> mounts = List.of("--dir", folder, "--chdir", folder);
    List<String> program = script("exec \"$@\"", command);
    return play(slot, sandbox(view, mounts, bytes(SCRATCH_MIB), limits, program));
  }

  /**
   * Runs a build in a private copy of a folder. What it prints goes to stderr, and the folder as it
   * left it goes to stdout as a tar archive without symbolic links: it can write nothing on the
   * machine.
   */
  ProcessBuilder build(List<String> command, Path folder, Limits limits, OptionalInt slot) {
    List<String> mounts = List.of("--ro-bind", folder.toString(), SOURCE);
    String steps = ENTER_COPY + "\"$@\" </dev/null >&2 && tar -chf - .";
    List<String> sandbox =
        sandbox(
            new VisibleFiles(hidden),
            mounts,
            bytes(BUILD_SCRATCH_MIB),
            limits,
            script(steps, command));
    return slot.isPresent()
        ? launch(SyscallFilter.forPinnedBuild(), pinned(slot.getAsInt(), sandbox))
        : launch(SyscallFilter.forBuild(), sandbox);
  }

  /** Returns a command that runs only on a slot's core. */
  List<String> pinned(int slot, List<String> command) {
    return Stream.concat(words("taskset -c " + host.cores().of(slot)).stream(), command.stream())
        .toList();
  }

  private ProcessBuilder play(int slot, List<String> sandbox) {
    List<String> line = new ArrayList<>(sandbox);
    // With a group of its own, stopping it on each move wakes neither the shell nor bubblewrap
    // outside.
    line.add(1, "--new-session");
    return launch(SyscallFilter.forPlay(), pinned(slot, line));
  }

  /**
   * All that is in the sandbox ends with its first process, and that one with the shell, which the
   * reaper kills.
   */
  private List<String> sandbox(
      VisibleFiles view,
      List<String> mounts,
      long scratchBytes,
      Limits limits,
      List<String> program) {
    List<String> line = new ArrayList<>(List.of(host.bwrap().toString()));
    line.addAll(words("--unshare-pid --unshare-net --unshare-ipc --unshare-uts --hostname awale"));
    line.addAll(words("--unshare-cgroup-try --die-with-parent --seccomp 3 --cap-drop ALL"));
    line.addAll(
        words(host.root() ? "--cap-add CAP_SETUID --cap-add CAP_SETGID" : "--unshare-user"));
    line.addAll(words("--proc /proc --dev /dev"));
    line.addAll(words("--perms 1777 --size " + bytes(SHARED_MEMORY_MIB) + " --tmpfs /dev/shm"));
    line.addAll(words("--perms 1777 --size " + scratchBytes + " --tmpfs /tmp"));
    line.addAll(view.mounts());
    line.addAll(mounts);
    line.addAll(words("--remount-ro /dev --remount-ro /"));
    line.addAll(words("--clearenv --setenv HOME /tmp --setenv LANG C.UTF-8"));
    line.addAll(List.of("--setenv", "PATH", view.searchPath()));
    // A JVM sizes its heap by the machine's memory, and would collect no garbage until too late.
    String jvm = "-Xmx" + limits.javaHeapMib() + "m -XX:-UsePerfData";
    line.addAll(List.of("--setenv", "JAVA_TOOL_OPTIONS", jvm, "--"));
    line.addAll(restraints(limits));
    line.addAll(program);
    return line;
  }

  private List<String> restraints(Limits limits) {
    List<String> line = new ArrayList<>();
    if (host.root()) {
      // No process limit binds root. A user namespace keeps each sandbox's count apart.
      line.addAll(words("setpriv --clear-groups --reuid " + NOBODY + " --regid " + NOBODY));
      line.addAll(words("--inh-caps=-all unshare --user"));
    }
    line.addAll(words("prlimit --core=0"));
    line.add("--nofile=" + Math.min(OPEN_FILES, InheritedLimits.OPEN_FILES.hard()));
    line.add(
        "--data="
            + Math.min(
                bytes(limits.memoryMib() + SPARE_MEMORY_MIB), InheritedLimits.DATA_SIZE.hard()));
    if (host.countsProcessesApart()) {
      line.add("--nproc=" + (limits.processes() + SPARE_PROCESSES));
    }
    return line;
  }

  /** Bubblewrap gets no environment either, since the sandbox can read that of its process 1. */
  private static ProcessBuilder launch(String filter, List<String> sandbox) {
    ProcessBuilder builder =
        new ProcessBuilder(
            script(LAUNCH, Stream.concat(Stream.of(filter), sandbox.stream()).toList()));
    builder.environment().clear();
    builder.environment().put("PATH", new VisibleFiles(List.of()).searchPath());
    return builder.directory(Path.of("/").toFile());
  }

  private static List<String> script(String text, List<String> arguments) {
    return Stream.concat(Stream.of("/bin/sh", "-c", text, "sandbox"), arguments.stream()).toList();
  }

  private static List<String> words(String line) {
    return List.of(line.split(" ", -1));
  }

  private static long bytes(int mebibytes) {
    return (long) mebibytes << 20;
  }
}
