package org.awale.referee.tournament.settings.file;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.TournamentConfig;

/**
 * Reads the {@code engines} of a tournament file.
 *
 * @param base the folder from which relative paths start
 */
record EntryReader(Path base, EntryDefaults defaults) {
  private static final List<String> COMMON_KEYS =
      List.of("name", "options", "timeControl", "marginMs", "restart");

  List<EntryConfig> readAll(JsonValue engines) {
    List<JsonValue> items = engines.items();
    if (items.size() > TournamentConfig.MOST_ENTRIES) {
      throw engines.refusal("it has " + items.size() + " entries, and the limit is 1,000.");
    }
    Map<String, EntryConfig> entries = new LinkedHashMap<>();
    for (JsonValue item : items) {
      EntryConfig entry = read(item);
      if (entries.put(entry.name(), entry) != null) {
        throw item.refusal(
            "two entries have the name "
                + Text.quoted(entry.name())
                + ". Give each its own \"name\".");
      }
    }
    return List.copyOf(entries.values());
  }

  private EntryConfig read(JsonValue entry) {
    EntryKind kind = kindOf(entry.withKeys(keysOf(EntryKinds.ALL)));
    for (String key : entry.members().keySet()) {
      if (entry.get(key).isPresent() && !keysOf(List.of(kind)).contains(key)) {
        throw entry.refusal("\"" + key + "\" does not go with \"" + kind.key() + "\". Remove it.");
      }
    }
    String name =
        entry
            .get("name")
            .map(value -> value.text(StoredEntry::checkedName))
            .orElseGet(() -> kind.defaultName(entry));
    return defaults.entry(name, kind.read(name, entry, base), entry);
  }

  private static EntryKind kindOf(JsonValue entry) {
    List<EntryKind> kinds =
        EntryKinds.ALL.stream().filter(kind -> entry.get(kind.key()).isPresent()).toList();
    if (kinds.size() != 1) {
      String keys =
          EntryKinds.ALL.stream()
              .map(kind -> '"' + kind.key() + '"')
              .collect(Collectors.joining(", "));
      throw entry.refusal("an entry needs exactly one of " + keys + ".");
    }
    return kinds.get(0);
  }

  private static List<String> keysOf(List<EntryKind> kinds) {
    Stream<String> own =
        kinds.stream()
            .flatMap(kind -> Stream.concat(Stream.of(kind.key()), kind.otherKeys().stream()));
    return Stream.concat(COMMON_KEYS.stream(), own).distinct().toList();
  }
}
