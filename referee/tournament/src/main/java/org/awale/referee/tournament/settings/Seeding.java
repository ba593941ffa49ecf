package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * Takes a tournament's field, and its order, from the standings of another run.
 *
 * @param from that run's results folder
 * @param top how many of its best entries play
 * @param ofFile reads that run's own file, for a tournament that lists no entries itself
 */
public record Seeding(Path from, int top, Function<Path, Entered> ofFile) {
  /** Whom a file enters: those that it lists, and how it chooses among them if it is seeded too. */
  public record Entered(Field field, @Nullable Seeding seeding) {}

  static Seeding read(JsonValue json, Specification settings) {
    return new Seeding(
        json.withKeys(List.of("from", "top")).require("from").path(settings.folder()),
        json.wholeNumber("top", 2, TournamentConfig.MOST_ENTRIES, TournamentConfig.MOST_ENTRIES),
        file -> settings.reader().readPart(file, other -> entered(other, settings)));
  }

  /**
   * The other file gives the entries, which play as this one says. They are confined as the nearest
   * file says, and see nothing that either hides.
   */
  private static Entered entered(Specification other, Specification own) {
    Keys.OF_ENTRY.forEach(key -> copy(key, own, other));
    Stream.of(Keys.SANDBOX, Keys.LIMITS).filter(own::has).forEach(key -> copy(key, own, other));
    other.set(
        Keys.HIDE,
        Stream.concat(other.get(Keys.HIDE).stream(), Keys.isolation(own).hidden().stream())
            .toList());
    return new Entered(Field.of(other), other.find(Keys.SEEDING).orElse(null));
  }

  private static <T> void copy(Key<T> key, Specification from, Specification to) {
    to.set(key, from.get(key));
  }
}
