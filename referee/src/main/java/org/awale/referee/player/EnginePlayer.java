package org.awale.referee.player;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.awale.referee.rules.Game;
import org.awale.referee.rules.Rules;
import org.awale.referee.rules.Side;
import org.awale.referee.text.Spelling;
import org.awale.referee.text.Text;
import org.jspecify.annotations.Nullable;

/** A player that is a real engine, started when first needed and again after it has failed. */
public final class EnginePlayer implements Player, AutoCloseable {
  /** For this many moves of each process, a second answer is waited for rather than looked for. */
  private static final int SYNCHRONIZED_MOVES = 4;

  private static final String REMARK = "info string ";
  private static final int LONGEST_REMARK = 300;

  private final EngineSpec spec;

  private final Watchdog watchdog;
  private final Consumer<String> warnings;
  private final Transcript transcript = new Transcript();
  private @Nullable UciClient client;
  private Identity identity = new Identity();
  private int slot;
  private long movesMade;
  private boolean hasMovedThisGame;
  private int remarksRelayed;

  public EnginePlayer(EngineSpec spec, int slot, Watchdog watchdog, Consumer<String> warnings) {
    this.spec = spec;
    this.slot = slot;
    this.watchdog = watchdog;
    this.warnings = warnings;
  }

  public int slot() {
    return slot;
  }

  /** Returns what the running engine said of itself. */
  public Identity identity() {
    return identity;
  }

  /**
   * Has it play its next game in another slot. An engine that cannot be moved is started afresh
   * there.
   */
  public void moveTo(int newSlot) {
    if (newSlot != slot && client != null && !client.moveTo(newSlot)) {
      kill();
    }
    slot = newSlot;
  }

  /** See {@link Link#suspendedMemory}. */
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
  public void beginTurn(Duration limit) throws EngineFailure {
    UciClient engine = running();
    engine.resume();
    engine.dropStrays();
    // A second bestmove may still be on its way. Only a round trip is sure to get ahead of it.
    if (hasMovedThisGame && (movesMade <= SYNCHRONIZED_MOVES || engine.hasAnsweredTwice())) {
      engine.synchronize(limit);
    }
  }

  @Override
  public Reply think(Game game, String go, Duration limit) throws EngineFailure {
    movesMade++;
    hasMovedThisGame = true;
    return running().search(UciClient.positionOf(game), go, limit);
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
    client.forgiveStalls();
    movesMade = 0;
    boolean greeted = false;
    try {
      identity = client.handshake(spec.startup());
      greeted = true;
      configure(setup.rules());
      announce(setup, this::relayRemarkOnOption);
    } catch (EngineFailure e) {
      boolean neverRan = e.fault() == Fault.CRASH || (e.fault() == Fault.TIME && !greeted);
      throw neverRan
          ? new EngineFailure(
              Fault.NO_START, String.valueOf(e.getMessage()), e.advice(), e.exitReport())
          : e;
    }
  }

  private void configure(Rules rules) {
    spec.options()
        .forEach(
            (option, value) -> {
              if (!offer(option, value)) {
                String hint =
                    identity.options().isEmpty()
                        ? ""
                        : " " + Spelling.suggestion(option, identity.options());
                warnings.accept(
                    "does not offer the option "
                        + Text.quoted(option)
                        + ", so it is not set."
                        + hint);
              }
            });
    offer("Rules", rules.ruleSet().label());
    if (!offer("PlayOut", String.valueOf(rules.playOut())) && rules.playOut()) {
      warnings.accept("does not offer the option PlayOut, and may stop playing at 25 seeds.");
    }
  }

  /** The protocol has no other way to refuse an option's value. */
  private void relayRemarkOnOption(String line) {
    boolean onOption =
        line.startsWith(REMARK)
            && spec.options().keySet().stream()
                .anyMatch(
                    option ->
                        line.toLowerCase(Locale.ROOT).contains(option.toLowerCase(Locale.ROOT)));
    if (onOption && ++remarksRelayed <= spec.options().size()) {
      warnings.accept(
          "says of its options: "
              + Text.printable(Text.shortened(line.substring(REMARK.length()), LONGEST_REMARK)));
    }
  }

  private void announce(GameSetup setup, Consumer<String> remarks) throws EngineFailure {
    offer("EngineTurn", setup.side() == Side.SOUTH ? "south" : "north");
    if (spec.seeded() && spec.options().keySet().stream().noneMatch("Seed"::equalsIgnoreCase)) {
      offer("Seed", String.valueOf(setup.seed()));
    }
    running().send("ucinewgame");
    running().synchronize(spec.startup(), remarks);
  }

  private boolean offer(String option, String value) {
    Optional<String> offered = identity.option(option);
    offered.ifPresent(name -> running().send("setoption name " + name + " value " + value));
    return offered.isPresent();
  }

  private UciClient running() {
    return Objects.requireNonNull(client, "no game has been started");
  }
}
