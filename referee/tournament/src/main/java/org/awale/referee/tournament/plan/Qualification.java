package org.awale.referee.tournament.plan;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.settings.Seeding;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;

/** The standings of the run that a tournament is seeded from, and who gets a place by them. */
final class Qualification {
  private final Seeding seeding;
  private final Standings standings;
  private final List<Standing> ranked;

  /** Takes the order among those who share a rank, and which of the rungs may get a place. */
  Qualification(
      Seeding seeding,
      Standings standings,
      Comparator<Standing> orderOfEquals,
      Predicate<Standing> admitsRung) {
    this.seeding = seeding;
    this.standings = standings;
    ranked =
        standings.rows().stream()
            .filter(row -> !row.isRung() || admitsRung.test(row))
            .sorted(Comparator.comparingInt(Qualification::place).thenComparing(orderOfEquals))
            .toList();
  }

  /** Returns how many get a place. */
  int places() {
    return Math.min(seeding.top(), ranked.size());
  }

  /** A field stays once it is stored, so nobody may get a place by chance. */
  List<Standing> qualified() {
    if (!standings.isComplete()) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s has %,d of its %,d games, so its standings may still change. Play the rest first.",
              seeding.from(),
              standings.games(),
              standings.scheduled()));
    }
    List<Standing> top = ranked.subList(0, places());
    if (top.size() < ranked.size()) {
      Standing last = top.get(top.size() - 1);
      long upToItsRank = ranked.stream().filter(row -> place(row) <= place(last)).count();
      if (ranked.get(top.size()).rank() == last.rank()) {
        throw new InputException(
            Text.quoted(last.name())
                + " and "
                + Text.quoted(ranked.get(top.size()).name())
                + " share the last place. Set \"top\" to "
                + upToItsRank
                + ", or play more rounds in "
                + seeding.from()
                + " to tell them apart.");
      }
    }
    return top;
  }

  /**
   * Tells whether the standings give a field in its order. Entries that share a rank may come in
   * any.
   */
  boolean gives(List<String> field) {
    Map<String, Integer> places =
        ranked.stream().collect(Collectors.toMap(Standing::id, Qualification::place));
    return field.stream()
        .map(places::get)
        .toList()
        .equals(ranked.stream().limit(places()).map(Qualification::place).toList());
  }

  private static int place(Standing row) {
    return row.rank() == Standing.UNRANKED ? Integer.MAX_VALUE : row.rank();
  }
}
