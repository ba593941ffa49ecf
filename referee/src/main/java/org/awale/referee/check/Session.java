package org.awale.referee.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.player.Connector;
import org.awale.referee.player.EngineFailure;
import org.awale.referee.player.ExitReport;
import org.awale.referee.player.Fault;
import org.awale.referee.player.Identity;
import org.awale.referee.player.Reply;
import org.awale.referee.player.Transcript;
import org.awale.referee.player.UciClient;
import org.awale.referee.player.Watchdog;
import org.awale.referee.rules.Game;
import org.jspecify.annotations.Nullable;

/** The engine under test. After a failure it is started again, so that the next check is fair. */
final class Session {
  private static final int LINES_REMEMBERED = 1_000;

  private final Connector connector;
  private final Watchdog watchdog;
  private final CheckTimeouts patience;
  private final Transcript transcript = new Transcript();
  private final List<String> heard = new ArrayList<>();
  private @Nullable UciClient client;
  private Identity identity = new Identity();
  private boolean answersIsready;
  private Duration lastThought = Duration.ZERO;

  Session(Connector connector, Watchdog watchdog, CheckTimeouts patience) {
    this.connector = connector;
    this.watchdog = watchdog;
    this.patience = patience;
  }

  CheckTimeouts patience() {
    return patience;
  }

  Identity identity() {
    return identity;
  }

  /** Returns the first lines that the engine has printed. */
  List<String> heard() {
    return heard;
  }

  Duration lastThought() {
    return lastThought;
  }

  /** Returns the engine, past its handshake, for an exchange that is recorded from here on. */
  UciClient engine() throws EngineFailure {
    if (client == null) {
      forget();
      client = connect(transcript);
      identity = client.handshake(patience.startup());
    }
    forget();
    return client;
  }

  /** Starts an engine apart from the one under test. The caller ends it. */
  UciClient connect(Transcript record) throws EngineFailure {
    return new UciClient(connector.open(0, patience.startup()), watchdog, record);
  }

  /**
   * From now on {@code isready} keeps the exchanges apart, so that a stray line spoils no other.
   */
  void trustIsready() {
    answersIsready = true;
  }

  void newGame() throws EngineFailure {
    UciClient engine = engine();
    engine.send("ucinewgame");
    settle(engine);
  }

  /**
   * Asks for a move, and throws unless it is legal.
   *
   * @param hint what a move that is well formed but not legal points to
   */
  Reply ask(Game game, String go, String hint) throws EngineFailure {
    UciClient engine = engine();
    long asked = System.nanoTime();
    Reply reply = search(engine, game, go);
    lastThought = Duration.ofNanos(System.nanoTime() - asked);
    MoveJudge.requireLegal(game.position(), reply.move(), hint);
    settle(engine);
    return reply;
  }

  List<Transcript.Line> lastLines() {
    return transcript.lastLines();
  }

  ExitReport dismiss() {
    ExitReport exitReport = client == null ? ExitReport.NONE : client.kill();
    client = null;
    return exitReport;
  }

  private Reply search(UciClient engine, Game game, String go) throws EngineFailure {
    try {
      return engine.search(UciClient.positionOf(game), go, patience.move());
    } catch (EngineFailure failure) {
      if (failure.fault() != Fault.TIME || failure.advice().contains("newline")) {
        throw failure;
      }
      throw failure.advising(
          "Answer every go with bestmove and flush the output. Stop searching when the time is up.");
    }
  }

  private void settle(UciClient engine) throws EngineFailure {
    if (!answersIsready) {
      engine.dropStrays();
      return;
    }
    try {
      engine.synchronize(patience.startup());
    } catch (EngineFailure failure) {
      // It has answered isready before, so a missing flush is not the cause.
      throw failure.fault() == Fault.TIME
          ? failure.advising("Keep reading standard input until quit, and answer every isready.")
          : failure;
    }
  }

  private void forget() {
    transcript.restart(
        line -> {
          if (!line.sent() && heard.size() < LINES_REMEMBERED) {
            heard.add(line.text());
          }
        });
  }
}
