package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;

/** The checks of each time control. */
final class ClockChecks {
  /** One late answer may be the machine's fault. */
  static final int ATTEMPTS = 2;

  /** Asks for moves, and returns the failure of one that came too late. */
  interface TimedMoves {
    Optional<EngineFailure> play() throws EngineFailure;
  }

  // Openings that leave each side to move.
  private static final String SOUTH_TO_MOVE = "Cc";
  private static final String NORTH_TO_MOVE = "CcB";

  private static final String OWN_CLOCK_HINT =
      "wtime is South's time left and btime North's, in milliseconds. Spend a small part of your"
          + " own, and check the time while you search.";

  private ClockChecks() {}

  static List<Check> all() {
    return List.of(
        Check.required("movetime", "6.1", "keeps to movetime", ClockChecks::movetime),
        Check.required("clock", "6.1", "keeps to a clock with an increment", ClockChecks::clock),
        Check.required("movestogo", "6.1", "keeps to a clock with periods", ClockChecks::periods),
        GameClockChecks.lowClock(),
        Check.required("depth", "6.1", "answers go depth", untimed("go depth 2")),
        Check.required("nodes", "6.1", "answers go nodes", untimed("go nodes 500")));
  }

  private static void movetime(EngineUnderTest session) throws EngineFailure {
    String hint = "movetime is in milliseconds. Check the time while you search, and stop early.";
    timed(session, SOUTH_TO_MOVE, "go movetime 300", 300, hint);
    timed(session, NORTH_TO_MOVE, "go movetime 50", 50, hint);
  }

  private static void clock(EngineUnderTest session) throws EngineFailure {
    timed(
        session, SOUTH_TO_MOVE, "go wtime 300 btime 30000 winc 100 binc 100", 300, OWN_CLOCK_HINT);
    timed(
        session, NORTH_TO_MOVE, "go wtime 30000 btime 300 winc 100 binc 100", 300, OWN_CLOCK_HINT);
    timed(
        session,
        SOUTH_TO_MOVE,
        "go wtime 20 btime 20 winc 20 binc 20",
        20,
        "The increment comes after the move. Never think longer than half the time left.");
  }

  private static void periods(EngineUnderTest session) throws EngineFailure {
    timed(session, SOUTH_TO_MOVE, "go wtime 2000 btime 2000 movestogo 40", 2000, OWN_CLOCK_HINT);
    timed(session, NORTH_TO_MOVE, "go wtime 300 btime 300 movestogo 1", 300, OWN_CLOCK_HINT);
  }

  private static Check.Procedure untimed(String go) {
    return session -> {
      session.newGame();
      session.ask(session.positions().start().play(SOUTH_TO_MOVE), go, RuleChecks.EMPTY_PIT_HINT);
    };
  }

  private static void timed(
      EngineUnderTest session, String opening, String go, long leftMillis, String hint)
      throws EngineFailure {
    Duration allowed = session.timeouts().margin().plusMillis(leftMillis);
    requireInTime(
        ATTEMPTS,
        () -> {
          session.newGame();
          session.ask(session.positions().start().play(opening), go, RuleChecks.EMPTY_PIT_HINT);
          return Optional.of(session.lastMoveTime())
              .filter(taken -> taken.compareTo(allowed) > 0)
              .map(taken -> late(taken, allowed, hint));
        });
  }

  static void requireInTime(int attempts, TimedMoves moves) throws EngineFailure {
    Optional<EngineFailure> late = moves.play();
    for (int attempt = 1; attempt < attempts && late.isPresent(); attempt++) {
      late = moves.play();
    }
    if (late.isPresent()) {
      throw late.get();
    }
  }

  static EngineFailure late(Duration taken, Duration allowed, String hint) {
    return new EngineFailure(
        Cause.of(CauseKind.LATE)
            .with(Argument.TAKEN_MS, taken.toMillis())
            .with(Argument.ALLOWED_MS, allowed.toMillis())
            .with(Argument.HINT, hint));
  }
}
