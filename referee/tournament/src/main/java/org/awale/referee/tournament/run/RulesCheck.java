package org.awale.referee.tournament.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.awale.referee.arbiter.check.RulesTrial;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.plan.RunPlan;
import org.awale.referee.tournament.play.ActiveEntry;
import org.awale.referee.tournament.source.CommandSource;
import org.awale.referee.tournament.source.RunResources;

/**
 * Says, before the first game, which engines cannot be told house rules that change the moves. Each
 * of those gets a short trial, since it may have the rules built in.
 */
public final class RulesCheck {
  private record Result(String name, RulesTrial.Untold untold) {}

  private final Rules rules;
  private final List<Result> results = new ArrayList<>();

  /** Tries several engines at once, and none under rules whose moves are the usual ones. */
  public RulesCheck(Rules rules, List<ActiveEntry> entries, int concurrency) {
    this.rules = rules;
    RulesTrial trial = new RulesTrial(rules);
    List<ActiveEntry> tried =
        entries.stream()
            .filter(entry -> !entry.spec().builtin() && entry.spec().protocol() == Protocol.UCI)
            .toList();
    if (trial.isNeeded() && !tried.isEmpty()) {
      tryAll(trial, tried, concurrency);
    }
  }

  /**
   * Refuses a run in which a command breaks the rules. Nothing is stored yet, so its organizer is
   * free to change either.
   */
  static void ofCommands(RunPlan plan, RunResources resources, Notices notices) {
    Rules rules = plan.tournament().conditions().rules();
    List<ActiveEntry> commands = new ArrayList<>();
    plan.entries()
        .forEach(
            (id, entry) -> {
              if (entry.source() instanceof CommandSource source) {
                commands.add(
                    BuildPhase.active(
                        plan, id, entry, source.connector(resources), plan.tournament().startup()));
              }
            });
    new RulesCheck(rules, commands, plan.tournament().concurrency()).require(notices::say);
  }

  /** Only warns of the other entries: one student or one remote entrant must not stop the rest. */
  static void ofOthers(RunPlan plan, List<ActiveEntry> field, Notices notices) {
    List<ActiveEntry> others =
        field.stream()
            .filter(
                entry ->
                    !(Objects.requireNonNull(plan.entries().get(entry.id())).source()
                        instanceof CommandSource))
            .toList();
    RulesCheck check =
        new RulesCheck(
            plan.tournament().conditions().rules(), others, plan.tournament().concurrency());
    check.breaches().forEach(breach -> notices.warn(breach + " It will forfeit games."));
    check.fixes().forEach(notices::say);
    check.unproven().ifPresent(notices::say);
  }

  /** Refuses engines that broke the rules, and names those that may yet. */
  public void require(Consumer<String> notices) {
    if (!breaches().isEmpty()) {
      throw new InputException(
          String.join(" ", breaches())
              + " "
              + String.join(" ", fixes())
              + " Or leave the engine out, or choose other rules.");
    }
    unproven().ifPresent(notices);
  }

  private List<String> breaches() {
    return results.stream()
        .flatMap(
            result ->
                result.untold.breach().stream()
                    .map(
                        cause ->
                            "%s offers no option that sets %s, and broke that rule in a trial. %s"
                                .formatted(
                                    Text.quoted(result.name),
                                    inWords(result.untold.rule()),
                                    cause)))
        .toList();
  }

  private List<String> fixes() {
    return results.stream()
        .filter(result -> result.untold.breach().isPresent())
        .map(result -> result.untold.rule())
        .distinct()
        .map(
            rule ->
                "%s An engine must have that built in, or offer the option %s (protocol-spec.md, section 2.10)."
                    .formatted(rule.sentence(rules), rule.option()))
        .toList();
  }

  /** Another number of seeds changes no move, so passing that trial is not worth a word. */
  private Optional<String> unproven() {
    List<String> names =
        results.stream()
            .filter(
                result ->
                    result.untold.rule() == HouseRule.GRAND_SLAM
                        && result.untold.breach().isEmpty())
            .map(result -> Text.quoted(result.name))
            .toList();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "No option sets %s in %s. A trial showed no forbidden move, so the rule may be built in; such a move would forfeit its game."
                .formatted(inWords(HouseRule.GRAND_SLAM), String.join(", ", names)));
  }

  private String inWords(HouseRule rule) {
    return rule.key() + "=" + rule.valueIn(rules);
  }

  private void tryAll(RulesTrial trial, List<ActiveEntry> entries, int concurrency) {
    AtomicInteger slots = new AtomicInteger();
    ThreadLocal<Integer> slot = ThreadLocal.withInitial(slots::getAndIncrement);
    ExecutorService pool = Executors.newFixedThreadPool(concurrency);
    try (Watchdog watchdog = Watchdog.start()) {
      List<CompletableFuture<List<RulesTrial.Untold>>> trials =
          entries.stream()
              .map(
                  entry ->
                      CompletableFuture.supplyAsync(
                          () -> trial.run(entry.spec(), entry.timeControl(), slot.get(), watchdog),
                          pool))
              .toList();
      for (int i = 0; i < entries.size(); i++) {
        for (RulesTrial.Untold untold : trials.get(i).join()) {
          results.add(new Result(entries.get(i).name(), untold));
        }
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    } finally {
      pool.shutdownNow();
    }
  }
}
