package org.awale.referee.config;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awale.referee.player.process.Reaper;
import org.awale.referee.player.sandbox.Confinement;
import org.awale.referee.player.sandbox.Limits;
import org.awale.referee.player.sandbox.SandboxMode;
import org.jspecify.annotations.Nullable;

/** What the engines of one run share. Closing it ends them all. */
public final class RunResources implements AutoCloseable {
  private final Reaper reaper = new Reaper();
  private final Deque<Runnable> cleanUps = new ArrayDeque<>();
  private final Map<Class<?>, Object> shared = new HashMap<>();
  private final Consumer<String> notices;

  private final Confinement confinement;
  private final @Nullable Builds builds;

  /**
   * How a run builds its submissions.
   *
   * @param folder where builds are kept from one run to the next
   * @param startup how long one may take to say {@code uciok}
   */
  public record Builds(Path folder, int concurrency, Duration startup) {}

  /** For an engine outside a tournament. Takes the place for sentences that the user should see. */
  public RunResources(Consumer<String> notices) {
    this.notices = notices;
    builds = null;
    confinement = Confinement.open(SandboxMode.OFF, Limits.DEFAULT, List.of(), reaper);
  }

  /** Refuses a run that requires a sandbox where there can be none. */
  public RunResources(Consumer<String> notices, TournamentConfig tournament, Path results) {
    this.notices = notices;
    builds = new Builds(results.resolve("builds"), tournament.concurrency(), tournament.startup());
    Isolation isolation = tournament.isolation();
    List<Path> hidden = Stream.concat(Stream.of(results), isolation.hidden().stream()).toList();
    confinement = Confinement.open(isolation.mode(), isolation.limits(), hidden, reaper);
  }

  public Confinement confinement() {
    return confinement;
  }

  public boolean isTournament() {
    return builds != null;
  }

  public Builds builds() {
    return Objects.requireNonNull(builds, "only a tournament has builds");
  }

  public Reaper reaper() {
    return reaper;
  }

  public void notice(String sentence) {
    notices.accept(sentence);
  }

  /** Returns the run's one instance of a type, which is made when it is first needed. */
  public synchronized <T> T shared(Class<T> type, Supplier<T> maker) {
    return type.cast(shared.computeIfAbsent(type, key -> maker.get()));
  }

  /** Has something done when the run ends, after the engines have been killed. */
  public synchronized void onClose(Runnable cleanUp) {
    cleanUps.push(cleanUp);
  }

  @Override
  public synchronized void close() {
    reaper.close();
    while (!cleanUps.isEmpty()) {
      cleanUps.pop().run();
    }
  }
}
