package org.awale.referee.report;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.awale.referee.match.Evidence;
import org.awale.referee.match.GameRecord;
import org.awale.referee.match.Termination;
import org.awale.referee.rules.Side;
import org.awale.referee.tournament.StoredEntry;

/** The running totals of one entry. */
final class EntryTally {
  final StoredEntry entrant;
  final Map<String, Results> against = new HashMap<>();
  final Map<Termination, Integer> forfeits = new EnumMap<>(Termination.class);
  Results results = Results.NONE;
  TimeUse time = TimeUse.NONE;

  EntryTally(StoredEntry entrant) {
    this.entrant = entrant;
  }

  void add(GameRecord game, Side side) {
    int halfPoints = game.outcome().winner().halfPoints(side);
    String opponent = game.key().name(side.opponent());
    results = results.plus(halfPoints);
    against.put(opponent, against(opponent).plus(halfPoints));
    time = time.plus(game, side);
    for (Evidence evidence : game.evidence()) {
      if (evidence.side() == side) {
        forfeits.merge(evidence.termination(), 1, Integer::sum);
      }
    }
  }

  String name() {
    return entrant.name();
  }

  Results against(String opponent) {
    return against.getOrDefault(opponent, Results.NONE);
  }
}
