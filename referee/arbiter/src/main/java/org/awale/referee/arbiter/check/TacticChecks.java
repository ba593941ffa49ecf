package org.awale.referee.arbiter.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.PausableJob;
import org.awale.referee.arbiter.rules.Rules;

/**
 * Asks for moves that any search finds, and tells from the pattern of the misses what is wrong.
 * These are advice, and bar nobody.
 */
final class TacticChecks {
  private static final String PREFIX = "tactics-";
  private static final int FOR_EACH_SIDE = 16;

  /** A coin gets all but two of sixteen right, or wrong, twice in a thousand tries. */
  private static final double NEARLY_ALL = 14 / 16.0;

  private static final double MOST = 12 / 16.0;

  /** They take a while to find, and a class has many engines to try. */
  private static final Map<List<Object>, List<Tactic>> FOUND = new ConcurrentHashMap<>();

  private TacticChecks() {}

  /** Rules under which no tactic is found have no such check. */
  static List<Check> all(String go, Rules rules) {
    return Stream.of(
            check("win", "takes a capture that wins", Tactic.Kind.WIN, go, rules),
            check("defend", "avoids a capture that loses", Tactic.Kind.DEFEND, go, rules))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<Check> check(
      String id, String title, Tactic.Kind kind, String go, Rules rules) {
    List<Tactic> tactics =
        FOUND.computeIfAbsent(
            List.of(kind, rules), key -> Tactic.forBothSides(kind, rules, FOR_EACH_SIDE));
    return tactics.size() < 2 * FOR_EACH_SIDE
        ? Optional.empty()
        : Optional.of(
            Check.optional(
                PREFIX + id,
                "2.4",
                title + ", on both sides",
                session -> run(session, go, kind, tactics)));
  }

  static boolean has(Check check) {
    return check.id().startsWith(PREFIX);
  }

  static boolean hasWarned(Finding finding) {
    return finding.status() == Finding.Status.WARN
        && (finding.id().startsWith(PREFIX) || finding.id().equals("fen"));
  }

  private static void run(
      EngineUnderTest session, String go, Tactic.Kind kind, List<Tactic> tactics)
      throws EngineFailure {
    int[] right = new int[2];
    int asked = 0;
    Cause miss = null;
    long end = PausableJob.nanoTime() + RuleChecks.BUDGET.toNanos();
    for (;
        asked < tactics.size() && (asked % 2 == 1 || PausableJob.nanoTime() - end < 0);
        asked++) {
      Tactic tactic = tactics.get(asked);
      session.newGame();
      String move = session.ask(tactic.game(), go, RuleChecks.EMPTY_PIT_HINT).move();
      if (move.charAt(0) == tactic.right()) {
        right[asked % 2]++;
      } else {
        miss = Cause.of(CauseKind.MISSED_TACTICS).playing(move, tactic.game());
      }
    }
    int each = asked / 2;
    if (miss != null && Math.min(right[0], right[1]) < NEARLY_ALL * each) {
      // The last exchange has nothing to do with the miss.
      session.engine();
      throw new EngineFailure(
          miss.with(
                  Argument.DETAIL,
                  "Of two moves, it chose the right one %d times in %d as South, and %d in %d as North."
                      .formatted(right[0], each, right[1], each))
              .with(Argument.HINT, hint(kind, right[0] / (double) each, right[1] / (double) each)));
    }
  }

  private static String hint(Tactic.Kind kind, double asSouth, double asNorth) {
    double better = Math.max(asSouth, asNorth);
    if (better >= NEARLY_ALL && Math.min(asSouth, asNorth) <= 1 - MOST) {
      return "It plays well only as %s. It seems to score positions from one side always: score them for the side that you play, which changes from game to game."
          .formatted(asSouth > asNorth ? "South" : "North");
    }
    if (better <= 1 - NEARLY_ALL) {
      return kind == Tactic.Kind.WIN
          ? "It avoids its own captures. Check that captured seeds go to the store of the side that moved, and the sign of your score: after a move, the side to move is the opponent."
          : "It helps the opponent to capture. The opponent chooses the reply that is worst for you: take the minimum there, or negate the score.";
    }
    return kind == Tactic.Kind.WIN
        ? "It does not seem to look at what a move captures, which is so for a starter. If yours does, check that you return the best move found, and that a won game scores highest."
        : "It does not seem to see the opponent's reply. Search at least two moves deep. If you do, check that the opponent takes the reply that is worst for you, and that a lost game scores lowest.";
  }
}
