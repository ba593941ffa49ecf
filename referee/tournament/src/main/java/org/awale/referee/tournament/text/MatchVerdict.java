package org.awale.referee.tournament.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.schedule.SprtProgress;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;

/** The one plain sentence with which a match of two ends. */
record MatchVerdict(String first, String second) {
  /** Fewer pairs say too little of their own scatter, so that a sweep would look certain. */
  private static final int FEWEST_PAIRS = 5;

  /** A lead that needs more games than these is no reason to play on. */
  private static final int MOST_GAMES_TO_ADVISE = 20_000;

  static String of(Standings standings) {
    List<Standing> rows = standings.inOrderOfEntry();
    if (rows.size() != 2 || standings.totals().pairs().pairs() == 0) {
      return "";
    }
    MatchVerdict verdict =
        new MatchVerdict(Text.printable(rows.get(0).name()), Text.printable(rows.get(1).name()));
    SprtProgress.State test = standings.sprt();
    String finding;
    if (test != null) {
      finding = verdict.ofTest(test);
    } else if (2L * standings.totals().duplicates() >= standings.games()) {
      finding = verdict.cannotTell("too many of them repeat earlier ones, so use more openings");
    } else {
      finding = verdict.ofPairs(standings.totals().pairs());
    }
    return finding + forfeits(rows) + ".\n";
  }

  String ofPairs(Pentanomial pairs) {
    if (pairs.pairs() < FEWEST_PAIRS) {
      return tooEarly()
          + ": that takes at least "
          + 2 * (FEWEST_PAIRS - pairs.pairs())
          + " more games";
    }
    Comparison comparison = new Comparison(first, second, pairs.los());
    if (comparison.isSure()) {
      return comparison.finding(false) + ": the " + comparison.odds();
    }
    double games = 2 * pairs.morePairsToBeSure();
    if (games > MOST_GAMES_TO_ADVISE && !comparison.isLikely()) {
      return comparison.finding(false)
          + ": a gap of up to "
          + Math.round(Math.abs(pairs.elo()) + pairs.eloMargin())
          + " Elo could hide in them, and "
          + about(6.0 * pairs.pairs())
          + " would halve that";
    }
    return comparison.finding(true)
        + ": the "
        + comparison.odds()
        + ", and at this score it takes "
        + about(games)
        + " to be sure";
  }

  /** An accepted hypothesis rules out the other one, and says nothing of what lies between. */
  String ofTest(SprtProgress.State state) {
    Sprt test = state.sprt();
    return switch (state.decision()) {
      case ACCEPT_H1 -> beyond(test.elo0(), "better", "worse", test) + errs(test.alpha());
      case ACCEPT_H0 -> beyond(-test.elo1(), "worse", "better", test) + errs(test.beta());
      case CONTINUE -> undecided(state);
    };
  }

  private String beyond(double elo, String direction, String opposite, Sprt test) {
    String gap =
        Figures.points(Math.abs(elo)) + (test.model() == Sprt.Model.LOGISTIC ? " Elo" : " nElo");
    return elo < 0
        ? first + " is not " + opposite + " than " + second + " by " + gap + " or more"
        : first + " is " + direction + " than " + second + (elo > 0 ? " by more than " + gap : "");
  }

  private static String errs(double rate) {
    return ": the test says so wrongly at most about "
        + Figures.points(100 * rate)
        + " times in 100";
  }

  private String undecided(SprtProgress.State state) {
    if (state.repeating()) {
      return cannotTell("too many of them repeat earlier ones, so use more openings");
    }
    if (state.tooManyForfeits() || state.stalled()) {
      return cannotTell("forfeits would decide it");
    }
    double bound = state.llr() >= 0 ? state.sprt().upperBound() : state.sprt().lowerBound();
    double games = 2 * state.pairs().pairs() * (bound / state.llr() - 1);
    return "The test has not decided between "
        + first
        + " and "
        + second
        + ": "
        + (games > 0 && Double.isFinite(games)
            ? "at this pace it takes " + about(games)
            : "it needs more games");
  }

  private String tooEarly() {
    return new Comparison(first, second, 0.5).finding(true);
  }

  private String cannotTell(String reason) {
    return "The games cannot tell whether " + first + " is better than " + second + ": " + reason;
  }

  private static String forfeits(List<Standing> rows) {
    List<String> lost = new ArrayList<>();
    for (Standing row : rows) {
      int games = row.conduct().forfeits().values().stream().mapToInt(Integer::intValue).sum();
      if (games > 0) {
        lost.add(
            Text.printable(row.name())
                + " forfeited "
                + games
                + " of "
                + Text.count(row.results().games(), "game"));
      }
    }
    return lost.isEmpty() ? "" : "; but " + String.join(" and ", lost) + ", so mend that first";
  }

  /** Rounds up to whole pairs, and then to two digits. */
  private static String about(double games) {
    long rounded =
        BigDecimal.valueOf(2 * Math.max(1, Math.ceil(games / 2)))
            .round(new MathContext(2, RoundingMode.UP))
            .longValue();
    return String.format(Locale.ROOT, "about %,d more games", rounded);
  }
}
