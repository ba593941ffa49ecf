package org.awale.referee.play;

import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.awale.referee.match.GameObserver;
import org.awale.referee.tournament.GameSink;
import org.jspecify.annotations.Nullable;

/**
 * How a run reaches the rest of the program.
 *
 * @param enough tells when no new pair is to be started
 * @param transcripts the folder for whole transcripts, or null for none
 */
public record RunHooks(
    GameSink sink,
    GameObserver observer,
    BooleanSupplier enough,
    Consumer<String> warnings,
    @Nullable Path transcripts) {}
