package org.awale.referee.tournament.standings;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.player.OptionWarning;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.StoredEntry;

/** The running totals of one entry. */
final class EntryTally {
  /** An engine may put a seed or a date in its name, and so give another in each game. */
  private static final int MOST_ID_NAMES = 3;

  final int index;
  final StoredEntry entry;
  final String name;
  private final Map<Termination, Integer> forfeits = new EnumMap<>(Termination.class);
  private final TreeSet<String> idNames = new TreeSet<>();
  private final TreeMap<String, OptionWarning> warnings = new TreeMap<>();
  Results results = Results.NONE;
  private TimeUse time = TimeUse.NONE;
  private int adjudicated;
  private SideSplit sides = SideSplit.NONE;

  EntryTally(int index, StoredEntry entry, String name) {
    this.index = index;
    this.entry = entry;
    this.name = name;
  }

  Standing.Conduct conduct() {
    return new Standing.Conduct(
        String.join("; ", idNames),
        new EnumMap<>(forfeits),
        adjudicated,
        time,
        List.copyOf(warnings.values()),
        sides);
  }

  void add(GameRecord game, Side side, int halfPoints) {
    results = results.plus(halfPoints);
    sides = sides.plus(side, halfPoints);
    time = time.plus(game, side);
    adjudicated += game.outcome().termination() == Termination.ADJUDICATION ? 1 : 0;
    for (Evidence evidence : game.evidence()) {
      if (evidence.side() == side) {
        forfeits.merge(evidence.termination(), 1, Integer::sum);
      }
    }
    // One for each option, and the same one in whatever order the games come.
    for (OptionWarning warning : game.warnings().of(side)) {
      warnings.merge(
          warning.option(),
          warning,
          BinaryOperator.minBy(Comparator.comparing(OptionWarning::text)));
    }
    String idName = game.idNames().of(side);
    if (!idName.isEmpty() && idNames.add(idName) && idNames.size() > MOST_ID_NAMES) {
      idNames.pollLast();
    }
  }
}
