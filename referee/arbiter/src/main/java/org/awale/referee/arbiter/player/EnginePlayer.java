package org.awale.referee.arbiter.player;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Side;
import org.jspecify.annotations.Nullable;

/** An engine that speaks the protocol of protocol-spec.md. One process plays many games. */
public final class EnginePlayer implements ConnectedPlayer {
  /** For this many moves of each process, a second answer is waited for rather than looked for. */
  private static final int SYNCHRONIZED_MOVES = 4;

  private final EngineSpec spec;

  private final Watchdog watchdog;
  private final Consumer<String> warnings;
  private final Transcript transcript = new Transcript();
  private @Nullable UciClient client;
  private Identity identity = new Identity();
  private int slot;
  private long movesMade;
  private boolean hasMovedThisGame;
  private List<OptionWarning> optionWarnings = List.of();

  public EnginePlayer(EngineSpec spec, int slot, Watchdog watchdog, Consumer<String> warnings) {
    this.spec = spec;
    this.slot = slot;
    this.watchdog = watchdog;
    this.warnings = warnings;
  }

  @Override
  public int slot() {
    return slot;
  }

  @Override
  public Identity identity() {
    return identity;
  }

  @Override
  public List<OptionWarning> optionWarnings() {
    return optionWarnings;
  }

  /** An engine that cannot be moved is started afresh there. */
  @Override
  public void moveTo(int newSlot) {
    if (newSlot != slot && client != null && !client.moveTo(newSlot)) {
      kill();
    }
    slot = newSlot;
  }

  @Override
  public OptionalLong suspendedMemory() {
    return client == null ? OptionalLong.empty() : client.suspendedMemory();
  }

  @Override
  public void newGame(GameSetup setup) throws EngineFailure {
    transcript.restart(setup.lineListener());
    if (client != null && !reuse(setup)) {
      kill();
    }
    if (client == null) {
      start(setup);
    }
    hasMovedThisGame = false;
    running().pause();
  }

  @Override
  public void beginTurn() {
    running().resume();
  }

  @Override
  public Reply think(Game game, String go, Duration limit) throws EngineFailure {
    UciClient engine = running();
    engine.dropStrays();
    // A second bestmove may still be on its way. Only a round trip is sure to get ahead of it.
    if (hasMovedThisGame && (movesMade <= SYNCHRONIZED_MOVES || engine.hasAnsweredTwice())) {
      engine.synchronize(limit);
    }
    movesMade++;
    hasMovedThisGame = true;
    return engine.search(UciClient.positionOf(game), go, limit);
  }

  /**
   * Sends a command of our own engine about a game's last position, and returns the lines that it
   * answers with.
   */
  public List<String> ask(Game game, String command, Duration limit) throws EngineFailure {
    List<String> lines = new ArrayList<>();
    running().send(UciClient.positionOf(game));
    running().send(command);
    running().synchronize(limit, lines::add);
    return lines;
  }

  @Override
  public void endTurn() {
    running().pause();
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

  @Override
  public void close() {
    if (client != null) {
      client.quit();
      client = null;
    }
  }

  /**
   * Tells whether the running engine is ready for another game. One that died between games loses
   * nothing.
   */
  private boolean reuse(GameSetup setup) {
    try {
      running().copyStderrTo(setup.stderrListener());
      running().resume();
      running().forgiveStalls();
      announce(setup, line -> {});
      return true;
    } catch (EngineFailure e) {
      return false;
    }
  }

  private void start(GameSetup setup) throws EngineFailure {
    client = new UciClient(spec.connector().open(slot, spec.startup()), watchdog, transcript);
    client.copyStderrTo(setup.stderrListener());
    client.forgiveStalls();
    movesMade = 0;
    boolean greeted = false;
    try {
      identity = client.handshake(spec.startup());
      greeted = true;
      OptionSetup options = new OptionSetup(identity, spec.options(), setup.rules());
      options.commands().forEach(client::send);
      try {
        announce(setup, options::read);
      } finally {
        optionWarnings = options.warnings();
        optionWarnings.forEach(warning -> warnings.accept(warning.text()));
      }
    } catch (EngineFailure e) {
      boolean neverRan = e.fault() == Fault.CRASH || (e.fault() == Fault.TIME && !greeted);
      throw neverRan ? e.asNoStart() : e;
    }
  }

  private void announce(GameSetup setup, Consumer<String> remarks) throws EngineFailure {
    offer(OptionSetup.ENGINE_TURN, setup.side() == Side.SOUTH ? "south" : "north");
    if (spec.builtin() && spec.options().keySet().stream().noneMatch("Seed"::equalsIgnoreCase)) {
      offer("Seed", String.valueOf(setup.seed()));
    }
    setup.options().forEach(this::offer);
    running().send("ucinewgame");
    running().synchronize(spec.startup(), remarks);
  }

  private void offer(String name, String value) {
    identity.offered(name).ifPresent(option -> running().send(option.uncheckedCommand(value)));
  }

  private UciClient running() {
    return Objects.requireNonNull(client, "no game has been started");
  }
}
