package org.awale.referee.tournament.settings;

import java.nio.file.Path;
import java.util.function.Function;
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
}
