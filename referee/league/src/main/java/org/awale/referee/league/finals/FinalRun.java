package org.awale.referee.league.finals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.plan.Cancellation;
import org.awale.referee.tournament.run.RunListener;
import org.jspecify.annotations.Nullable;

/** One run of a league's final, as the teacher's page follows it and can stop it. */
public final class FinalRun implements RunListener, Cancellation {
  private static final int MOST_NOTICES = 200;

  /** What the run is doing. */
  public enum Phase {
    IDLE,
    /** Uploads are arriving, or wait for their checks. */
    WAITING,
    BUILDING,
    PLAYING,
    /** The moves are judged, and the feedback is written. */
    REVIEWING
  }

  /**
   * How far the run has come.
   *
   * @param notices what it would have said in a terminal
   * @param failure why it ended early, or null
   */
  public record Progress(
      Phase phase, long played, long scheduled, List<String> notices, @Nullable String failure) {}

  private final List<String> notices = new ArrayList<>();
  private Phase phase;
  private long played;
  private long scheduled;
  private @Nullable String failure;
  private Runnable stop = () -> {};
  private boolean cancelled;

  private FinalRun(Phase phase) {
    this.phase = phase;
  }

  static FinalRun none() {
    return new FinalRun(Phase.IDLE);
  }

  static FinalRun asked() {
    return new FinalRun(Phase.WAITING);
  }

  synchronized Progress progress() {
    return new Progress(phase, played, scheduled, List.copyOf(notices), failure);
  }

  synchronized boolean isOver() {
    return phase == Phase.IDLE;
  }

  synchronized void enter(Phase next) {
    phase = next;
  }

  synchronized void fail(RuntimeException cause) {
    if (failure == null) {
      failure = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }
  }

  void cancel() {
    Runnable action;
    synchronized (this) {
      cancelled = true;
      action = stop;
    }
    action.run();
  }

  @Override
  public void stopWith(Runnable action) {
    synchronized (this) {
      stop = action;
    }
    if (happened()) {
      action.run();
    }
  }

  @Override
  public synchronized boolean happened() {
    return cancelled;
  }

  @Override
  public synchronized void say(String sentence) {
    if (notices.size() < MOST_NOTICES) {
      notices.add(Text.printableLines(sentence));
    }
  }

  @Override
  public Optional<Watcher> stored(Path folder) {
    return Optional.empty();
  }

  @Override
  public synchronized void playStarted(
      long storedGames, long scheduledGames, Supplier<String> status) {
    phase = Phase.PLAYING;
    played = storedGames;
    scheduled = scheduledGames;
  }

  @Override
  public synchronized void rescheduled(long scheduledGames) {
    scheduled = scheduledGames;
  }

  @Override
  public synchronized void gameEnded(RuledGame game) {
    played++;
  }

  @Override
  public void playEnded() {
    enter(Phase.REVIEWING);
  }
}
