package org.awale.referee.arbiter.sandbox;

import static org.awale.referee.arbiter.sandbox.Scripts.bytes;
import static org.awale.referee.arbiter.sandbox.Scripts.shell;
import static org.awale.referee.arbiter.sandbox.Scripts.words;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.Environment;

/**
 * Runs a program in namespaces of its own, where it can write nothing on the machine.
 *
 * @param withheld what is hidden from submissions besides
 * @param hasSizeOption whether bubblewrap can limit a tmpfs, as it can from 0.7 on
 */
record Bubblewrap(
    Path bwrap,
    Host host,
    List<Path> hidden,
    List<Path> withheld,
    boolean hasSizeOption,
    Environment environment)
    implements Jail {
  static final int SCRATCH_MIB = 64;

  private static final int BUILD_SCRATCH_MIB = 1024;
  private static final int SHARED_MEMORY_MIB = 16;
  private static final String SOURCE = "/source";
  private static final String NOBODY = "65534";

  /**
   * Passes the filter on descriptor 3, which Java cannot do, and makes the sandbox the first victim
   * when the machine runs out of memory. The shell stays as bubblewrap's parent: the thread that
   * started it would not do, since the death of a thread counts as a parent's.
   */
  private static final String LAUNCH =
      "echo 1000 >/proc/self/oom_score_adj; exec 4<&0; filter=$1; shift;"
          + " printf \"$filter\" | exec \"$@\" 3<&0 <&4 4<&-";

  /** Only a pipe's owner can open it by a name, such as /dev/stderr. */
  private static final String HAND_OVER_PIPES =
      "chown " + NOBODY + " /proc/$$/fd/0 /proc/$$/fd/1 /proc/$$/fd/2; ";

  /**
   * Mounts the scratch space for a bubblewrap that cannot limit it, in a mount namespace that ends
   * with the sandbox. It covers /sys, from which no sandbox is shown anything.
   */
  private static final String MOUNT_SCRATCH =
      "mount -nt tmpfs tmpfs /sys && mkdir /sys/tmp /sys/shm"
          + " && mount -nt tmpfs -o mode=1777,size=$1 tmpfs /sys/tmp"
          + " && mount -nt tmpfs -o mode=1777,size=$2 tmpfs /sys/shm && shift 2 && exec \"$@\"";

  private static final String ENTER_COPY = "cp -R " + SOURCE + " /tmp/entry && cd /tmp/entry && ";

  @Override
  public ProcessBuilder playInCopy(
      List<String> command, Path folder, long folderBytes, Limits limits, int slot) {
    List<String> mounts = List.of("--ro-bind", folder.toString(), SOURCE);
    List<String> program = shell(ENTER_COPY + Scripts.play(environment), command);
    long scratch = folderBytes + bytes(SCRATCH_MIB);
    return play(slot, viewOfSubmission(), mounts, scratch, limits, program);
  }

  @Override
  public ProcessBuilder playInPlace(List<String> command, Path dir, Limits limits, int slot) {
    VisibleFiles view = new VisibleFiles(hidden).showing(environment).showing(command, dir);
    String folder = VisibleFiles.real(dir).toString();
    List<String> mounts = List.of("--dir", folder, "--chdir", folder);
    return play(
        slot, view, mounts, bytes(SCRATCH_MIB), limits, shell(Scripts.play(environment), command));
  }

  @Override
  public ProcessBuilder build(List<String> command, Path folder, Limits limits, OptionalInt slot) {
    List<String> sandbox =
        sandbox(
            viewOfSubmission(),
            List.of("--ro-bind", folder.toString(), SOURCE),
            bytes(BUILD_SCRATCH_MIB),
            limits,
            shell(ENTER_COPY + Scripts.build(environment), command));
    return slot.isPresent()
        ? launch(SyscallFilter.forPinnedBuild(), cores().pinned(slot.getAsInt(), sandbox))
        : launch(SyscallFilter.forBuild(), sandbox);
  }

  @Override
  public SandboxProcesses processesOf(Process root) {
    return new NamespaceProcesses(root);
  }

  @Override
  public Jail in(Environment other) {
    return new Bubblewrap(bwrap, host, hidden, withheld, hasSizeOption, other);
  }

  @Override
  public Cores cores() {
    return host.cores();
  }

  @Override
  public Protection protection() {
    return Protection.BUBBLEWRAP;
  }

  private VisibleFiles viewOfSubmission() {
    return new VisibleFiles(Stream.concat(hidden.stream(), withheld.stream()).toList())
        .showing(environment);
  }

  private ProcessBuilder play(
      int slot,
      VisibleFiles view,
      List<String> mounts,
      long scratchBytes,
      Limits limits,
      List<String> program) {
    // With a group of its own, stopping it on each move wakes neither the shell nor bubblewrap
    // outside.
    List<String> options = Stream.concat(mounts.stream(), Stream.of("--new-session")).toList();
    return launch(
        SyscallFilter.forPlay(),
        cores().pinned(slot, sandbox(view, options, scratchBytes, limits, program)));
  }

  /**
   * All that is in the sandbox ends with its first process, and that one with the shell, which the
   * reaper kills.
   */
  private List<String> sandbox(
      VisibleFiles view,
      List<String> options,
      long scratchBytes,
      Limits limits,
      List<String> program) {
    List<String> line = new ArrayList<>(hasSizeOption ? List.of() : mountScratch(scratchBytes));
    line.add(bwrap.toString());
    line.addAll(words("--unshare-pid --unshare-net --unshare-ipc --unshare-uts --hostname awale"));
    line.addAll(words("--unshare-cgroup-try --die-with-parent --seccomp 3 --cap-drop ALL"));
    line.addAll(
        words(
            host.root()
                ? "--cap-add CAP_SETUID --cap-add CAP_SETGID"
                : "--unshare-user --uid " + host.uid() + " --gid " + host.gid()));
    line.addAll(words("--proc /proc --dev /dev"));
    if (hasSizeOption) {
      line.addAll(words("--perms 1777 --size " + bytes(SHARED_MEMORY_MIB) + " --tmpfs /dev/shm"));
      line.addAll(words("--perms 1777 --size " + scratchBytes + " --tmpfs /tmp"));
    } else {
      line.addAll(words("--bind /sys/shm /dev/shm --bind /sys/tmp /tmp"));
    }
    line.addAll(view.mounts());
    line.addAll(options);
    line.addAll(words("--remount-ro /dev --remount-ro / --clearenv --setenv HOME /tmp"));
    Scripts.environment(limits)
        .forEach((name, value) -> line.addAll(List.of("--setenv", name, value)));
    line.add("--");
    line.addAll(restraints(limits));
    line.addAll(program);
    return line;
  }

  private List<String> mountScratch(long scratchBytes) {
    List<String> line =
        new ArrayList<>(words(host.root() ? "unshare --mount" : "unshare --mount --map-root-user"));
    line.addAll(shell(MOUNT_SCRATCH, words(scratchBytes + " " + bytes(SHARED_MEMORY_MIB))));
    return line;
  }

  private List<String> restraints(Limits limits) {
    List<String> line = new ArrayList<>();
    if (host.root()) {
      // No process limit binds root. A user namespace keeps each sandbox's count apart. The user
      // needs an id in it, since make sets the id again for each command.
      line.addAll(words("setpriv --clear-groups --reuid " + NOBODY + " --regid " + NOBODY));
      line.addAll(words("--inh-caps=-all unshare --map-current-user"));
    }
    line.addAll(Scripts.prlimit(limits));
    if (host.countsProcessesApart()) {
      line.add(Scripts.processLimit(limits));
    }
    return line;
  }

  /** Bubblewrap gets no environment either, since the sandbox can read that of its process 1. */
  private ProcessBuilder launch(String filter, List<String> sandbox) {
    return Scripts.bare(
        shell(
            (host.root() ? HAND_OVER_PIPES : "") + LAUNCH,
            Stream.concat(Stream.of(filter), sandbox.stream()).toList()));
  }
}
