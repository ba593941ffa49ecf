package org.awale.referee.arbiter.player;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * The referee's end of the protocol, on one link. Commands are queued, and written together when a
 * reply is awaited. Any failure closes the link.
 */
public final class UciClient {
  private static final String BESTMOVE = "bestmove";
  private static final Duration EXIT_GRACE = Duration.ofMillis(500);

  /** The exit status of a shell that cannot find a program. */
  private static final int COMMAND_NOT_FOUND = 127;

  private final Link link;
  private final LineReader reader;
  private final LineWriter writer;
  private final Watchdog.Deadline deadline;
  private final Transcript transcript;

  /** Kept, because a method reference in {@link #search} would be a new object for each move. */
  private final Consumer<String> infoListener = this::noteInfo;

  private @Nullable ExitReport exitReport;
  private String bestLineInfo = "";
  private String pvInfo = "";
  private boolean answeredTwice;

  public UciClient(Link link, Watchdog watchdog, Transcript transcript) {
    this.link = link;
    this.reader = new LineReader(link);
    this.writer = new LineWriter(link);
    this.deadline = watchdog.watch(link);
    this.transcript = transcript;
  }

  /** Returns the {@code position} command for a game. */
  public static String positionOf(Game game) {
    boolean fromStart = game.start().equals(Position.START);
    if (game.plies() == 0) {
      return fromStart ? "position startpos" : "position fen " + game.start();
    }
    String head =
        fromStart ? "position startpos moves " : "position fen " + game.start() + " moves ";
    return head.concat(game.moves());
  }

  public void send(String command) {
    writer.add(command);
    transcript.sent(command);
  }

  public Identity handshake(Duration limit) throws EngineFailure {
    Identity identity = new Identity();
    send("uci");
    await("uciok", limit, identity::read);
    return identity;
  }

  /** Waits until the engine has dealt with all that was sent. */
  public void synchronize(Duration limit) throws EngineFailure {
    synchronize(limit, line -> {});
  }

  /** The same, and passes on what it says meanwhile. */
  void synchronize(Duration limit, Consumer<String> remarks) throws EngineFailure {
    send("isready");
    await("readyok", limit, remarks.andThen(this::noteStray));
  }

  /** Asks for a move. Both commands must be ASCII. */
  public Reply search(String position, String go, Duration limit) throws EngineFailure {
    sendAscii(position);
    sendAscii(go);
    bestLineInfo = "";
    pvInfo = "";
    String move = new Words(await(BESTMOVE, limit, infoListener), BESTMOVE.length()).next();
    Info info = bestLineInfo.isEmpty() ? Info.NONE : Info.parse(bestLineInfo);
    boolean parsed = pvInfo.isEmpty() || (pvInfo.equals(bestLineInfo) && !info.pv().isEmpty());
    return new Reply(move, info, parsed ? info.pv() : Info.pvAsWritten(pvInfo));
  }

  /** Reads, without waiting, all that came unasked. */
  public void dropStrays() throws EngineFailure {
    try {
      for (String line = reader.poll(); line != null; line = reader.poll()) {
        transcript.received(line);
        noteStray(line);
      }
    } catch (IOException e) {
      throw gone("between two moves");
    } catch (EngineFailure flood) {
      throw closedFor(flood);
    }
  }

  /** Tells whether a {@code bestmove} has ever come that no {@code go} asked for. */
  public boolean hasAnsweredTwice() {
    return answeredTwice;
  }

  /**
   * Writes the queued commands, and returns the first line that starts with a word.
   *
   * @param others receives the lines before it
   */
  public String await(String word, Duration limit, Consumer<String> others) throws EngineFailure {
    deadline.set(limit);
    flush();
    String reply;
    try {
      reply = readUntil(word, others);
    } catch (IOException e) {
      reply = null;
    } catch (EngineFailure flood) {
      throw closedFor(flood);
    }
    if (deadline.clear()) {
      throw late(word, limit);
    }
    if (reply == null) {
      throw gone("before it sent " + word);
    }
    reader.replied();
    return reply;
  }

  /** From now on, each wait is longer by as much as the referee itself stands still. */
  void forgiveStalls() {
    deadline.forgiveStalls();
  }

  void copyStderrTo(@Nullable Consumer<String> listener) {
    if (listener != null) {
      link.copyStderrTo(listener);
    }
  }

  public void resume() {
    link.resume();
  }

  public void pause() {
    link.pause();
  }

  boolean moveTo(int slot) {
    return link.moveTo(slot);
  }

  OptionalLong suspendedMemory() {
    return link.suspendedMemory();
  }

  /** Asks the engine to end, and ends it if it does not. */
  public ExitReport quit() {
    if (exitReport == null) {
      link.resume();
      writer.add("quit");
      deadline.set(EXIT_GRACE);
      flush();
      deadline.clear();
    }
    return close(EXIT_GRACE);
  }

  /** Ends the engine at once. */
  public ExitReport kill() {
    return close(Duration.ZERO);
  }

  private ExitReport close(Duration grace) {
    if (exitReport == null) {
      exitReport = link.close(grace);
      deadline.discard();
    }
    return exitReport;
  }

  private void sendAscii(String command) {
    writer.addAscii(command);
    transcript.sent(command);
  }

  private void flush() {
    try {
      writer.flush();
    } catch (IOException e) {
      // The read that follows tells whether the engine has died, and keeps its last lines.
      transcript.sent("(not delivered: the engine's input is closed)");
    }
  }

  private @Nullable String readUntil(String word, Consumer<String> others)
      throws IOException, EngineFailure {
    for (String line = reader.next(); line != null; line = reader.next()) {
      transcript.received(line);
      if (Words.startsWith(line, word)) {
        return line;
      }
      others.accept(line);
    }
    return null;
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

  private EngineFailure late(String word, Duration limit) {
    String inTime =
        word.equals(BESTMOVE)
            ? "Answer in time: the margin is for the whole game, not for each move."
            : "Answer in time.";
    String advice =
        reader.unfinished().startsWith(word)
            ? "End the line with a newline, and flush the output."
            : inTime
                + " Flush the output after each line: output to a pipe stays in a buffer until it is flushed.";
    String what =
        String.format(Locale.ROOT, "It sent no %s within %,d ms.", word, limit.toMillis());
    return closedFor(new EngineFailure(Fault.TIME, what, advice));
  }

  private EngineFailure gone(String when) {
    ExitReport left = close(EXIT_GRACE);
    String advice =
        Objects.equals(left.exitStatus(), COMMAND_NOT_FOUND)
            ? "Its stderr names a program that was not found. Correct the name, or have that program installed."
            : "Keep the engine running until quit. Its stderr and the last lines sent show where it stopped.";
    return closedFor(
        new EngineFailure(Fault.CRASH, "It " + left.describeExit() + " " + when + ".", advice));
  }

  private EngineFailure closedFor(EngineFailure failure) {
    String unfinished = reader.unfinished();
    if (!unfinished.isEmpty()) {
      transcript.received("(no newline) " + unfinished);
    }
    ExitReport left = kill();
    return left.outOfMemory()
        ? new EngineFailure(
            Fault.MEMORY,
            "It passed its limit of memory or processes.",
            "Bound each table and cache, and start fewer threads. The end of its stderr names the limit.",
            left)
        : new EngineFailure(
            failure.fault(), String.valueOf(failure.getMessage()), failure.advice(), left);
  }
}
