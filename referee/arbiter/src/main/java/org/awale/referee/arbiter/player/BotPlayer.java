package org.awale.referee.arbiter.player;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.rules.Game;
import org.jspecify.annotations.Nullable;

/** A bot for CodinGame, which gets a fresh process for each game. */
public final class BotPlayer implements ConnectedPlayer {
  private final EngineSpec spec;
  private final Watchdog watchdog;
  private final Transcript transcript = new Transcript();
  private @Nullable BotClient client;
  private @Nullable Consumer<String> stderrListener;
  private int slot;
  private boolean hasMoved;

  public BotPlayer(EngineSpec spec, int slot, Watchdog watchdog) {
    this.spec = spec;
    this.slot = slot;
    this.watchdog = watchdog;
  }

  @Override
  public int slot() {
    return slot;
  }

  @Override
  public void moveTo(int newSlot) {
    slot = newSlot;
  }

  @Override
  public void newGame(GameSetup setup) throws EngineFailure {
    kill();
    transcript.restart(setup.lineListener());
    hasMoved = false;
    stderrListener = setup.stderrListener();
    // A confined bot shares its opponent's core, and a sandbox that is still being made cannot be
    // suspended safely. So this only shows that it can be started, and its first turn starts it.
    if (start().suspendedMemory().isPresent()) {
      kill();
    }
  }

  /** With no greeting, nothing tells where its start-up ends and its first move begins. */
  @Override
  public Duration startupLeft() {
    return hasMoved ? Duration.ZERO : spec.startup();
  }

  @Override
  public void beginTurn() {
    if (client != null) {
      client.resume();
    }
  }

  @Override
  public Reply think(Game game, String go, Duration limit) throws EngineFailure {
    try {
      String move = (client == null ? start() : client).move(game, limit);
      hasMoved = true;
      return new Reply(move, Info.NONE);
    } catch (EngineFailure e) {
      boolean neverRan = !hasMoved && (e.fault() == Fault.CRASH || e.fault() == Fault.TIME);
      throw neverRan ? e.asNoStart() : e;
    }
  }

  @Override
  public void endTurn() {
    Objects.requireNonNull(client, "no move has been made").pause();
  }

  @Override
  public ExitReport kill() {
    ExitReport exitReport = client == null ? ExitReport.NONE : client.kill();
    client = null;
    return exitReport;
  }

  @Override
  public List<Transcript.Line> lastLines() {
    return transcript.lastLines();
  }

  /** The protocol has no word for the end, and many bots spin when their input ends. */
  @Override
  public void close() {
    kill();
  }

  private BotClient start() throws EngineFailure {
    client = new BotClient(spec.connector().open(slot, spec.startup()), watchdog, transcript);
    client.copyStderrTo(stderrListener);
    client.forgiveStalls();
    return client;
  }
}
