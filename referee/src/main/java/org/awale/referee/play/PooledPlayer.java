package org.awale.referee.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.awale.referee.player.EngineFailure;
import org.awale.referee.player.EnginePlayer;
import org.awale.referee.player.ExitReport;
import org.awale.referee.player.GameSetup;
import org.awale.referee.player.Player;
import org.awale.referee.player.Reply;
import org.awale.referee.player.Transcript;
import org.awale.referee.player.Watchdog;
import org.awale.referee.rules.Game;

/** An entry's engine as the pool lends it: one that is known to hang at start-up is not started. */
final class PooledPlayer implements Player {
  private final ActiveEntry contender;
  private final int slot;
  private final EnginePlayer engine;
  private final Watchdog watchdog;
  private boolean spared;
  private boolean running;
  private boolean awaited;

  PooledPlayer(ActiveEntry contender, int slot, Watchdog watchdog, Consumer<String> warnings) {
    this.contender = contender;
    this.slot = slot;
    this.watchdog = watchdog;
    this.engine = new EnginePlayer(contender.spec(), slot, watchdog, warnings);
  }

  ActiveEntry contender() {
    return contender;
  }

  boolean isRunning() {
    return running;
  }

  /** Tells whether its last game ended while an answer of its was awaited. */
  boolean fellSilent() {
    return awaited;
  }

  boolean serves(String name, int gameSlot) {
    return contender.name().equals(name)
        && (slot == gameSlot || !contender.spec().connector().isBoundToSlot());
  }

  @Override
  public void newGame(GameSetup setup) throws EngineFailure {
    awaited = true;
    StartupBackoff starts = contender.starts();
    Optional<EngineFailure> standing = running ? Optional.empty() : starts.standingFailure();
    spared = standing.isPresent();
    if (spared) {
      throw standing.get();
    }
    Duration stalledBefore = watchdog.stalled();
    long asked = System.nanoTime();
    try {
      engine.newGame(setup);
    } catch (EngineFailure failure) {
      Duration stall = watchdog.stalled().minus(stalledBefore);
      starts.failed(
          failure, engine.lastLines(), Duration.ofNanos(System.nanoTime() - asked).minus(stall));
      throw failure;
    }
    awaited = false;
    running = true;
    starts.started();
  }

  @Override
  public void beginTurn(Duration limit) throws EngineFailure {
    awaited = true;
    engine.beginTurn(limit);
  }

  @Override
  public Reply think(Game game, String go, Duration limit) throws EngineFailure {
    return engine.think(game, go, limit);
  }

  @Override
  public void endTurn() {
    awaited = false;
    engine.endTurn();
  }

  @Override
  public ExitReport dismiss() {
    running = false;
    return engine.dismiss();
  }

  @Override
  public List<Transcript.Line> lastLines() {
    return spared ? contender.starts().lines() : engine.lastLines();
  }

  void quit() {
    running = false;
    engine.close();
  }
}
