package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.RuleOptions;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;

/**
 * Finds out, before any game, whether an engine that cannot be told some house rules can play by
 * them all the same. It may have them built in.
 */
public final class RulesTrial {
  /**
   * What came of a rule that an engine cannot be told.
   *
   * @param breach how the engine broke the rule, if it did
   */
  public record Untold(HouseRule rule, Optional<Cause> breach) {}

  private final Rules rules;
  private final Map<String, Map<HouseRule, Check>> checksByGo = new ConcurrentHashMap<>();

  public RulesTrial(Rules rules) {
    this.rules = rules;
  }

  /** Tells whether the rules could cost an engine that knows only the usual ones a forfeit. */
  public boolean isNeeded() {
    return !RuleOptions.haveUsualMoves(rules) || !rules.start().equals(Position.STARTPOS);
  }

  /** Returns nothing for an engine that does not start, which its games will show. */
  public List<Untold> run(EngineSpec engine, TimeControl control, int slot, Watchdog watchdog) {
    EngineUnderTest session =
        new EngineUnderTest(
            (first, limit) -> engine.connector().open(slot, limit),
            watchdog,
            CheckTimeouts.of(engine.startup(), Duration.ZERO),
            new EngineTreatment(rules, Protocol.UCI, engine.options(), false, false));
    try {
      session.engine();
      session.enableIsready();
      RuleOptions options = RuleOptions.of(session.identity(), rules);
      List<Untold> untold = new ArrayList<>();
      checksByGo
          .computeIfAbsent(FitnessToPlay.quickGo(control), this::checks)
          .forEach(
              (rule, check) -> {
                if (!options.tells(rule)) {
                  untold.add(
                      new Untold(
                          rule,
                          Optional.ofNullable(check.run(session).cause())
                              .filter(cause -> breaks(rule, cause))));
                }
              });
      return untold;
    } catch (EngineFailure noStart) {
      return List.of();
    } finally {
      session.killEngine();
    }
  }

  private Map<HouseRule, Check> checks(String go) {
    Map<HouseRule, Check> checks = new EnumMap<>(HouseRule.class);
    if (!rules.start().equals(Position.STARTPOS)) {
      checks.put(HouseRule.SEEDS_PER_PIT, RuleChecks.allSeeds(go, rules));
    }
    if (!RuleOptions.haveUsualMoves(rules)) {
      checks.put(HouseRule.GRAND_SLAM, RuleChecks.forbiddenSlams(go, rules));
    }
    return checks;
  }

  /** An engine that is slow, or has some other fault, has not shown that it lacks the rule. */
  private static boolean breaks(HouseRule rule, Cause cause) {
    if (rule == HouseRule.SEEDS_PER_PIT) {
      return cause.kind().fault() == Fault.ILLEGAL_MOVE || cause.kind().fault() == Fault.CRASH;
    }
    return cause.isForbiddenGrandSlam();
  }
}
