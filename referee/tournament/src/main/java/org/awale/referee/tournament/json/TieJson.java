package org.awale.referee.tournament.json;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.schedule.Tie;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.text.BracketText;
import org.jspecify.annotations.Nullable;

/**
 * A pairing of a Swiss or a knockout, in {@code results.json} and on the pages.
 *
 * @param second the second entry, which a bye lacks
 * @param seeds those of its one or two entries
 * @param points the points of the first and of the second entry
 */
public record TieJson(
    int stage,
    String stageName,
    @Nullable String first,
    @Nullable String second,
    List<Integer> seeds,
    List<Double> points,
    @Nullable String winner,
    String verdict,
    boolean overruled) {

  public static List<TieJson> all(Standings standings) {
    Map<String, Integer> seeds = BracketText.seeds(standings.contest());
    return standings.ties().stream()
        .filter(tie -> !tie.pairing().entries().isEmpty())
        .map(tie -> of(standings.contest(), tie, seeds))
        .toList();
  }

  private static TieJson of(Contest contest, Tie tie, Map<String, Integer> seeds) {
    List<String> names = tie.pairing().entries().stream().map(contest::name).toList();
    return new TieJson(
        tie.pairing().stage(),
        BracketText.stageName(contest, tie.pairing().stage()),
        names.get(0),
        names.size() == 2 ? names.get(1) : null,
        tie.pairing().entries().stream().map(seeds::get).toList(),
        List.of(tie.firstHalfPoints() / 2.0, tie.secondHalfPoints() / 2.0),
        Optional.ofNullable(tie.winner()).map(contest::name).orElse(null),
        tie.verdict().label(),
        tie.overruled());
  }
}
