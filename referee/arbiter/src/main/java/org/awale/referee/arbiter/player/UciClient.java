package org.awale.referee.arbiter.player;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.awale.referee.arbiter.cause.Awaited;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;

/** The referee's end of the protocol of protocol-spec.md, on one link. */
public final class UciClient extends Conversation {
  private static final String BESTMOVE = Awaited.BESTMOVE.toString();

  /** Kept, because a method reference in {@link #search} would be a new object for each move. */
  private final Consumer<String> infoListener = this::noteInfo;

  private final Consumer<String> strayListener = this::noteStray;

  private String bestLineInfo = "";
  private String pvInfo = "";
  private boolean answeredTwice;

  public UciClient(Link link, Watchdog watchdog, Transcript transcript) {
    super(link, watchdog, transcript);
  }

  /** Returns the {@code position} command for a game. */
  public static String positionOf(Game game) {
    boolean fromStart = game.start().equals(Position.STARTPOS);
    if (game.plies() == 0) {
      return fromStart ? "position startpos" : "position fen " + game.start();
    }
    String head =
        fromStart ? "position startpos moves " : "position fen " + game.start() + " moves ";
    return head.concat(game.moves());
  }

  public Identity handshake(Duration limit) throws EngineFailure {
    Identity identity = new Identity();
    send("uci");
    AtomicReference<String> lastLine = new AtomicReference<>("");
    try {
      await(Awaited.UCIOK, limit, ((Consumer<String>) identity::read).andThen(lastLine::set));
    } catch (EngineFailure failure) {
      throw identity.isBlank()
              && BotClient.seemsToBeOne(String.valueOf(lastLine.get()), failure.exitReport())
          ? new EngineFailure(Cause.of(CauseKind.LIKE_A_BOT), failure.exitReport())
          : failure;
    }
    return identity;
  }

  /** Waits until the engine has dealt with all that was sent. */
  public void synchronize(Duration limit) throws EngineFailure {
    synchronize(limit, line -> {});
  }

  /** Waits until the engine is ready, and passes on what it says meanwhile. */
  void synchronize(Duration limit, Consumer<String> remarks) throws EngineFailure {
    send("isready");
    await(Awaited.READYOK, limit, remarks.andThen(this::noteStray));
  }

  /** Asks for a move. Both commands must be ASCII. */
  public Reply search(String position, String go, Duration limit) throws EngineFailure {
    sendAscii(position);
    sendAscii(go);
    return awaitReply(limit, infoListener);
  }

  /** Begins a search, so that one thread can await its reply while another may {@link #stop} it. */
  public void begin(String position, String go, Duration limit) {
    sendAscii(position);
    sendAscii(go);
    deliver(limit);
  }

  /** Asks for the reply now. The engine may not know this command. */
  public void stop() {
    interject("stop");
  }

  /** Waits for the reply to a search that has begun. */
  public Reply awaitReply(Duration limit) throws EngineFailure {
    return awaitReply(limit, infoListener);
  }

  /**
   * Waits for the reply to a search that has begun, and passes on each line of info. The flood
   * limits are meant for a move's time, so no amount of those is too much here.
   */
  public Reply awaitAnalysis(Duration limit, Consumer<String> infos) throws EngineFailure {
    return awaitReply(
        limit,
        line -> {
          if (Words.startsWith(line, "info")) {
            forgiveOutput();
            noteInfo(line);
            infos.accept(line);
          }
        });
  }

  private Reply awaitReply(Duration limit, Consumer<String> others) throws EngineFailure {
    bestLineInfo = "";
    pvInfo = "";
    String move = new Words(await(Awaited.BESTMOVE, limit, others), BESTMOVE.length()).next();
    Info info = bestLineInfo.isEmpty() ? Info.NONE : Info.parse(bestLineInfo);
    boolean parsed = pvInfo.isEmpty() || (pvInfo.equals(bestLineInfo) && !info.pv().isEmpty());
    return new Reply(move, info, parsed ? info.pv() : Info.pvAsWritten(pvInfo));
  }

  /** Reads, without waiting, all that came unasked. */
  public void dropStrays() throws EngineFailure {
    readUnasked(strayListener);
  }

  /** Asks the engine to end, and ends it if it does not. */
  public ExitReport quit() {
    return closeAfter("quit");
  }

  /** Tells whether a {@code bestmove} has ever come that no {@code go} asked for. */
  boolean hasAnsweredTwice() {
    return answeredTwice;
  }

  private void noteInfo(String line) {
    if (Words.startsWith(line, "info") && Info.isAboutBestLine(line)) {
      bestLineInfo = Info.hasExactScore(line) ? line : bestLineInfo;
      pvInfo = line.contains(" pv ") ? line : pvInfo;
    }
  }

  private void noteStray(String line) {
    answeredTwice |= Words.startsWith(line, BESTMOVE);
  }
}
