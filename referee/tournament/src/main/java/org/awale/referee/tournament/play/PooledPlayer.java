package org.awale.referee.tournament.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.awale.referee.arbiter.player.ConnectedPlayer;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.OptionWarning;
import org.awale.referee.arbiter.player.Player;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.tournament.model.EntryChanged;

/** An entry's engine as the pool lends it: one that is known to hang at start-up is not started. */
final class PooledPlayer implements Player {
  /** Something that an engine does while it starts. */
  private interface Step<T> {
    T run() throws EngineFailure;
  }

  private final ActiveEntry entry;

  private final ConnectedPlayer engine;
  private final Watchdog watchdog;
  private boolean spared;
  private boolean running;
  private boolean awaited;

  PooledPlayer(ActiveEntry entry, int slot, Watchdog watchdog, Consumer<String> warnings) {
    this.entry = entry;

    this.watchdog = watchdog;
    this.engine = ConnectedPlayer.of(entry.spec(), slot, watchdog, warnings);
  }

  ActiveEntry entry() {
    return entry;
  }

  boolean isRunning() {
    return running;
  }

  /** Tells whether its last game ended while an answer of its was awaited. */
  boolean fellSilent() {
    return awaited;
  }

  /** Returns the {@code id name} that its engine gave last, or "". */
  String idName() {
    return engine.identity().name();
  }

  List<OptionWarning> optionWarnings() {
    return engine.optionWarnings();
  }

  OptionalLong suspendedMemory() {
    return engine.suspendedMemory();
  }

  int slot() {
    return engine.slot();
  }

  void moveTo(int slot) {
    engine.moveTo(slot);
  }

  @Override
  public void newGame(GameSetup setup) throws EngineFailure {
    awaited = true;
    Optional<EngineFailure> standing =
        running ? Optional.empty() : entry.backoff().standingFailure();
    spared = standing.isPresent();
    if (spared) {
      throw standing.get();
    }
    starting(
        () -> {
          engine.newGame(setup);
          return engine;
        });
    awaited = false;
    running = true;
  }

  @Override
  public Duration startupLeft() {
    return engine.startupLeft();
  }

  @Override
  public void beginTurn() {
    awaited = true;
    engine.beginTurn();
  }

  @Override
  public Reply think(Game game, String go, Duration limit) throws EngineFailure {
    return startupLeft().isZero()
        ? engine.think(game, go, limit)
        : starting(() -> engine.think(game, go, limit));
  }

  @Override
  public void endTurn() {
    awaited = false;
    engine.endTurn();
  }

  @Override
  public ExitReport kill() {
    running = false;
    return engine.kill();
  }

  @Override
  public List<Transcript.Line> lastLines() {
    return spared ? entry.backoff().lines() : engine.lastLines();
  }

  void quit() {
    running = false;
    engine.close();
  }

  /** Tells the entry's backoff how a step went. A bot's start ends only with its first move. */
  private <T> T starting(Step<T> step) throws EngineFailure {
    Duration stalledBefore = watchdog.stalled();
    long asked = System.nanoTime();
    try {
      T result = step.run();
      if (startupLeft().isZero()) {
        entry.backoff().started();
      }
      return result;
    } catch (EngineFailure failure) {
      Duration stall = watchdog.stalled().minus(stalledBefore);
      entry
          .backoff()
          .failed(
              failure,
              engine.lastLines(),
              Duration.ofNanos(System.nanoTime() - asked).minus(stall));
      throw failure;
    } catch (EntryChanged change) {
      throw change.of(entry.id(), entry.name());
    }
  }
}
