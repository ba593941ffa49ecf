package org.awale.referee.arbiter.player;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Work on one thread that another thread can pause, so that several jobs take turns on a core. A
 * pause stops the programs that the job has started, and its clock with them, so no limit runs out
 * meanwhile. Outside such a job, the static methods use the machine's clock and never wait.
 */
public final class PausableJob {
  /** A program that a job has started. */
  public interface Program {
    /** Stops the program with all that it has started, and returns what lets them go on. */
    Runnable stop();

    boolean isAlive();
  }

  /** A program that answers within this time is making progress. */
  private static final long PROMPT_NANOS = Duration.ofMillis(250).toNanos();

  private static final ThreadLocal<@Nullable PausableJob> CURRENT = new ThreadLocal<>();

  private final List<Program> programs = new ArrayList<>();
  private final List<Runnable> continuations = new ArrayList<>();
  private volatile Stopwatch stopwatch = new Stopwatch(System.nanoTime(), null);
  private long stepBegan;
  private long stuckBefore;

  /** A clock that shows the time since its origin, or a reading at which it stands. */
  private record Stopwatch(long origin, @Nullable Long standsAt) {
    long nanos() {
      return standsAt == null ? System.nanoTime() - origin : standsAt;
    }
  }

  /** Does the job's work on this thread. */
  public void run(Runnable work) {
    CURRENT.set(this);
    try {
      nextStep();
      work.run();
    } finally {
      CURRENT.remove();
    }
  }

  /** Stands in for {@link System#nanoTime} in whatever a job may time. */
  public static long nanoTime() {
    PausableJob job = CURRENT.get();
    return job == null ? System.nanoTime() : job.stopwatch.nanos();
  }

  /** Returns the clock of this thread's job, for another thread to read. */
  public static LongSupplier clock() {
    PausableJob job = CURRENT.get();
    return job == null ? System::nanoTime : () -> job.stopwatch.nanos();
  }

  /** Makes a program that has just been started part of this thread's job. */
  public static void adopt(Program program) {
    PausableJob job = CURRENT.get();
    if (job != null) {
      job.add(program);
    }
  }

  /** Waits while this thread's job is paused, and notes that it asks something new of a program. */
  public static void nextStep() {
    PausableJob job = CURRENT.get();
    if (job != null) {
      job.beginStep();
    }
  }

  /** Does something brief that no pause may cut in two. */
  public static void unpaused(Runnable action) {
    PausableJob job = CURRENT.get();
    if (job == null) {
      action.run();
      return;
    }
    synchronized (job) {
      job.awaitResume();
      action.run();
    }
  }

  public synchronized void pause() {
    if (!isPaused()) {
      stopwatch = new Stopwatch(0, stopwatch.nanos());
      programs.removeIf(program -> !program.isAlive());
      programs.forEach(program -> continuations.add(program.stop()));
    }
  }

  public synchronized void resume() {
    if (isPaused()) {
      continuations.forEach(Runnable::run);
      continuations.clear();
      stopwatch = new Stopwatch(System.nanoTime() - stopwatch.nanos(), null);
      notifyAll();
    }
  }

  /** Returns for how long the job has run, without its pauses. */
  public Duration ran() {
    return Duration.ofNanos(stopwatch.nanos());
  }

  /** Returns how much of that it has waited for programs that were not prompt. */
  public synchronized Duration stuck() {
    return Duration.ofNanos(
        stuckBefore + Math.max(0, stopwatch.nanos() - stepBegan - PROMPT_NANOS));
  }

  private synchronized void add(Program program) {
    programs.add(program);
    if (isPaused()) {
      continuations.add(program.stop());
    }
    beginStep();
  }

  private synchronized void beginStep() {
    awaitResume();
    stuckBefore = stuck().toNanos();
    stepBegan = stopwatch.nanos();
  }

  private boolean isPaused() {
    return stopwatch.standsAt() != null;
  }

  /** A job that is interrupted goes on, to end its programs. */
  private void awaitResume() {
    try {
      while (isPaused()) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
