package org.awale.referee.tournament.play;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How the referee treats one entry's engine, where that may differ from the others.
 *
 * @param margin how far it may fall behind its time, or null for the tournament's margin
 * @param restart whether it gets a fresh process for each game
 */
public record Handling(@Nullable Duration margin, boolean restart) {
  public static final Handling USUAL = new Handling(null, false);
}
