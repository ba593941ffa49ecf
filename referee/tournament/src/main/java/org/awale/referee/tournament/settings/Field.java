package org.awale.referee.tournament.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.source.Isolation;
import org.jspecify.annotations.Nullable;

/**
 * Who plays, and how they are kept apart.
 *
 * @param candidates the names of those that a gauntlet tests, or null for its first entry
 */
public record Field(
    List<EntryConfig> entries, @Nullable List<String> candidates, Isolation isolation) {
  static Field of(Specification settings) {
    List<EntryConfig> entries = new ArrayList<>(settings.get(Keys.ENGINES));
    settings
        .reader()
        .extensions()
        .forEach(extension -> entries.addAll(extension.entries(settings)));
    if (entries.isEmpty() && !settings.has(Keys.ENGINES) && !settings.has(Keys.SEEDING)) {
      throw new InputException("nobody is entered. Add \"engines\", \"submissions\" or both.");
    }
    return new Field(
        List.copyOf(entries),
        settings.find(Keys.CANDIDATES).orElse(null),
        Keys.isolation(settings));
  }

  /** Returns what is stored of each entry if it is new. It reads the engines' files. */
  public List<StoredEntry> describe(boolean hasCandidates) {
    List<String> names = entries.stream().map(EntryConfig::name).toList();
    List<String> tested =
        hasCandidates ? Objects.requireNonNullElse(candidates, names.subList(0, 1)) : List.of();
    for (String name : tested) {
      if (!names.contains(name)) {
        throw new InputException(
            "the tournament file's \"candidates\" names no entry: "
                + Text.quoted(name)
                + ". "
                + Spelling.suggestion(name, names));
      }
    }
    return entries.stream().map(entry -> entry.describe(tested.contains(entry.name()))).toList();
  }
}
