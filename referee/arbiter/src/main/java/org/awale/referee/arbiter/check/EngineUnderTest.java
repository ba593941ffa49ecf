package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.BotPlayer;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.Identity;
import org.awale.referee.arbiter.player.OptionSetup;
import org.awale.referee.arbiter.player.PausableJob;
import org.awale.referee.arbiter.player.Player;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.UciClient;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.jspecify.annotations.Nullable;

/** The engine under test. After a failure it is started again, so that the next check is fair. */
public final class EngineUnderTest {
  private static final int MAX_RECEIVED_LINES = 1_000;

  private final Connector connector;
  private final Watchdog watchdog;
  private final CheckTimeouts timeouts;
  private final EngineTreatment treatment;
  private final Transcript transcript = new Transcript();
  private final List<String> receivedLines = new ArrayList<>();
  private @Nullable UciClient client;
  private @Nullable BotPlayer bot;
  private Identity identity = new Identity();
  private boolean answersIsready;
  private boolean hasBegunAGame;
  private Duration lastMoveTime = Duration.ZERO;
  private Consumer<String> lineListener = line -> {};
  private Consumer<Transcript.Line> exchangeListener = line -> {};

  public EngineUnderTest(Connector connector, Watchdog watchdog, CheckTimeouts timeouts) {
    this(connector, watchdog, timeouts, EngineTreatment.PLAIN);
  }

  EngineUnderTest(
      Connector connector, Watchdog watchdog, CheckTimeouts timeouts, EngineTreatment treatment) {
    this.connector = connector;
    this.watchdog = watchdog;
    this.timeouts = timeouts;
    this.treatment = treatment;
  }

  CheckTimeouts timeouts() {
    return timeouts;
  }

  Rules rules() {
    return treatment.rules();
  }

  TestPositions positions() {
    return new TestPositions(rules());
  }

  /** Starts the engine as a CodinGame bot, for one game. */
  Player newBot(Side side) throws EngineFailure {
    killEngine();
    bot =
        new BotPlayer(
            new EngineSpec(connector, Protocol.CODINGAME, Map.of(), false, timeouts.startup()),
            0,
            watchdog);
    bot.newGame(new GameSetup(rules(), side));
    return bot;
  }

  /** Asks a fresh CodinGame bot for one move. */
  Reply askBot(Game game, Duration limit) throws EngineFailure {
    Player player = newBot(game.position().mover());
    long asked = PausableJob.nanoTime();
    Reply reply = player.think(game, "", limit);
    lastMoveTime = Duration.ofNanos(PausableJob.nanoTime() - asked);
    return reply;
  }

  /** Passes on each line from now on, in either direction. */
  void listen(Consumer<Transcript.Line> listener) {
    exchangeListener = listener;
  }

  Identity identity() {
    return identity;
  }

  /** Returns the first lines that the engine has printed, up to a limit. */
  List<String> receivedLines() {
    return receivedLines;
  }

  Duration lastMoveTime() {
    return lastMoveTime;
  }

  /** Returns the engine, past its handshake, for an exchange that is recorded from here on. */
  UciClient engine() throws EngineFailure {
    if (client == null) {
      restartTranscript();
      client = connect(transcript);
      identity = client.handshake(timeouts.startup());
      new OptionSetup(identity, treatment.options(), treatment.rules())
          .commands()
          .forEach(client::send);
    }
    restartTranscript();
    return client;
  }

  /** Starts an engine apart from the one under test. The caller ends it. */
  UciClient connect(Transcript record) throws EngineFailure {
    return new UciClient(connector.open(0, timeouts.startup()), watchdog, record);
  }

  /**
   * From now on, waits for {@code readyok} after each exchange, so that a stray line cannot affect
   * the next one.
   */
  void enableIsready() {
    answersIsready = true;
  }

  void newGame() throws EngineFailure {
    if (treatment.restart() && hasBegunAGame) {
      killEngine();
    }
    UciClient engine = engine();
    hasBegunAGame = true;
    engine.send("ucinewgame");
    discardPendingOutput(engine);
  }

  /**
   * Asks for a move, and throws unless it is legal.
   *
   * @param hint what a move that is well formed but not legal points to
   */
  Reply ask(Game game, String go, String hint) throws EngineFailure {
    return askWithin(timeouts.move(), game, go, hint);
  }

  /** Asks for a legal move, and takes the engine to hang after the given time. */
  Reply askWithin(Duration limit, Game game, String go, String hint) throws EngineFailure {
    UciClient engine = engine();
    long asked = PausableJob.nanoTime();
    Reply reply = search(engine, game, go, limit);
    lastMoveTime = Duration.ofNanos(PausableJob.nanoTime() - asked);
    MoveValidator.requireLegal(game, reply.move(), hint);
    discardPendingOutput(engine);
    return reply;
  }

  /** Asks for a move, and passes on each line that comes, of which the transcript keeps few. */
  Reply ask(Game game, String go, String hint, Consumer<String> listener) throws EngineFailure {
    lineListener = listener;
    try {
      return ask(game, go, hint);
    } finally {
      lineListener = line -> {};
    }
  }

  List<Transcript.Line> lastLines() {
    return bot == null ? transcript.lastLines() : bot.lastLines();
  }

  ExitReport killEngine() {
    if (bot != null) {
      return bot.kill();
    }
    ExitReport exitReport = client == null ? ExitReport.NONE : client.kill();
    client = null;
    hasBegunAGame = false;
    return exitReport;
  }

  private Reply search(UciClient engine, Game game, String go, Duration limit)
      throws EngineFailure {

    try {
      return engine.search(UciClient.positionOf(game), go, limit);
    } catch (EngineFailure failure) {
      if (failure.cause().kind() != CauseKind.SILENT
          || failure.cause().arguments().containsKey(Argument.ANSWERED_BEFORE)) {
        throw failure;
      }
      throw failure.advising(
          "Answer every go with bestmove and flush the output. Stop searching when the time is up.");
    }
  }

  private void discardPendingOutput(UciClient engine) throws EngineFailure {
    if (!answersIsready) {
      engine.dropStrays();
      return;
    }
    engine.synchronize(timeouts.startup());
  }

  private void restartTranscript() {
    transcript.restart(
        line -> {
          exchangeListener.accept(line);
          // After a failure, the transcript also notes what never became a line.
          if (line.sent() || (client != null && client.isClosed())) {
            return;
          }
          lineListener.accept(line.text());
          if (receivedLines.size() < MAX_RECEIVED_LINES) {
            receivedLines.add(line.text());
          }
        });
  }
}
