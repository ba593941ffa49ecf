package org.awale.referee.player.sandbox;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.awale.referee.player.EngineFailure;
import org.awale.referee.player.ExitReport;
import org.awale.referee.player.Fault;
import org.awale.referee.player.Link;
import org.awale.referee.player.process.ProcessLink;
import org.awale.referee.player.process.Reaper;

/** A link to an engine in a sandbox: held to its limits, and stopped while it is not on move. */
final class ConfinedLink implements Link {
  /** The last words of a runtime that was refused memory or a thread before the meter saw it. */
  private static final Pattern EXHAUSTED =
      Pattern.compile(
          "OutOfMemoryError|(?m:^MemoryError)|std::bad_alloc|can't start new thread"
              + "|memory allocation of \\d+ bytes failed|heap out of memory");

  private final ProcessLink process;
  private final Limits limits;
  private final ResourceMonitor meter;
  private final ProcessSuspender suspender;
  private boolean running = true;

  private ConfinedLink(ProcessLink process, Limits limits, ProcessSuspender suspender) {
    this.process = process;
    this.limits = limits;
    this.meter = ResourceMonitor.start(process.handle(), limits, process::abort);
    this.suspender = suspender;
  }

  static ConfinedLink start(ProcessBuilder sandbox, Limits limits, Reaper reaper)
      throws EngineFailure {
    ProcessLink process = ProcessLink.start(sandbox, reaper);
    try {
      return new ConfinedLink(
          process, limits, new ProcessSuspender(process.handle().pid(), reaper));
    } catch (IOException e) {
      process.close(Duration.ZERO);
      throw new EngineFailure(
          Fault.NO_START,
          "Its sandbox could not be started: " + e.getMessage() + ".",
          "Check that the machine has memory and processes to spare.");
    }
  }

  Usage usage() {
    return meter.usage();
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    process.write(bytes);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    return process.read(buffer, offset, length);
  }

  @Override
  public boolean hasInput() throws IOException {
    return process.hasInput();
  }

  @Override
  public void abort() {
    process.abort();
  }

  @Override
  public ExitReport close(Duration grace) {
    suspender.close();
    ExitReport left = process.close(grace);
    Optional<String> verdict = meter.verdict();
    boolean exhausted = left.exitStatus() != null && EXHAUSTED.matcher(left.stderr()).find();
    return new ExitReport(
        left.exitStatus(),
        Sandbox.ownWords(left.stderr()) + verdict.orElse(exhausted ? limitsInWords() : ""),
        verdict.isPresent() || exhausted);
  }

  @Override
  public void resume() {
    setRunning(true);
  }

  @Override
  public void pause() {
    setRunning(false);
  }

  /** Its scratch space lies in memory too, and is counted as full. */
  @Override
  public OptionalLong suspendedMemory() {
    return OptionalLong.of(1024 * (usage().memoryKib() + 1024L * Bubblewrap.SCRATCH_MIB));
  }

  private String limitsInWords() {
    return String.format(
        Locale.ROOT,
        "awale: the limits are %d MiB of memory (a Java heap gets %d), and %d processes and threads.\n",
        limits.memoryMib(),
        limits.javaHeapMib(),
        limits.processes());
  }

  private void setRunning(boolean wanted) {
    if (running == wanted || !process.handle().isAlive()) {
      return;
    }
    running = wanted;
    meter.setRunning(wanted);
    try {
      suspender.setRunning(wanted);
    } catch (IOException e) {
      abort();
    }
  }
}
