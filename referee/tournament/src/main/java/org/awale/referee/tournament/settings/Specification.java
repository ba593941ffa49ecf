package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * The value of each {@link Key}. A file fills it first, then our flags, then those of fastchess,
 * and {@link TournamentConfig#of} makes a tournament of it. A value of the file is read when it is
 * first asked for, so keys may depend on each other in any order.
 */
public final class Specification {
  private final SettingsReader reader;
  private final @Nullable Path file;
  private final JsonValue json;
  private final Map<String, Object> values = new HashMap<>();

  Specification(SettingsReader reader, @Nullable Path file, JsonValue json) {
    this.reader = reader;
    this.file = file;
    this.json = json;
  }

  /** Returns the settings that an object in the file, such as an entry, has for itself. */
  public Specification ofPart(JsonValue object) {
    return new Specification(reader, file, object);
  }

  public SettingsReader reader() {
    return reader;
  }

  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** Returns the folder from which relative paths start. */
  public Path folder() {
    return file == null ? Path.of("") : Objects.requireNonNull(file.toAbsolutePath().getParent());
  }

  /** Returns a key's value as the file has it. */
  public Optional<JsonValue> written(Key<?> key) {
    return json.get(key.name());
  }

  public boolean has(Key<?> key) {
    return values.containsKey(key.name()) || written(key).isPresent();
  }

  /** Returns the value that was given, or else the key's default. */
  public <T> T get(Key<T> key) {
    return find(key).orElseGet(() -> key.usual().apply(this));
  }

  /** Returns the value that was given. */
  @SuppressWarnings("unchecked") // Only set() stores a value, and it has the key's type.
  public <T> Optional<T> find(Key<T> key) {
    if (!values.containsKey(key.name())) {
      written(key).ifPresent(value -> set(key, key.reader().apply(value, this)));
    }
    return Optional.ofNullable((T) values.get(key.name()));
  }

  public <T> void set(Key<T> key, T value) {
    values.put(key.name(), value);
  }

  /** Reads a flag's value as the key's value in a file is read. A null value changes nothing. */
  public <T> void give(Key<T> key, String flag, @Nullable Object value) {
    if (value != null) {
      set(key, key.reader().apply(JsonValue.ofFlag(flag, value), this));
    }
  }

  /** Reads the values of some flags, each of which has its key's name. */
  public void giveByName(Map<String, String> flags) {
    for (Key<?> key : reader.keys()) {
      give(key, "--" + key.name(), flags.get(key.name()));
    }
  }

  public <T> void add(Key<Set<T>> key, T more) {
    set(key, Stream.concat(get(key).stream(), Stream.of(more)).collect(Collectors.toSet()));
  }

  /** Does something whose complaint gets the name of the file, if there is one. */
  public <T> T placed(Supplier<T> work) {
    try {
      return work.get();
    } catch (InputException e) {
      throw file == null ? e : e.at(file.toString());
    }
  }

  /** Refuses the keys that have a reason against them, unknown keys, and any bad value. */
  void check(List<Key<?>> keys, Map<String, String> refused) {
    for (String name : json.members().keySet()) {
      if (refused.containsKey(name)) {
        throw json.refusal(refused.get(name));
      }
    }
    json.withKeys(keys.stream().map(Key::name).filter(name -> !refused.containsKey(name)).toList());
    keys.forEach(this::find);
  }
}
