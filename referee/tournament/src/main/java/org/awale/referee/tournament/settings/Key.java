package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.settings.file.JsonValue;

/**
 * A setting: its name in a file, how its value is read and checked, and its default. The reader and
 * the default may look at other settings.
 */
public record Key<T>(
    String name, BiFunction<JsonValue, Specification, T> reader, Function<Specification, T> usual) {
  /** Returns a key without a default, which is missing if it is asked for and was not given. */
  public static <T> Key<T> of(String name, BiFunction<JsonValue, Specification, T> reader) {
    return new Key<>(
        name,
        reader,
        settings -> {
          throw new InputException("the key \"" + name + "\" is missing.");
        });
  }

  public static <T> Key<T> of(String name, Function<JsonValue, T> reader) {
    return of(name, (value, settings) -> reader.apply(value));
  }

  public static <T> Key<T> text(String name, Function<String, T> parser) {
    return of(name, (value, settings) -> value.text(parser));
  }

  public static Key<Path> path(String name) {
    return of(name, (value, settings) -> value.path(settings.folder()));
  }

  static Key<Boolean> flag(String name) {
    return of(name, JsonValue::flag).orElse(false);
  }

  static Key<Integer> count(String name, int highest) {
    return of(name, (value, settings) -> value.wholeNumber(1, highest));
  }

  static Key<Duration> millis(String name, int lowest) {
    return of(
        name,
        (value, settings) -> Duration.ofMillis(value.wholeNumber(lowest, Timing.LONGEST_MILLIS)));
  }

  public Key<T> orElse(T value) {
    return new Key<>(name, reader, settings -> value);
  }
}
