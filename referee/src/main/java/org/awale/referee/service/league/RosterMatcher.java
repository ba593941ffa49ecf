package org.awale.referee.service.league;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.awale.referee.course.AliasWords;
import org.awale.referee.course.ClassList.Enrolled;
import org.awale.referee.tournament.league.LeagueEntry;

/** Finds the stored entry of each student or team on a roster, which a teacher edits all term. */
final class RosterMatcher {
  private RosterMatcher() {}

  /**
   * Returns every student's entry as the roster has it now: the stored ones first, then the new.
   */
  static List<LeagueEntry> match(
      Collection<LeagueEntry> entries, List<Enrolled> roster, Supplier<String> newIds) {
    List<LeagueEntry> stored = entries.stream().filter(entry -> !entry.rung()).toList();
    Map<String, Enrolled> rows = new LinkedHashMap<>();
    List<Enrolled> left = new ArrayList<>(roster);
    for (String kind : List.of("team ", "id ", "site", "email ")) {
      pair(
          stored,
          left,
          rows,
          row -> row.ids().stream().filter(id -> id.startsWith(kind)).toList(),
          /* checked= */ kind.equals("email "));
    }
    pair(stored, left, rows, Enrolled::nameKeys, /* checked= */ true);
    List<LeagueEntry> all = new ArrayList<>(stored);
    for (Enrolled row : left) {
      all.add(LeagueEntry.of(newIds.get(), false));
      rows.put(all.get(all.size() - 1).id(), row);
    }
    Set<String> taken =
        entries.stream()
            .filter(LeagueEntry::rung)
            .map(LeagueEntry::alias)
            .collect(Collectors.toCollection(HashSet::new));
    return all.stream()
        .map(entry -> enrolled(entry, Optional.ofNullable(rows.get(entry.id())), taken))
        .toList();
  }

  /**
   * Pairs off those with a key that only one entry and one row have.
   *
   * @param checked whether the key is too weak to overrule two different student numbers
   */
  private static void pair(
      List<LeagueEntry> stored,
      List<Enrolled> left,
      Map<String, Enrolled> rows,
      Function<Enrolled, List<String>> key,
      boolean checked) {
    Map<List<String>, List<LeagueEntry>> free =
        stored.stream()
            .filter(entry -> !rows.containsKey(entry.id()))
            .collect(Collectors.groupingBy(entry -> key.apply(asRow(entry))));
    left.stream()
        .collect(Collectors.groupingBy(key))
        .forEach(
            (shared, alike) -> {
              List<LeagueEntry> found = free.getOrDefault(shared, List.of());
              if (!shared.isEmpty()
                  && alike.size() == 1
                  && found.size() == 1
                  && !(checked && alike.get(0).contradicts(asRow(found.get(0))))) {
                rows.put(found.get(0).id(), alike.get(0));
                left.remove(alike.get(0));
              }
            });
  }

  private static LeagueEntry enrolled(
      LeagueEntry entry, Optional<Enrolled> row, Set<String> taken) {
    String alias = row.map(Enrolled::alias).orElse(entry.alias());
    for (int attempt = 0; alias.isEmpty() || !taken.add(alias); attempt++) {
      alias = AliasWords.of("", entry.id(), attempt);
    }
    Enrolled now = row.orElse(asRow(entry));
    return entry
        .enrolledAs(now.name(), alias, now.team(), now.members())
        .withListed(row.isPresent());
  }

  private static Enrolled asRow(LeagueEntry entry) {
    return new Enrolled(entry.name(), entry.team(), entry.alias(), entry.members());
  }
}
