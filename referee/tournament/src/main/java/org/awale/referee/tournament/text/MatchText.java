package org.awale.referee.tournament.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.schedule.SprtProgress;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;

/** The statistics of a match of two, and the verdict of its sequential test. */
public final class MatchText {
  private MatchText() {}

  static String of(Standings standings) {
    SprtProgress.State sprt = standings.sprt();
    String verdict = MatchVerdict.of(standings);
    return pairs(standings)
        + (sprt == null ? "" : test(sprt, standings))
        + (verdict.isEmpty() ? "" : "\n" + verdict);
  }

  private static String pairs(Standings standings) {
    Pentanomial pairs = standings.totals().pairs();
    if (pairs.pairs() == 0) {
      return "";
    }
    List<String> names = standings.inOrderOfEntry().stream().map(Standing::name).toList();
    return String.format(
        Locale.ROOT,
        """
        %s against %s: Elo %+.1f +/- %.1f, LOS %s
        Pairs, from two losses to two wins: %s
        Score %s, nElo %+.1f +/- %.1f
        That Elo follows from the score alone. The table's ratings also weigh the first move and a prior, so their gap can differ.
        """,
        Text.printable(names.get(0)),
        Text.printable(names.get(1)),
        Figures.rounded(pairs.elo(), 1),
        pairs.eloMargin(),
        Figures.percent(pairs.los()),
        pairs.counts(),
        Figures.percent(pairs.score()),
        Figures.rounded(pairs.normalizedElo(), 1),
        pairs.normalizedEloMargin());
  }

  /** Returns the hypothesis that a test has accepted. */
  public static Optional<String> accepted(SprtProgress.State state) {
    return switch (state.decision()) {
      case ACCEPT_H0 -> Optional.of("H0");
      case ACCEPT_H1 -> Optional.of("H1");
      case CONTINUE -> Optional.empty();
    };
  }

  /** Returns how a test stands, in one line. */
  public static String progress(SprtProgress.State state) {
    Pentanomial pairs = state.pairs();
    return pairs.pairs() == 0
        ? state.summary()
        : String.format(
            Locale.ROOT,
            "%s, score %s, Elo %+.1f +/- %.1f, pairs %s",
            state.summary(),
            Figures.percent(pairs.score()),
            Figures.rounded(pairs.elo(), 1),
            pairs.eloMargin(),
            pairs.counts());
  }

  private static String test(SprtProgress.State state, Standings standings) {
    String verdict =
        accepted(state)
            .map(hypothesis -> hypothesis + " accepted")
            .orElseGet(() -> whyUndecided(state, standings));
    return "SPRT ["
        + Figures.points(state.sprt().elo0())
        + ", "
        + Figures.points(state.sprt().elo1())
        + (state.sprt().model() == Sprt.Model.LOGISTIC ? "] in logistic Elo: " : "]: ")
        + state.summary()
        + " after "
        + Text.count(state.pairs().pairs(), "pair")
        + ": "
        + verdict
        + ".\n";
  }

  private static String whyUndecided(SprtProgress.State state, Standings standings) {
    if (state.repeating()) {
      return "inconclusive, as the engines only repeat their games. Use more openings, or a clock";
    }
    if (state.tooManyForfeits()) {
      return "inconclusive, as a verdict would rest on forfeits. " + whoseForfeits(standings);
    }
    if (state.stalled()) {
      return "inconclusive, as an engine forfeits every game before its first move";
    }
    if (standings.rows().size() < 2) {
      return "inconclusive, as an entry is withdrawn";
    }
    return standings.isComplete()
        ? "inconclusive, as it ran out of games. Raise the rounds to go on"
        : "not decided yet";
  }

  private static String whoseForfeits(Standings standings) {
    StringBuilder text = new StringBuilder();
    for (Standing row : standings.inOrderOfEntry()) {
      if (!row.conduct().forfeits().isEmpty()) {
        text.append(
            row.conduct().forfeits().entrySet().stream()
                .map(kind -> Text.count(kind.getValue(), "game") + " by " + kind.getKey().label())
                .collect(Collectors.joining(" and ", Text.quoted(row.name()) + " lost ", ". ")));
      }
    }
    return text + "Mend the cause, and test again";
  }
}
