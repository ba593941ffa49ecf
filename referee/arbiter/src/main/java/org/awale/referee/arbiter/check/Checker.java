package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.Watchdog;

/** Tests an engine against the specification. */
public final class Checker {
  private Checker() {}

  /** Runs every check, and passes each finding on as it is made. */
  public static List<Finding> check(
      Connector connector, CheckTimeouts timeouts, Consumer<Finding> progress) {
    return run(checks(), connector, timeouts, progress);
  }

  /** Runs every check, with a game on a tournament's clock as the last of the required checks. */
  public static List<Finding> check(
      Connector connector,
      CheckTimeouts timeouts,
      TimeControl control,
      Duration maxMove,
      Consumer<Finding> progress) {
    List<Check> checks = checks();
    checks.add(
        (int) checks.stream().filter(Check::required).count(),
        GameClockChecks.tournamentClock(control, new Timing(timeouts.margin(), maxMove)));
    return run(checks, connector, timeouts, progress);
  }

  static List<Finding> run(
      List<Check> checks, Connector connector, CheckTimeouts timeouts, Consumer<Finding> progress) {
    return run(checks, connector, timeouts, EngineTreatment.PLAIN, progress);
  }

  static List<Finding> run(
      List<Check> checks,
      Connector connector,
      CheckTimeouts timeouts,
      EngineTreatment treatment,
      Consumer<Finding> progress) {
    List<Finding> findings = new ArrayList<>();
    try (Watchdog watchdog = Watchdog.start()) {
      EngineUnderTest session = new EngineUnderTest(connector, watchdog, timeouts, treatment);
      for (Check check : checks) {
        boolean startable = findings.isEmpty() || findings.get(0).status() == Finding.Status.PASS;
        Finding finding = startable ? check.run(session) : check.withStatus(Finding.Status.SKIP);
        findings.add(finding);
        progress.accept(finding);
      }
      session.killEngine();
    }
    return findings;
  }

  public static boolean passed(List<Finding> findings) {
    return findings.stream().noneMatch(finding -> finding.status() == Finding.Status.FAIL);
  }

  /** Returns the checks, those that are required first. */
  public static List<Check> checks() {
    return checks(RuleChecks.QUICK_GO);
  }

  /** Returns the checks, which test the rules with the given {@code go}. */
  public static List<Check> checks(String go) {
    List<Check> checks = new ArrayList<>(List.of(MessageChecks.HANDSHAKE, MessageChecks.ISREADY));
    checks.addAll(RuleChecks.all(go));
    checks.addAll(ClockChecks.all());
    checks.addAll(MessageChecks.others());
    checks.sort((first, second) -> Boolean.compare(second.required(), first.required()));
    return checks;
  }
}
