package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.cause.Awaited;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.UciClient;

/** The checks of the messages themselves. */
final class MessageChecks {
  static final Check HANDSHAKE =
      Check.required("uci", "5.1", "starts, and answers uci", MessageChecks::handshake);
  static final Check ISREADY =
      Check.required("isready", "5.2", "answers isready", MessageChecks::isready);

  private static final Duration REPLY_TIMEOUT = Duration.ofSeconds(2);
  private static final Duration START_AND_EXIT_TIMEOUT = Duration.ofSeconds(6);
  private static final Pattern PROTOCOL_LINE =
      Pattern.compile("(?s)(id|option|uciok|readyok|info|bestmove)(\\s.*)?");

  private MessageChecks() {}

  static List<Check> others() {
    return List.of(
        Check.required("one-answer", "5.5", "answers each go once", MessageChecks::oneAnswer),
        Check.required("unknown", "4.1", "ignores what it does not know", MessageChecks::unknown),
        Check.required("pv", "7.2", "reports no illegal pv", PvCheck::run),
        Check.required("quit", "5.6", "exits on quit", MessageChecks::quit),
        Check.optional("name", "5.1", "gives its name", MessageChecks::name),
        Check.optional(
            "chatter", "4.1", "prints protocol lines only", MessageChecks::protocolLinesOnly),
        Check.optional("info", "7.2", "reports on its search", MessageChecks::info),
        Check.optional("stop", "7.3", "thinks until stop, as a GUI needs", MessageChecks::stop));
  }

  private static void handshake(EngineUnderTest session) throws EngineFailure {
    try {
      session.engine();
    } catch (EngineFailure failure) {
      if (failure.cause().kind() != CauseKind.SILENT) {
        throw failure;
      }
      String hint =
          answersOnExit(session)
              ? "It does print uciok, but that stays in a buffer until it exits. Flush the output"
                  + " after each line: flush=True in Python, fflush(stdout) in C."
              : "Read standard input a line at a time. Answer uci with the line uciok, and flush"
                  + " the output. If it only starts slowly, allow more with --startup-ms.";
      throw failure.advising(hint);
    }
  }

  /** A program's buffers are flushed as it exits, which tells a missing flush from silence. */
  private static boolean answersOnExit(EngineUnderTest session) throws EngineFailure {
    UciClient engine = session.connect(new Transcript());
    engine.send("uci");
    engine.send("quit");
    try {
      engine.await(Awaited.UCIOK, START_AND_EXIT_TIMEOUT, line -> {});
      return true;
    } catch (EngineFailure silent) {
      return false;
    } finally {
      engine.kill();
    }
  }

  private static void isready(EngineUnderTest session) throws EngineFailure {
    try {
      session.engine().synchronize(session.timeouts().startup());
      session.enableIsready();
    } catch (EngineFailure failure) {
      throw failure.advising("Answer isready with the line readyok, and flush the output.");
    }
  }

  private static void oneAnswer(EngineUnderTest session) throws EngineFailure {
    session.newGame();
    session.ask(session.positions().start(), RuleChecks.QUICK_GO, RuleChecks.EMPTY_PIT_HINT);
    if (session.lastLines().stream().filter(line -> line.text().startsWith("bestmove")).count()
        > 1) {
      throw new EngineFailure(Cause.of(CauseKind.SECOND_BESTMOVE));
    }
  }

  private static void unknown(EngineUnderTest session) throws EngineFailure {
    UciClient engine = session.engine();
    engine.send("setoption name Unheard value 1");
    engine.send("xyzzy 1 2 3");
    try {
      engine.search(
          UciClient.positionOf(session.positions().start()),
          RuleChecks.QUICK_GO + " xyzzy 1",
          session.timeouts().move());
    } catch (EngineFailure failure) {
      throw failure.fault() == Fault.CRASH
          ? failure.advising("Skip a line, or a word of go, that you do not know, and read on.")
          : failure;
    }
  }

  private static void quit(EngineUnderTest session) throws EngineFailure {
    UciClient engine = session.engine();
    engine.send("quit");
    try {
      engine.await(Awaited.EXIT, REPLY_TIMEOUT, line -> {});
    } catch (EngineFailure failure) {
      if (failure.fault() != Fault.CRASH) {
        throw new EngineFailure(Cause.of(CauseKind.IGNORED_QUIT));
      }
    }
    session.killEngine();
  }

  private static void name(EngineUnderTest session) throws EngineFailure {
    session.engine();
    if (session.identity().name().isEmpty()) {
      throw new EngineFailure(Cause.of(CauseKind.NO_NAME));
    }
  }

  private static void protocolLinesOnly(EngineUnderTest session) throws EngineFailure {
    session.engine();
    Optional<String> stray =
        session.receivedLines().stream()
            .filter(line -> !PROTOCOL_LINE.matcher(line).matches())
            .findFirst();
    if (stray.isPresent()) {
      throw new EngineFailure(
          stray.get().isEmpty()
              ? Cause.of(CauseKind.EMPTY_LINE)
              : Cause.of(CauseKind.STRAY_LINE).quoting(stray.get()));
    }
  }

  private static void info(EngineUnderTest session) throws EngineFailure {
    session.newGame();
    session.ask(session.positions().start().play("CcB"), "go depth 2", RuleChecks.EMPTY_PIT_HINT);
    if (session.receivedLines().stream().noneMatch(line -> line.matches("(?s)info .*score .*"))) {
      throw new EngineFailure(Cause.of(CauseKind.NO_SCORE));
    }
  }

  private static void stop(EngineUnderTest session) throws EngineFailure {
    String hint = "Only a GUI needs this. Search on another thread, and read on meanwhile.";
    UciClient engine = session.engine();
    try {
      engine.send(UciClient.positionOf(session.positions().start()));
      engine.send("go infinite");
      engine.synchronize(REPLY_TIMEOUT);
      if (session.lastLines().stream().anyMatch(line -> line.text().startsWith("bestmove"))) {
        throw new EngineFailure(Cause.of(CauseKind.ANSWERED_BEFORE_STOP));
      }
      engine.send("stop");
      engine.await(Awaited.BESTMOVE, REPLY_TIMEOUT, line -> {});
    } catch (EngineFailure failure) {
      throw failure.advising(hint);
    }
  }
}
