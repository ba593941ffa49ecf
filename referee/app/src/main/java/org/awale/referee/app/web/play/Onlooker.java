package org.awale.referee.app.web.play;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Whoever follows one search.
 *
 * @param stop is completed when the search is no longer wanted
 * @param infos gets each line of info, on another thread; null if only the move is of interest
 * @param report runs a few times a second, however much or little the engine says
 */
record Onlooker(CompletableFuture<?> stop, @Nullable Consumer<String> infos, Runnable report) {
  static Onlooker ofMove(CompletableFuture<?> stop) {
    return new Onlooker(stop, null, () -> {});
  }
}
