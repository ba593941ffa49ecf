package org.awale.referee.tournament.play;

import java.time.Duration;
import org.awale.referee.arbiter.player.Protocol;
import org.jspecify.annotations.Nullable;

/**
 * How the referee treats one entry's engine, where that may differ from the others.
 *
 * @param margin how far it may fall behind its time, or null for the tournament's margin
 * @param restart whether it gets a fresh process for each game
 * @param fromStart whether its games begin at the start, whatever their round's opening is
 */
public record Handling(
    @Nullable Duration margin, boolean restart, Protocol protocol, boolean fromStart) {
  public static final Handling USUAL = new Handling(null, false, Protocol.UCI);

  public Handling(@Nullable Duration margin, boolean restart, Protocol protocol) {
    this(margin, restart, protocol, /* fromStart= */ false);
  }

  public Handling withFromStart(boolean wanted) {
    return new Handling(margin, restart, protocol, wanted);
  }

  /** Tells whether a process may play another game. */
  boolean keepsProcess() {
    return !restart && protocol == Protocol.UCI;
  }
}
