package org.awale.referee.arbiter.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.process.Headroom;
import org.awale.referee.arbiter.process.InheritedLimits;

/**
 * Decides whether the machine may be why an engine or a build failed. What a program prints is
 * never enough for that, or any entry could stop a run: the machine itself has to show the
 * shortage.
 */
public final class MachineCheck {
  private static final Pattern NO_FILES = Pattern.compile("Too many open files");
  private static final Pattern NO_PROCESSES =
      Pattern.compile(
          "(?i)Resource temporarily unavailable|(cannot|can't) fork|unable to create native thread|can't start new thread");
  private static final Pattern NO_MEMORY =
      Pattern.compile(
          "(?i)(cannot|could not|failed to) (allocate|reserve|map)|insufficient memory|(?<!OutOf)MemoryError|bad_alloc|out of memory|memory exhausted");
  private static final Pattern JVM_HAS_NO_MEMORY =
      Pattern.compile("insufficient memory for the Java Runtime|Could not (allocate|reserve)");
  private static final Pattern NO_DISK =
      Pattern.compile("No space left on device|Disk quota exceeded");
  private static final Pattern FILE_TOO_LARGE =
      Pattern.compile("File size limit exceeded|File too large");
  private static final Pattern SANDBOX_TOOL =
      Pattern.compile("(?m)^(bwrap|taskset|setpriv|unshare|mount|prlimit|as_other_user): ");
  private static final Pattern OOM_KILLS = Pattern.compile("(?m)^oom_kill ([0-9]+)");

  // Under these an honest engine or compiler may fail. A JVM reserves gigabytes that it never uses.
  private static final long USUAL_OPEN_FILES = 1024;
  private static final long AMPLE_ADDRESS_SPACE = 8L << 30;
  private static final long RUNTIME_OVERHEAD = 1L << 30;
  private static final long AMPLE_DISK = 256L << 20;

  private static final int SIGKILL = 9;
  private static final int SIGSEGV = 11;
  private static final int SIGXCPU = 24;
  private static final int SIGXFSZ = 25;

  private final Confinement confinement;
  private final Path folder;
  private final long oomKillsAtFirst = oomKills();

  /** Make the check before what it judges. Builds and results are written in its folder. */
  public MachineCheck(Confinement confinement, Path folder) {
    this.confinement = confinement;
    this.folder = folder;
  }

  /** Tells whether a program complains of a shortage. One that has passed leaves no other trace. */
  public static boolean complainsOfShortage(ExitReport failed) {
    return Stream.of(NO_FILES, NO_PROCESSES, NO_MEMORY, NO_DISK, SANDBOX_TOOL)
        .anyMatch(words -> says(failed, words));
  }

  /** Java gives the system's error only as its text. */
  public static boolean isForWantOfDisk(IOException failure) {
    return NO_DISK.matcher(String.valueOf(failure.getMessage())).find();
  }

  /**
   * Throws a {@link MachineFailure} if the machine may be why an entry failed in a slot.
   *
   * @param lines its last lines, since a JVM complains on stdout
   */
  public void requireBlameless(
      String entry, ExitReport failed, List<Transcript.Line> lines, int slot) {
    String stdout =
        lines.stream()
            .filter(line -> !line.sent())
            .map(line -> "\n" + line.text())
            .collect(Collectors.joining());
    try {
      check(
          new ExitReport(failed.exitStatus(), failed.stderr() + stdout, failed.outOfMemory()),
          slot);
    } catch (MachineFailure failure) {
      throw failure.seenIn(entry);
    }
  }

  private void check(ExitReport failed, int slot) {
    Headroom.require();
    if (says(failed, NO_PROCESSES)) {
      Headroom.require(confinement.limitsInForce().orElse(Limits.DEFAULT).processes());
    }
    // A compiler or a shell reports that its child was killed, and exits by itself.
    boolean killed = failed.endedBy(SIGKILL) || failed.stderr().contains("Killed");
    refuseIf(
        killed && oomKills() > oomKillsAtFirst,
        "the machine ran out of memory, and killed a process. Free some, or lower the concurrency.");
    refuseIf(
        (killed || failed.endedBy(SIGXCPU)) && InheritedLimits.CPU_TIME.soft() < Long.MAX_VALUE,
        "an engine was killed, and the machine limits each process's processor time. Lift that limit (ulimit -t).");
    refuseIf(
        says(failed, NO_FILES) && InheritedLimits.OPEN_FILES.soft() < USUAL_OPEN_FILES,
        "the machine allows a program too few open files. Raise the limit (ulimit -n) to 1024.");
    refuseIf(
        lackedAddressSpace(failed),
        "the machine allows a program too little memory. Raise the limits (ulimit -v, ulimit -d) to 8 GiB.");
    refuseIf(
        (says(failed, FILE_TOO_LARGE) || failed.endedBy(SIGXFSZ))
            && InheritedLimits.FILE_SIZE.soft() < AMPLE_DISK,
        "the machine limits the size of files. Lift that limit (ulimit -f).");
    if (says(failed, NO_DISK)) {
      for (Path place : List.of(folder, Path.of(System.getProperty("java.io.tmpdir")))) {
        refuseIf(
            place.toFile().getUsableSpace() < AMPLE_DISK,
            "the disk of " + place + " is full. Free some space.");
      }
    }
    if (says(failed, SANDBOX_TOOL)) {
      confinement.requireStillWorking(slot);
    }
  }

  private boolean lackedAddressSpace(ExitReport failed) {
    long allowed = Math.min(InheritedLimits.ADDRESS_SPACE.soft(), InheritedLimits.DATA_SIZE.soft());
    Optional<Long> promised =
        confinement.limitsInForce().map(limits -> (long) limits.memoryMib() << 20);
    if (says(failed, JVM_HAS_NO_MEMORY) || says(failed, NO_PROCESSES)) {
      return allowed < AMPLE_ADDRESS_SPACE;
    }
    if (says(failed, NO_MEMORY)) {
      return allowed < promised.map(bytes -> bytes + RUNTIME_OVERHEAD).orElse(AMPLE_ADDRESS_SPACE);
    }
    // A program that does not check what malloc answers dies without a word.
    return failed.endedBy(SIGSEGV) && allowed < promised.orElse(RUNTIME_OVERHEAD);
  }

  private static void refuseIf(boolean found, String causeAndFix) {
    if (found) {
      throw new MachineFailure(causeAndFix);
    }
  }

  private static boolean says(ExitReport failed, Pattern words) {
    return words.matcher(failed.stderr()).find();
  }

  /** Linux counts the processes that it kills for lack of memory, in a container's limit too. */
  private static long oomKills() {
    try {
      Matcher count = OOM_KILLS.matcher(Files.readString(Path.of("/proc/vmstat")));
      return count.find() ? Long.parseLong(count.group(1)) : 0;
    } catch (IOException notLinux) {
      return 0;
    }
  }
}
