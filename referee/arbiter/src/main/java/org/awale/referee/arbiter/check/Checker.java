package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.BotTime;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Rules;
import org.jspecify.annotations.Nullable;

/** Tests an engine against the specification. */
public final class Checker {
  /** An engine that fails one of these would fail all the rest for the same cause. */
  private static final Set<String> BASIC = Set.of("south", "north");

  private Checker() {}

  /** Runs every check, and passes each finding on as it is made. */
  public static List<Finding> check(
      Connector connector, CheckTimeouts timeouts, Consumer<Finding> progress) {
    return check(connector, timeouts, EngineTreatment.PLAIN, null, timeouts.move(), progress);
  }

  /**
   * Runs every check for an engine's rules and protocol.
   *
   * @param control a tournament's clock, on which a game is the last of the required checks
   */
  public static List<Finding> check(
      Connector connector,
      CheckTimeouts timeouts,
      EngineTreatment treatment,
      @Nullable TimeControl control,
      Duration maxMove,
      Consumer<Finding> progress) {
    Timing timing = new Timing(timeouts.margin(), maxMove);
    List<Check> checks;
    if (treatment.protocol() == Protocol.CODINGAME) {
      checks = BotChecks.all(control == null ? BotTime.USUAL : control, timing);
    } else {
      checks = checks(RuleChecks.QUICK_GO, treatment.rules());
      if (control != null) {
        checks.add(
            (int) checks.stream().filter(Check::required).count(),
            GameClockChecks.tournamentClock(control, timing));
      }
    }
    Repeats repeats = new Repeats();
    List<Finding> findings = new ArrayList<>();
    var unused =
        run(
            checks,
            connector,
            timeouts,
            treatment,
            found -> {
              Finding finding = repeats.once(found);
              findings.add(finding);
              progress.accept(finding);
            });
    return findings;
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
        if (treatment.harnessed() && !check.required() && !TacticChecks.has(check)) {
          // Only the harness could mend what these find.
          continue;
        }
        Finding finding =
            isWorthRunning(check, findings)
                ? check.run(session)
                : check.withStatus(Finding.Status.SKIP);
        finding = treatment.harnessed() ? finding.underHarness() : finding;
        findings.add(finding);
        progress.accept(finding);
      }
      session.killEngine();
    }
    return findings;
  }

  private static boolean isWorthRunning(Check check, List<Finding> earlier) {
    if (!earlier.isEmpty() && earlier.get(0).status() != Finding.Status.PASS) {
      return false;
    }
    if (TacticChecks.has(check)) {
      return passed(earlier) && earlier.stream().noneMatch(TacticChecks::hasWarned);
    }
    return passed(earlier.stream().filter(finding -> BASIC.contains(finding.id())).toList());
  }

  public static boolean passed(List<Finding> findings) {
    return findings.stream().noneMatch(finding -> finding.status() == Finding.Status.FAIL);
  }

  /** Returns the checks of the usual rules, those that are required first. */
  public static List<Check> checks() {
    return checks(RuleChecks.QUICK_GO, Rules.DEFAULT);
  }

  /** Returns the checks, which test the rules with the given {@code go}. */
  static List<Check> checks(String go, Rules rules) {
    List<Check> checks = new ArrayList<>(List.of(MessageChecks.HANDSHAKE, MessageChecks.ISREADY));
    checks.addAll(RuleChecks.all(go, rules));
    checks.addAll(ClockChecks.all());
    checks.addAll(TacticChecks.all(go, rules));
    checks.addAll(MessageChecks.others());
    checks.sort((first, second) -> Boolean.compare(second.required(), first.required()));
    return checks;
  }
}
