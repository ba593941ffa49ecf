package org.awale.referee.arbiter.player;

import java.io.IOException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Awaited;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.jspecify.annotations.Nullable;

/**
 * The lines to and from one engine, in any protocol. Commands are queued, and written together when
 * a reply is awaited. Any failure closes the link.
 */
public class Conversation {
  private static final Duration EXIT_GRACE = Duration.ofMillis(500);

  /** The exit status of a shell that cannot find a program. */
  private static final int COMMAND_NOT_FOUND = 127;

  private final Link link;
  private final LineReader reader;
  private final LineWriter writer;
  private final Watchdog.Deadline deadline;
  private final Transcript transcript;

  private final Set<Awaited> answered = EnumSet.noneOf(Awaited.class);
  private @Nullable ExitReport exitReport;

  /** The last line of this wait that has the awaited word, but not at its start. */
  private String buriedAnswer = "";

  Conversation(Link link, Watchdog watchdog, Transcript transcript) {
    this.link = link;
    this.reader = new LineReader(link);
    this.writer = new LineWriter(link);
    this.deadline = watchdog.watch(link);
    this.transcript = transcript;
  }

  public void send(String command) {
    writer.add(command);
    transcript.sent(command);
  }

  /** Passes on, without waiting, all that came unasked. */
  void readUnasked(Consumer<String> listener) throws EngineFailure {
    try {
      for (String line = reader.poll(); line != null; line = reader.poll()) {
        transcript.received(line);
        listener.accept(line);
      }
    } catch (IOException e) {
      throw gone(null);
    } catch (EngineFailure flood) {
      throw closedFor(flood.cause());
    }
  }

  /**
   * Writes the queued commands, and returns the first line of the awaited kind.
   *
   * @param others receives the lines before it
   */
  public String await(Awaited awaited, Duration limit, Consumer<String> others)
      throws EngineFailure {
    deadline.set(limit);
    flush();
    buriedAnswer = "";
    String reply;
    try {
      reply = readUntil(awaited, others);
    } catch (IOException e) {
      reply = null;
    } catch (EngineFailure flood) {
      throw closedFor(flood.cause());
    }
    if (deadline.clear()) {
      throw late(awaited, limit);
    }
    if (reply == null) {
      throw gone(awaited);
    }
    reader.replied();
    answered.add(awaited);
    return reply;
  }

  /** Writes the queued commands now. The next wait tells whether the engine has taken them. */
  void deliver(Duration limit) {
    deadline.set(limit);
    flush();
    deadline.clear();
  }

  /** Writes a command, past the queue and the transcript, while another thread awaits a reply. */
  void interject(String command) {
    LineWriter own = new LineWriter(link);
    own.add(command);
    try {
      own.flush();
    } catch (IOException e) {
      // The thread that reads finds out that the engine has gone.
    }
  }

  /** What has been read so far no longer counts towards the flood limits. */
  void forgiveOutput() {
    reader.replied();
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

  /** Sends a last command, and ends the engine if it does not end by itself. */
  ExitReport closeAfter(String command) {
    if (exitReport == null) {
      link.resume();
      writer.add(command);
      deliver(EXIT_GRACE);
    }
    return close(EXIT_GRACE);
  }

  public boolean isClosed() {
    return exitReport != null;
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

  void sendAscii(String command) {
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

  private @Nullable String readUntil(Awaited awaited, Consumer<String> others)
      throws IOException, EngineFailure {
    for (String line = reader.next(); line != null; line = reader.next()) {
      transcript.received(line);
      if (awaited == Awaited.MOVE ? !line.isEmpty() : Words.startsWith(line, awaited.toString())) {
        return line;
      }
      if (!Words.startsWith(line, "info") && line.contains(awaited.toString())) {
        buriedAnswer = line;
      }
      others.accept(line);
    }
    return null;
  }

  private EngineFailure late(Awaited awaited, Duration limit) {
    String unfinished = reader.unfinished();
    boolean begun =
        awaited == Awaited.MOVE ? !unfinished.isEmpty() : unfinished.startsWith(awaited.toString());
    Cause cause;
    if (begun) {
      cause = Cause.of(CauseKind.NO_NEWLINE);
    } else if (awaited != Awaited.MOVE && buriedAnswer.indexOf(awaited.toString()) > 0) {
      cause = Cause.of(CauseKind.TEXT_BEFORE_ANSWER).quoting(buriedAnswer);
    } else {
      cause =
          Cause.of(CauseKind.SILENT)
              .with(Argument.ANSWERED_BEFORE, answered.contains(awaited) ? true : null);
    }
    return closedFor(
        cause.with(Argument.AWAITED, awaited).with(Argument.ALLOWED_MS, limit.toMillis()));
  }

  /** Nothing is awaited of an engine that went between two moves. */
  private EngineFailure gone(@Nullable Awaited awaited) {
    Integer status = close(EXIT_GRACE).exitStatus();
    boolean missing = Objects.equals(status, COMMAND_NOT_FOUND);
    return closedFor(
        Cause.of(missing ? CauseKind.MISSING_PROGRAM : CauseKind.GONE)
            .with(Argument.EXIT_STATUS, status)
            .with(Argument.AWAITED, awaited));
  }

  EngineFailure closedFor(Cause cause) {
    ExitReport left = kill();
    String unfinished = reader.unfinished();
    if (!unfinished.isEmpty()) {
      transcript.received("(no newline) " + unfinished);
    }
    return new EngineFailure(left.explaining(cause), left);
  }
}
