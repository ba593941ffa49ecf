package org.awale.referee.tournament.play;

import java.time.Duration;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.model.Version;
import org.jspecify.annotations.Nullable;

/**
 * How the referee treats one entry's engine, where that may differ from the others.
 *
 * @param margin how far it may fall behind its time, or null for the tournament's margin
 * @param restart whether it gets a fresh process for each game
 * @param fromStart whether its games begin at the start, whatever their round's opening is
 * @param hidesMoveLimit whether it is told the usual move limit in place of the tournament's
 */
public record Handling(
    @Nullable Duration margin,
    boolean restart,
    Protocol protocol,
    boolean fromStart,
    boolean hidesMoveLimit) {
  public static final Handling USUAL = new Handling(null, false, Protocol.UCI);

  public Handling(@Nullable Duration margin, boolean restart, Protocol protocol) {
    this(margin, restart, protocol, /* fromStart= */ false, /* hidesMoveLimit= */ false);
  }

  public Handling withFromStart(boolean wanted) {
    return new Handling(margin, restart, protocol, wanted, hidesMoveLimit);
  }

  /** A stored version decides, so that its later games and replays are played as its first were. */
  public Handling asStored(Version version, Rules rules) {
    return new Handling(
        margin,
        restart,
        protocol,
        version.fingerprint().containsKey(Version.FROM_START),
        version.under(rules).differs(version, Version.MOVE_LIMIT));
  }

  /** Returns what its engine is told of a game's rules. */
  Rules told(Rules rules) {
    return hidesMoveLimit ? rules.with(HouseRule.MAX_PLIES, Rules.DEFAULT_MAX_PLIES) : rules;
  }

  /** Tells whether a process may play another game. */
  boolean keepsProcess() {
    return !restart && protocol == Protocol.UCI;
  }
}
