package org.awale.referee.tournament.json;

import java.util.List;
import org.awale.referee.stats.Pentanomial;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.output.Flattened;
import org.awale.referee.tournament.schedule.SprtProgress;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.text.MatchText;
import org.jspecify.annotations.Nullable;

/**
 * A sequential test on the pages. Each point of its curve is a number of pairs and the LLR then.
 */
public record SprtJson(
    @Flattened Terms terms,
    double lower,
    double upper,
    double llr,
    @Nullable String accepted,
    List<List<Number>> curve,
    long pairs,
    @Nullable RatingJson difference) {

  /** What is tested, here and in {@code results.json}. */
  public record Terms(double elo0, double elo1, String model, String tested, String baseline) {
    public static Terms of(Sprt sprt, Contest contest) {
      List<String> ids = contest.manifest().ids();
      return new Terms(
          sprt.elo0(),
          sprt.elo1(),
          sprt.model().label(),
          contest.name(ids.get(0)),
          contest.name(ids.get(1)));
    }
  }

  static @Nullable SprtJson of(Standings standings) {
    SprtProgress.State state = standings.sprt();
    if (state == null) {
      return null;
    }
    Pentanomial pairs = state.pairs();
    boolean measured =
        pairs.pairs() > 0 && Double.isFinite(pairs.elo()) && Double.isFinite(pairs.eloMargin());
    return new SprtJson(
        Terms.of(state.sprt(), standings.contest()),
        state.sprt().lowerBound(),
        state.sprt().upperBound(),
        state.llr(),
        MatchText.accepted(state).orElse(null),
        state.curve().stream().map(point -> List.<Number>of(point.pairs(), point.llr())).toList(),
        pairs.pairs(),
        measured ? new RatingJson(pairs.elo(), pairs.eloMargin()) : null);
  }
}
