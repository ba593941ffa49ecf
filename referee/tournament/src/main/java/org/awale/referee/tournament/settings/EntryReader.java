package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.source.BuiltinSource;
import org.awale.referee.tournament.source.CommandSource;
import org.awale.referee.tournament.source.EngineSource;

/** Reads the {@code engines} of one file. */
final class EntryReader {
  /**
   * A kind of entry.
   *
   * @param keys the one that makes an entry of this kind, and then those that only go with it
   * @param usualName names an entry that gives no name
   */
  private record Kind(
      List<String> keys, Function<JsonValue, String> usualName, SourceReader source) {
    String key() {
      return keys.get(0);
    }
  }

  /** Relative paths start from the base folder. */
  private interface SourceReader {
    EngineSource read(String name, JsonValue entry, Path base);
  }

  private final List<Kind> kinds =
      List.of(
          new Kind(
              List.of("builtin"),
              entry -> builtin(entry, Path.of("")).label(),
              (name, entry, base) -> builtin(entry, base)),
          new Kind(
              List.of("command", "dir", Keys.PROTOCOL.name()),
              EntryReader::commandName,
              EntryReader::command),
          server(TcpEntries.TCP),
          server(TcpEntries.WEBSOCKET),
          new Kind(
              DialInEntries.KEYS,
              entry -> {
                throw entry.refusal("an entry that dials in needs a \"name\".");
              },
              new DialInEntries()::read));

  private EntryReader() {}

  static List<EntryConfig> readAll(JsonValue engines, Specification settings) {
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
    Kind kind = kindOf(entry.withKeys(keysOf(kinds)));
    for (String key : entry.members().keySet()) {
      if (entry.get(key).isPresent() && !keysOf(List.of(kind)).contains(key)) {
        throw entry.refusal("\"" + key + "\" does not go with \"" + kind.key() + "\". Remove it.");
      }
    }
    String name =
        entry
            .get("name")
            .map(value -> value.text(StoredEntry::checkedName))
            .orElseGet(() -> kind.usualName().apply(entry));
    EngineSource source = kind.source().read(name, entry, settings.folder());
    Specification own = settings.ofPart(entry);
    own.find(Keys.TIME_CONTROL)
        .ifPresent(time -> entry.placed(() -> EntryConfig.checkedOwnTime(source, time)));
    return EntryConfig.of(name, source, settings, own);
  }

  private Kind kindOf(JsonValue entry) {
    List<Kind> named = kinds.stream().filter(kind -> entry.get(kind.key()).isPresent()).toList();
    if (named.size() != 1) {
      String keys =
          kinds.stream().map(kind -> '"' + kind.key() + '"').collect(Collectors.joining(", "));
      throw entry.refusal("an entry needs exactly one of " + keys + ".");
    }
    return named.get(0);
  }

  private static Kind server(String key) {
    return new Kind(
        TcpEntries.keys(key),
        entry -> TcpEntries.usualName(TcpEntries.server(entry)),
        (name, entry, base) -> TcpEntries.read(entry, base));
  }

  private static BuiltinSource builtin(JsonValue entry, Path base) {
    return entry.require("builtin").text(name -> BuiltinSource.named(name, base));
  }

  private static String commandName(JsonValue entry) {
    return EngineArgument.commandName(
        entry.require("command").command().stream()
            .map(ShellWords::quote)
            .collect(Collectors.joining(" ")));
  }

  private static EngineSource command(String name, JsonValue entry, Path base) {
    JsonValue command = entry.require("command");
    List<String> words = command.command();
    Path dir = entry.get("dir").map(value -> value.path(base)).orElse(base);
    return command.placed(() -> new CommandSource(name, words, dir));
  }

  private static List<String> keysOf(List<Kind> kinds) {
    Stream<String> own = kinds.stream().flatMap(kind -> kind.keys().stream());
    return Stream.of(Stream.of("name"), Keys.OF_ENTRY.stream().map(Key::name), own)
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }
}
