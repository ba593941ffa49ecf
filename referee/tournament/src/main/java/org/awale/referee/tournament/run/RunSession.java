package org.awale.referee.tournament.run;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.process.AvailableMemory;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.sandbox.MachineCheck;
import org.awale.referee.arbiter.sandbox.Protection;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Pairing;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.RunConfinement;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.plan.Cancellation;
import org.awale.referee.tournament.plan.Phases;
import org.awale.referee.tournament.plan.ResumedSchedule;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.plan.TimeEstimate;
import org.awale.referee.tournament.play.ActiveField;
import org.awale.referee.tournament.play.HostName;
import org.awale.referee.tournament.play.PoolSize;
import org.awale.referee.tournament.play.Runner;
import org.awale.referee.tournament.schedule.Dispatcher;
import org.awale.referee.tournament.schedule.Next;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.shards.SharedSprt;
import org.awale.referee.tournament.source.Isolation;
import org.awale.referee.tournament.source.RunResources;
import org.awale.referee.tournament.store.TournamentWriter;

/** Plays what is left of a stored tournament, until it is over or is stopped. */
final class RunSession implements Dispatcher.Sink {
  private final RunRequest request;
  private final RunPlan plan;
  private final Phases phases;
  private final TournamentConfig tournament;
  private final TournamentWriter writer;
  private final RunListener listener;
  private final GameLogs logs;
  private final StrictMode strict;
  private final Optional<SharedSprt> shared;
  private final FailedStarts failedStarts = new FailedStarts();
  private volatile Runnable stop = () -> {};

  RunSession(
      RunPlan plan, Phases phases, TournamentWriter writer, GameLogs logs, RunListener listener) {
    this.request = plan.request();
    this.logs = logs;
    this.strict = new StrictMode(plan.tournament().strict());
    this.shared =
        Optional.ofNullable(request.shared())
            .map(dir -> new SharedSprt(dir, request.folder(), plan.contest(), writer));
    this.phases = phases;
    this.plan = plan;
    this.tournament = plan.tournament();
    this.writer = writer;
    this.listener = listener;
  }

  void play(RunResources resources, GameObserver observer, Cancellation cancellation)
      throws InterruptedException {
    boolean suspends = resources.confinement().confinesAny(plan.hasSubmissions());
    int concurrency = tournament.concurrency();
    PoolSize poolSize =
        PoolSize.of(
                concurrency,
                suspends ? AvailableMemory.bytes() : 0,
                (long) tournament.field().isolation().limits().memoryMib() << 20)
            .withRungs(
                (int)
                    plan.contest().activeEntries().stream()
                        .filter(entry -> entry.kind() == StoredEntry.Kind.RUNG)
                        .count(),
                concurrency);
    ResumedSchedule schedule =
        shared
            .map(SharedSprt::schedule)
            .orElseGet(
                () ->
                    ResumedSchedule.read(
                        request.folder(),
                        plan.contest(),
                        poolSize.enginesPerSlot(concurrency, suspends)));
    Dispatcher dispatcher = new Dispatcher(schedule.scheduler(), this);
    long left = schedule.left();
    if (left == 0) {
      // A knockout may still have walkovers to pair.
      var unused = dispatcher.take(0);
      boolean testOver = schedule.scheduler().next().equals(new Next.Done(Next.Reason.TEST_OVER));
      listener.say(
          (testOver ? "The test is over. " : "")
              + "Nothing is left to play. These are the stored results; another --out starts afresh.");
      return;
    }
    int slots = (int) Math.min(concurrency, left);
    Runner runner =
        new Runner(
            plan.playSettings(
                slots, request.logs().transcripts() ? request.folder().resolve("logs") : null),
            dispatcher,
            listener::warn);
    stop = runner::stop;
    cancellation.stopWith(stop);
    BuildPhase.Prepared prepared =
        new BuildPhase(phases, resources, listener)
            .prepare(plan, tournament.startup().multipliedBy(crowding(slots)));
    Isolation isolation = tournament.field().isolation();
    Protection protection = resources.confinement().protection(plan.hasSubmissions());
    writer.noteRuns(
        List.of(
            RunConfinement.of(
                Instant.now(), HostName.get(), isolation.mode(), protection, isolation.limits())),
        prepared.deviations());
    RulesCheck.ofOthers(plan, prepared.field(), listener);
    BotNotices.tell(plan, prepared.field(), listener);
    listener.say(TimeEstimate.of(plan, schedule.stored() + left, left));
    plan.repeatedOpenings().ifPresent(listener::warn);
    plan.entries().forEach(this::warnIfUnlimited);
    listener.playStarted(schedule.stored(), schedule.stored() + left, schedule::status);
    shared.ifPresent(test -> test.follow(stop));
    try {
      runner.run(
          ActiveField.of(prepared.field()),
          poolSize,
          new MachineCheck(resources.confinement(), request.folder()),
          new SearchWarnings(plan, observer, this::warnOf));
    } finally {
      listener.playEnded();
    }
    shared.ifPresent(test -> test.finish(listener));
    strict.requireNotStopped(request.folder());
    if (hasEnough()) {
      throw failedStarts.asEndOfTest();
    }
    failedStarts.outages().forEach(listener::warn);
    if (!cancellation.happened()) {
      plan.entries().forEach(this::requireUnchanged);
    }
  }

  private void warnOf(GameKey game, String warning) {
    listener.warn(warning);
    strict.warned(game);
  }

  private void warnIfUnlimited(String id, EntryConfig entry) {
    if (entry.timeControl() instanceof TimeControl.Unlimited) {
      listener.warn(
          Text.quoted(plan.contest().name(id))
              + " has no limit, and loses on time if it has not moved after "
              + TimeEstimate.inWords(tournament.maxMove())
              + ". If it searches until it is stopped, add depth=N or nodes=N.");
    }
  }

  /**
   * A process that was running when its engine was rebuilt has played on, so no start has noticed.
   */
  private void requireUnchanged(String id, EntryConfig entry) {
    String name = plan.contest().name(id);
    entry
        .source()
        .rebuiltFile()
        .ifPresent(
            file -> {
              throw new RunFailure(
                  "the file "
                      + Text.quoted(file)
                      + " of the entry "
                      + Text.quoted(name)
                      + " changed during the run. Its games are those of the engine as it was before. To play the new one, run again with --replace "
                      + ShellWords.quote(name)
                      + ".");
            });
  }

  @Override
  public void played(GameRecord game) {
    writer.save(game);
    RuledGame ruled = plan.contest().ruled(game);
    failedStarts.add(ruled);
    logs.add(ruled);
    shared.ifPresent(test -> test.played(game));
    listener.gameEnded(ruled);
    if (strict.stopsAfter(ruled)) {
      stop.run();
    }
  }

  @Override
  public void paired(List<Pairing> pairings, long scheduledGames) {
    writer.save(pairings);
    listener.rescheduled(scheduledGames);
  }

  /** A test would otherwise run through all its rounds with an engine that never starts. */
  @Override
  public boolean hasEnough() {
    return (tournament.sprt() != null || tournament.conditions().tuning() != null)
        && failedStarts.limitReached();
  }

  /** Returns how many games share a core. Engines that start together are that much slower. */
  private int crowding(int slots) {
    int cores = Runtime.getRuntime().availableProcessors();
    if (slots > cores) {
      listener.warn(
          slots
              + " games at once on "
              + Text.count(cores, "core")
              + ": the clocks will be unfair. Lower the concurrency for results that depend on time.");
    }
    return Math.max(1, slots / cores);
  }
}
