package org.awale.referee.tournament.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.results.EntryNames;
import org.awale.referee.tournament.settings.Field;
import org.awale.referee.tournament.settings.TournamentConfig;

/**
 * Follows the rulings on a gauntlet's candidates. Its file may give one under another of its names,
 * or have dropped a withdrawn one.
 */
final class StoredCandidates {
  private StoredCandidates() {}

  static TournamentConfig apply(TournamentConfig tournament, Contest stored, Phases phases) {
    if (stored.rulings().isEmpty()
        || !tournament.format().hasCandidates()
        || tournament.entries().isEmpty()) {
      return tournament;
    }
    Field field = tournament.field();
    Map<String, String> ids =
        EntryMatcher.ofFile(
            stored, Contest.of(stored.manifest().withEntries(field.describe(false))), phases);
    Map<String, String> namesInFile = new HashMap<>();
    field.entries().forEach(entry -> namesInFile.put(ids.get(entry.id()), entry.name()));
    List<String> given = field.candidates();
    if (given == null) {
      boolean firstIsOpponent =
          stored.manifest().entries().stream()
              .anyMatch(
                  entry ->
                      !entry.candidate()
                          && entry.id().equals(ids.get(field.entries().get(0).id())));
      return firstIsOpponent && stored.activeEntries().stream().noneMatch(StoredEntry::candidate)
          ? tournament.withField(new Field(field.entries(), List.of(), field.isolation()))
          : tournament;
    }
    List<String> names = new ArrayList<>();
    for (String name : given) {
      Optional<String> id =
          namesInFile.containsValue(name) ? Optional.empty() : EntryNames.find(stored, name);
      if (id.filter(stored::isWithdrawn).isEmpty()) {
        names.add(id.map(namesInFile::get).orElse(name));
      }
    }
    return tournament.withField(new Field(field.entries(), names, field.isolation()));
  }
}
