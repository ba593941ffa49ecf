package org.awale.referee.config;

import java.nio.file.Path;
import java.util.function.Function;

/**
 * Takes a tournament's field, and its order, from the standings of another run.
 *
 * @param from that run's results folder
 * @param top how many of its best entries play
 * @param ofFile reads the entries of that run's own file, for a tournament that lists none itself
 */
public record Seeding(Path from, int top, Function<Path, Field> ofFile) {}
