package org.awale.referee.app.cli.terminal;

import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.plan.TimeEstimate;
import org.awale.referee.tournament.run.RunListener;
import org.jspecify.annotations.Nullable;

/** Tells how a run is going: with a bar on a terminal, and with plain lines in a log. */
public final class Progress implements RunListener {
  private static final int BAR_WIDTH = 79;
  private static final int BAR_MILLIS = 250;
  private static final Duration FIRST_LOG_GAP = Duration.ofSeconds(2);
  private static final Duration LONGEST_LOG_GAP = Duration.ofSeconds(60);

  /** Clearing goes to the end of the screen, as a status may have two lines. */
  private static final String CLEAR_LINE = "\r\033[J";

  private final PrintStream err;
  private final Function<Path, Optional<Watcher>> watchers;
  private final Set<String> reportedForfeits = new HashSet<>();
  private volatile @Nullable ProgressBar bar;
  private volatile Supplier<String> status = () -> "";
  private long startedNanos;
  private long storedBefore;
  private final AtomicLong played = new AtomicLong();
  private long scheduled;
  private Duration nextLog = Duration.ZERO;

  /** The function finds who watches the run in a folder. */
  public Progress(PrintStream err, Function<Path, Optional<Watcher>> watchers) {
    this.err = err;
    this.watchers = watchers;
  }

  @Override
  public Optional<Watcher> stored(Path folder) {
    return watchers.apply(folder);
  }

  @Override
  public synchronized void playStarted(long stored, long total, Supplier<String> extra) {
    storedBefore = stored;
    scheduled = total;
    status = extra;
    startedNanos = System.nanoTime();
    nextLog = FIRST_LOG_GAP;
    if (Terminal.showsStderr()) {
      bar =
          new ProgressBarBuilder()
              .setTaskName("Games")
              .setInitialMax(total)
              .startsFrom(stored, Duration.ZERO)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(BAR_MILLIS)
              .continuousUpdate()
              .setEtaFunction(state -> timeLeft(state.getCurrent() - stored))
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, BAR_WIDTH))
              .build();
    }
  }

  @Override
  public synchronized void rescheduled(long scheduledGames) {
    scheduled = scheduledGames;
    ProgressBar shown = bar;
    if (shown != null) {
      shown.maxHint(scheduledGames);
    }
  }

  @Override
  public synchronized void gameEnded(RuledGame game) {
    played.incrementAndGet();
    // A level tie of a knockout gets more games.
    scheduled = Math.max(scheduled, storedBefore + played.get());
    game.played().evidence().forEach(evidence -> reportOnce(game, evidence));
    ProgressBar shown = bar;
    if (shown != null) {
      shown.step();
    } else if (elapsed().compareTo(nextLog) >= 0) {
      log();
    }
  }

  @Override
  public void say(String sentence) {
    err.println((bar == null ? "" : CLEAR_LINE) + Text.printableLines(sentence));
  }

  @Override
  public synchronized void playEnded() {
    ProgressBar shown = bar;
    bar = null;
    if (shown != null) {
      shown.close();
      String standing = standing();
      // The last status stays, and so may wrap.
      err.println(standing.isEmpty() ? "" : CLEAR_LINE + standing);
    } else if (played.get() > 0) {
      log();
    }
  }

  /** How a test or a tuning stands says more than a bar. */
  private void draw(String barLine) {
    String standing = standing();
    err.print(
        CLEAR_LINE
            + (standing.isEmpty() || barLine.isEmpty() ? barLine : StatusLines.of(standing)));
  }

  private String standing() {
    String standing = status.get();
    return standing.isEmpty()
        ? ""
        : Text.count(storedBefore + played.get(), "game") + ". " + Text.printable(standing);
  }

  /** Each entry's first forfeit of each kind is worth a line; the standings count the rest. */
  private void reportOnce(RuledGame game, Evidence evidence) {
    String what =
        game.on(evidence.side()).name() + " forfeits by " + evidence.termination().label();
    if (reportedForfeits.add(what)) {
      say(what + " in game " + game.key().id() + ". " + evidence.cause());
    }
  }

  /** Lines come quickly at first, and once a minute in a long run. */
  private void log() {
    Duration elapsed = elapsed();
    nextLog =
        elapsed.plus(
            Collections.min(List.of(elapsed.dividedBy(2).plus(FIRST_LOG_GAP), LONGEST_LOG_GAP)));
    long done = storedBefore + played.get();
    String left =
        timeLeft(played.get())
            .filter(time -> done < scheduled)
            .map(time -> ", about " + TimeEstimate.inWords(time) + " left")
            .orElse("");
    say(
        (done
                + "/"
                + scheduled
                + " games in "
                + TimeEstimate.inWords(elapsed)
                + left
                + ". "
                + status.get())
            .strip());
  }

  private Optional<Duration> timeLeft(long games) {
    return games == 0
        ? Optional.empty()
        : Optional.of(elapsed().dividedBy(games).multipliedBy(scheduled - storedBefore - games));
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startedNanos);
  }
}
