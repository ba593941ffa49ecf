package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.GameClock;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.rules.Side;

/**
 * Runs the checks for games under known conditions. Only what would cost such a game fails, and any
 * other breach of the specification is a warning.
 *
 * @param sendsFens whether a game may begin elsewhere than at the usual start
 */
public record FitnessToPlay(
    CheckTimeouts timeouts,
    TimeControl control,
    Duration maxMove,
    boolean sendsFens,
    EngineTreatment treatment) {
  /** The referee drops a second answer, sends nothing unknown, and kills what does not quit. */
  private static final Set<String> HARMLESS = Set.of("one-answer", "unknown", "pv", "quit");

  private static final Pattern LIMIT =
      Pattern.compile("([wb]time|[wb]inc|movetime|depth|nodes) (\\d+)");

  /** At these limits a move takes about as long as in {@code awale check}. */
  private static final Map<String, Long> QUICK =
      Map.of(
          "wtime",
          300L,
          "btime",
          300L,
          "winc",
          1L,
          "binc",
          1L,
          "movetime",
          10L,
          "depth",
          2L,
          "nodes",
          500L);

  public List<Finding> check(Connector connector) {
    if (treatment.protocol() == Protocol.CODINGAME) {
      return run(BotChecks.all(control, timing()), connector);
    }
    List<Finding> found = run(Checker.checks(quickGo(control), treatment.rules()), connector);
    Set<String> failed =
        found.stream()
            .filter(finding -> finding.status() == Finding.Status.FAIL)
            .map(Finding::id)
            .collect(Collectors.toSet());
    Set<String> ofClocks = ClockChecks.all().stream().map(Check::id).collect(Collectors.toSet());
    // To an engine that reads no FEN, a check that begins with one tells nothing of the rules.
    boolean excuseFens = !sendsFens && failed.contains("fen");
    List<Finding> findings = new ArrayList<>();
    for (Finding finding : found) {
      boolean excused =
          HARMLESS.contains(finding.id())
              || ofClocks.contains(finding.id())
              || (excuseFens && RuleChecks.FROM_FENS.contains(finding.id()));
      findings.add(excused ? finding.asWarning() : finding);
    }
    // A game on the real clock may take minutes, so only an engine that is in doubt plays one.
    Optional<Check> onOwnClock =
        failed.stream().anyMatch(ofClocks::contains)
            ? Optional.of(GameClockChecks.tournamentClock(control, timing()))
            : GameClockChecks.shortClock(control, timing());
    if (Checker.passed(findings)) {
      onOwnClock.ifPresent(check -> findings.addAll(run(List.of(check), connector)));
    }
    return findings.stream().map(new Repeats()::once).toList();
  }

  private List<Finding> run(List<Check> checks, Connector connector) {
    return Checker.run(checks, connector, timeouts, treatment, each -> {});
  }

  /** Returns a {@code go} with the words that a control has, and with small numbers. */
  static String quickGo(TimeControl control) {
    if (control instanceof TimeControl.Unlimited) {
      return RuleChecks.QUICK_GO;
    }
    GameClock clock = new GameClock(control, Timing.DEFAULT);
    return LIMIT
        .matcher(clock.go(Side.SOUTH, clock))
        .replaceAll(
            limit ->
                "$1 "
                    + Math.min(
                        Long.parseLong(limit.group(2)), QUICK.getOrDefault(limit.group(1), 1L)));
  }

  private Timing timing() {
    return new Timing(timeouts.margin(), maxMove);
  }
}
