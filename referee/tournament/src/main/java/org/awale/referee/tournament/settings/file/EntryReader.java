package org.awale.referee.tournament.settings.file;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Key;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentConfig;

/** Reads the {@code engines} of one file. */
public final class EntryReader {
  /** Each file has its own, since a kind may remember the entries that it has read. */
  private final List<EntryKind> kinds =
      List.of(new BuiltinKind(), new CommandKind(), new TcpKind(), new DialInKind());

  private EntryReader() {}

  public static List<EntryConfig> readAll(JsonValue engines, Specification settings) {
    EntryReader reader = new EntryReader();
    List<JsonValue> items = engines.items();
    if (items.size() > TournamentConfig.MOST_ENTRIES) {
      throw engines.refusal("it has " + items.size() + " entries, and the limit is 1,000.");
    }
    Map<String, EntryConfig> entries = new LinkedHashMap<>();
    for (JsonValue item : items) {
      EntryConfig entry = reader.read(item, settings);
      if (entries.put(entry.name(), entry) != null) {
        throw item.refusal(
            "two entries have the name "
                + Text.quoted(entry.name())
                + ". Give each its own \"name\".");
      }
    }
    return List.copyOf(entries.values());
  }

  private EntryConfig read(JsonValue entry, Specification settings) {
    EntryKind kind = kindOf(entry.withKeys(keysOf(kinds)));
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
    return EntryConfig.of(
        name, kind.read(name, entry, settings.folder()), settings, settings.ofPart(entry));
  }

  private EntryKind kindOf(JsonValue entry) {
    List<EntryKind> named =
        kinds.stream().filter(kind -> entry.get(kind.key()).isPresent()).toList();
    if (named.size() != 1) {
      String keys =
          kinds.stream().map(kind -> '"' + kind.key() + '"').collect(Collectors.joining(", "));
      throw entry.refusal("an entry needs exactly one of " + keys + ".");
    }
    return named.get(0);
  }

  private static List<String> keysOf(List<EntryKind> kinds) {
    Stream<String> own =
        kinds.stream()
            .flatMap(kind -> Stream.concat(Stream.of(kind.key()), kind.otherKeys().stream()));
    return Stream.of(Stream.of("name"), Keys.OF_ENTRY.stream().map(Key::name), own)
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }
}
