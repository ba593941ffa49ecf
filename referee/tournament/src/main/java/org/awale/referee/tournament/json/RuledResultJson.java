package org.awale.referee.tournament.json;

import java.util.Comparator;
import java.util.List;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.standings.RuledResult;
import org.awale.referee.tournament.standings.Standings;

/** A {@link RuledResult}, from which a page tells which rulings have changed a filtered list. */
public record RuledResultJson(
    String south,
    String north,
    String status,
    String playedWinner,
    String winner,
    List<GameJson.Fault> faults,
    List<Integer> rulings) {

  /** Returns them in an order that does not depend on that of the games. */
  static List<RuledResultJson> all(Standings standings) {
    return standings.totals().ruledResults().stream()
        .map(result -> of(standings.contest(), result))
        .sorted(
            Comparator.comparing(RuledResultJson::south)
                .thenComparing(RuledResultJson::north)
                .thenComparing(RuledResultJson::toString))
        .toList();
  }

  private static RuledResultJson of(Contest contest, RuledResult result) {
    return new RuledResultJson(
        result.south(),
        result.north(),
        result.status().label(),
        result.playedWinner().label(),
        result.winner().label(),
        result.faults().stream()
            .map(fault -> GameJson.Fault.of(fault.side(), fault.termination()))
            .toList(),
        RulingJson.numbers(contest, result.rulings()));
  }
}
