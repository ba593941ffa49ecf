package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Fault;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.UciClient;
import org.awale.referee.arbiter.text.Text;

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
      if (failure.fault() != Fault.TIME || failure.advice().contains("newline")) {
        throw failure;
      }
      String hint =
          answersOnExit(session)
              ? "It does print uciok, but that stays in a buffer until it exits. Flush the output"
                  + " after each line: flush=True in Python, fflush(stdout) in C."
              : "Read standard input a line at a time. Answer uci with the line uciok, and flush"
                  + " the output.";
      throw new EngineFailure(
          Fault.NO_START, String.valueOf(failure.getMessage()), hint, failure.exitReport());
    }
  }

  /** A program's buffers are flushed as it exits, which tells a missing flush from silence. */
  private static boolean answersOnExit(EngineUnderTest session) throws EngineFailure {
    UciClient engine = session.connect(new Transcript());
    engine.send("uci");
    engine.send("quit");
    try {
      engine.await("uciok", START_AND_EXIT_TIMEOUT, line -> {});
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
    session.ask(TestPositions.START, RuleChecks.QUICK_GO, RuleChecks.EMPTY_PIT_HINT);
    if (session.lastLines().stream().filter(line -> line.text().startsWith("bestmove")).count()
        > 1) {
      throw protocolFailure(
          "It sent bestmove more than once.",
          "Print one bestmove for each go, and none otherwise.");
    }
  }

  private static void unknown(EngineUnderTest session) throws EngineFailure {
    UciClient engine = session.engine();
    engine.send("setoption name Unheard value 1");
    engine.send("xyzzy 1 2 3");
    try {
      engine.search(
          "position startpos", RuleChecks.QUICK_GO + " xyzzy 1", session.timeouts().move());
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
      // No line starts with this, so the wait ends with the engine or with the time.
      engine.await("\n", REPLY_TIMEOUT, line -> {});
    } catch (EngineFailure failure) {
      if (failure.fault() != Fault.CRASH) {
        throw protocolFailure("It was still running 2 s after quit.", "Exit when you read quit.");
      }
    }
    session.killEngine();
  }

  private static void name(EngineUnderTest session) throws EngineFailure {
    session.engine();
    if (session.identity().name().isEmpty()) {
      throw protocolFailure("It gave no name.", "Print id name NAME before uciok.");
    }
  }

  private static void protocolLinesOnly(EngineUnderTest session) throws EngineFailure {
    session.engine();
    Optional<String> stray =
        session.receivedLines().stream()
            .filter(
                line -> !line.startsWith("(no newline)") && !PROTOCOL_LINE.matcher(line).matches())
            .findFirst();
    if (stray.isPresent()) {
      throw protocolFailure(
          "It printed "
              + (stray.get().isEmpty() ? "an empty line" : Text.quoted(stray.get()))
              + ".",
          "Send debug output to stderr, or start it with info string. An empty line ends a game"
              + " in the Aualé GUI.");
    }
  }

  private static void info(EngineUnderTest session) throws EngineFailure {
    session.newGame();
    session.ask(TestPositions.START.play("CcB"), "go depth 2", RuleChecks.EMPTY_PIT_HINT);
    if (session.receivedLines().stream().noneMatch(line -> line.matches("(?s)info .*score .*"))) {
      throw protocolFailure(
          "It reported no score.",
          "Print info depth N score cp N before bestmove, and the game's record will show it.");
    }
  }

  private static void stop(EngineUnderTest session) throws EngineFailure {
    String hint = "Only a GUI needs this. Search on another thread, and read on meanwhile.";
    UciClient engine = session.engine();
    try {
      engine.send("position startpos");
      engine.send("go infinite");
      engine.synchronize(REPLY_TIMEOUT);
      if (session.lastLines().stream().anyMatch(line -> line.text().startsWith("bestmove"))) {
        throw protocolFailure("It answered go infinite before stop.", hint);
      }
      engine.send("stop");
      engine.await("bestmove", REPLY_TIMEOUT, line -> {});
    } catch (EngineFailure failure) {
      throw failure.advising(hint);
    }
  }

  private static EngineFailure protocolFailure(String problem, String hint) {
    return new EngineFailure(Fault.PROTOCOL, problem, hint);
  }
}
