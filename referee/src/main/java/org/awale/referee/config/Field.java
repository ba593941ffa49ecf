package org.awale.referee.config;

import java.util.List;
import java.util.Set;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Spelling;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.StoredEntry;

/**
 * Who plays, and how they are kept apart.
 *
 * @param candidates the names of those that a gauntlet tests; if there is none, the first entry is
 */
public record Field(List<EntryConfig> entries, List<String> candidates, Isolation isolation) {

  /** Returns what is stored of each entry if it is new. It reads the engines' files. */
  public List<StoredEntry> describe(boolean isGauntlet) {
    Set<String> tested =
        !isGauntlet
            ? Set.of()
            : Set.copyOf(candidates.isEmpty() ? List.of(entries.get(0).name()) : candidates);
    List<String> names = entries.stream().map(EntryConfig::name).toList();
    for (String name : candidates) {
      if (!names.contains(name)) {
        throw new InputException(
            "\"candidates\" names no entry: "
                + Text.quoted(name)
                + ". "
                + Spelling.suggestion(name, names));
      }
    }
    return entries.stream().map(entry -> entry.describe(tested.contains(entry.name()))).toList();
  }
}
