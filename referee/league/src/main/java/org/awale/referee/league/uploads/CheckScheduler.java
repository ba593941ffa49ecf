package org.awale.referee.league.uploads;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.PausableJob;
import org.awale.referee.league.play.CoreTurns;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Problem;

/**
 * Shares one core among checks, so that a slow one holds up nobody. One job runs at a time, and the
 * others are paused with their clocks. The job that has used the fewest turns runs and, among
 * equals, the one that began first. So quick checks go in their order, and slow ones fill the gaps.
 */
public final class CheckScheduler {
  private static final Duration TURN = Duration.ofSeconds(4);

  /** A program that hangs uses up its turn this much faster than one that answers. */
  private static final int WEIGHT_OF_BEING_STUCK = 4;

  private static final Duration BUSY_TICK = Duration.ofMillis(50);
  private static final Duration IDLE_TICK = Duration.ofSeconds(1);

  /** Gives the next job if one is due, which counts as begun from then on. */
  public interface Source extends Supplier<Optional<Runnable>> {}

  private record Job(PausableJob pausable, Thread thread, Source source) {}

  private final LeagueState state;
  private final CoreTurns cores;
  private final int slot;
  private final Source checks;
  private final Source harness;
  private final Source reviews;
  private final List<Job> jobs = new ArrayList<>();

  /**
   * The harness and the reviews have one job at a time, and a review runs when nothing else does.
   */
  public CheckScheduler(
      LeagueState state, CoreTurns cores, int slot, Source checks, Source harness, Source reviews) {
    this.state = state;
    this.cores = cores;
    this.slot = slot;
    this.checks = checks;
    this.harness = harness;
    this.reviews = reviews;
  }

  /** Returns how many whole turns a job has used. */
  static long turnsUsed(Duration ran, Duration stuck) {
    return ran.plus(stuck.multipliedBy(WEIGHT_OF_BEING_STUCK)).dividedBy(TURN);
  }

  /** Runs until the thread is interrupted, and then ends the jobs. */
  public void run() throws InterruptedException {
    try {
      while (!Thread.currentThread().isInterrupted()) {
        LeagueSnapshot seen = state.snapshot();
        try {
          passTheCore();
        } catch (RuntimeException | OutOfMemoryError e) {
          state.noteProblem(Problem.CHECKS, "the checks cannot take turns: " + e.getMessage());
        }
        state.awaitChange(seen, jobs.isEmpty() ? IDLE_TICK : BUSY_TICK);
      }
    } finally {
      Daemons.end(jobs.stream().map(Job::thread).toList(), Duration.ofSeconds(2));
      cores.release(slot);
    }
  }

  private void passTheCore() throws InterruptedException {
    if (jobs.removeIf(job -> !job.thread.isAlive()) && jobs.isEmpty()) {
      cores.release(slot);
    }
    if (jobs.stream().allMatch(job -> rank(job) > 0)) {
      boolean begun = (isIdle(harness) && begin(harness)) || begin(checks);
      if (!begun && jobs.isEmpty()) {
        begin(reviews);
      }
    }
    jobs.stream().min(Comparator.comparingLong(this::rank)).ifPresent(this::runAlone);
  }

  private boolean begin(Source source) throws InterruptedException {
    Optional<Runnable> work = source.get();
    if (work.isEmpty()) {
      return false;
    }
    if (jobs.isEmpty()) {
      cores.take(slot);
    }
    // It begins paused, and gets the core as any other job does.
    PausableJob job = new PausableJob();
    job.pause();
    jobs.add(new Job(job, Daemons.start("league-check", () -> job.run(work.get())), source));
    return true;
  }

  private void runAlone(Job chosen) {
    jobs.stream().filter(job -> !job.equals(chosen)).forEach(job -> job.pausable.pause());
    chosen.pausable.resume();
  }

  private boolean isIdle(Source source) {
    return jobs.stream().noneMatch(job -> job.source.equals(source));
  }

  private long rank(Job job) {
    return job.source.equals(reviews)
        ? Long.MAX_VALUE
        : turnsUsed(job.pausable.ran(), job.pausable.stuck());
  }
}
