package org.awale.referee.tournament.plan;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.settings.TournamentConfig;

/** Says, before the first game, what is to be played and about how long it will take. */
public final class TimeEstimate {
  /** A typical game between engines that search. */
  private static final int MOVES_A_SIDE = 60;

  private TimeEstimate() {}

  /** Returns a time roughly, as in "40 s" or "2 h 5 min". */
  public static String inWords(Duration time) {
    if (time.toMinutes() < 2) {
      return Math.max(1, time.toSeconds()) + " s";
    }
    return time.toHours() < 1
        ? time.toMinutes() + " min"
        : time.toHours() + " h " + time.toMinutesPart() + " min";
  }

  /** Names the rules, and spells out each that is not as in the usual game. */
  private static String inWords(Rules rules) {
    return rules.differencesFrom(Rules.DEFAULT).stream()
        .map(rule -> " " + rule.sentence(rules))
        .collect(Collectors.joining("", "Rules: " + rules + ".", ""));
  }

  public static String of(RunPlan run, long scheduled, long left) {
    TournamentConfig tournament = run.tournament();
    long slots = Math.min(left, tournament.concurrency());
    String games =
        (tournament.sprt() == null ? "" : "up to ")
            + (tournament.format().isBracket() ? "at least " : "")
            + Text.count(left, "game")
            + (left == scheduled ? "" : String.format(Locale.ROOT, " left of %,d", scheduled));
    String plan =
        tournament.name()
            + ": "
            + run.entries().size()
            + " entries, "
            + games
            + ", "
            + slots
            + " at once.";
    double secondsAGame = secondsAGame(run);
    String time =
        secondsAGame == 0
            ? " The time depends on the engines; an estimate follows as games end."
            : " Estimated time: "
                + inWords(Duration.ofSeconds(Math.round(secondsAGame * left / slots)))
                + " if every engine uses all its time.";
    return plan + time + "\n" + inWords(run.contest().manifest().rules());
  }

  /**
   * A game has one entry that is measured and one rung, however many there are of each, or else any
   * two entries.
   */
  private static double secondsAGame(RunPlan run) {
    Set<String> measured = run.measured();
    Map<Boolean, Double> means =
        run.entries().entrySet().stream()
            .collect(
                Collectors.partitioningBy(
                    entry -> measured.contains(entry.getKey()),
                    Collectors.averagingDouble(
                        entry ->
                            entry
                                .getValue()
                                .timeControl()
                                .timeLimit()
                                .map(TimeEstimate::seconds)
                                .orElse(0.0))));
    return (measured.isEmpty() ? 2 : 1)
        * means.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** Returns the time that one side has for a typical game. */
  public static double seconds(TimeControl control) {
    if (control instanceof TimeControl.Clocked clock) {
      int periods = clock.periodMoves() == 0 ? 1 : 1 + (MOVES_A_SIDE - 1) / clock.periodMoves();
      return (clock.base().toMillis() * periods + clock.increment().toMillis() * MOVES_A_SIDE)
          / 1e3;
    }
    return control instanceof TimeControl.MoveTime fixed
        ? fixed.time().toMillis() * MOVES_A_SIDE / 1e3
        : 0;
  }
}
