package org.awale.referee.submission.build;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;

/**
 * The submissions of a class.
 *
 * @param entries the submissions, in the order of their names
 * @param renamed the names that had to change, each with the one that it became
 */
public record Submissions(List<Submission> entries, Map<String, String> renamed) {
  private static final int PROGRESS_STEP = 20;

  /** Takes submissions, and puts a suffix on each name that another kind of entry has taken. */
  public static Submissions of(List<Submission> entries, Set<String> taken) {
    Set<String> used = new HashSet<>(taken);
    entries.forEach(entry -> used.add(entry.name()));
    Map<String, Submission> byName = new TreeMap<>();
    Map<String, String> changes = new TreeMap<>();
    for (Submission entry : entries) {
      Submission entered = entry;
      if (taken.contains(entry.name())) {
        for (int n = 1; !used.add(entered.name()); n++) {
          entered = entry.named(entry.name() + "-submission" + (n == 1 ? "" : "-" + n));
        }
        changes.put(entry.name(), entered.name());
      }
      byName.put(entered.name(), entered);
    }
    return new Submissions(List.copyOf(byName.values()), changes);
  }

  /** Returns those of the submissions that are to play. */
  public Submissions only(Set<Submission> playing) {
    return new Submissions(entries.stream().filter(playing::contains).toList(), renamed);
  }

  /**
   * Builds each submission and starts it once, several at a time, then tells how that went.
   *
   * @param builds where builds are kept from one run to the next, in a results folder that this run
   *     has locked
   * @param protocol that of each submission that names none
   */
  public List<BuildResult> prepare(
      Path builds,
      Confinement confinement,
      int concurrency,
      Duration startup,
      Protocol protocol,
      Consumer<String> out) {
    BuildCache buildCache = new BuildCache(builds, confinement, BuildCache.TIME_LIMIT);
    buildCache.removeUnfinished(out);

    out.accept("Building and starting " + Text.count(entries.size(), "submission") + "...");
    List<BuildResult> results;
    try {
      results = buildAll(buildCache, concurrency, startup, protocol, out);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot build in " + builds + ": " + TextFiles.reason(e), e);
    }
    BuildSummary.lines(results, renamed).forEach(out);
    return results;
  }

  private List<BuildResult> buildAll(
      BuildCache buildCache,
      int concurrency,
      Duration startup,
      Protocol protocol,
      Consumer<String> out)
      throws IOException {
    AtomicInteger slots = new AtomicInteger();
    ThreadLocal<Integer> slot = ThreadLocal.withInitial(slots::getAndIncrement);
    ExecutorService pool = Executors.newFixedThreadPool(concurrency);
    try (Watchdog watchdog = Watchdog.start()) {
      List<Future<BuildResult>> tasks = new ArrayList<>();
      for (Submission entry : entries) {
        tasks.add(
            pool.submit(
                () ->
                    BuildResult.of(
                        entry,
                        entry.protocol(protocol),
                        buildCache,
                        slot.get(),
                        startup,
                        watchdog)));
      }
      List<BuildResult> results = new ArrayList<>();
      for (Future<BuildResult> done : tasks) {
        results.add(done.get());
        if (results.size() % PROGRESS_STEP == 0 && results.size() < entries.size()) {
          out.accept(results.size() + "/" + entries.size() + " submissions tried.");
        }
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      if (e.getCause() instanceof OutOfMemoryError error) {
        throw MachineFailure.of(error);
      }
      throw e.getCause() instanceof MachineFailure failure ? failure : new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }
}
