package org.awale.referee.tournament.settings;

import org.awale.referee.arbiter.game.BotTime;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.tournament.play.Handling;

/** What follows from the key {@code protocol} for an entry's time and openings. */
public final class ProtocolSetting {

  private ProtocolSetting() {}

  /** Returns the time control of a class's submissions. */
  public static TimeControl timeControl(Specification settings) {
    return timeControl(settings, settings.get(Keys.PROTOCOL));
  }

  /** Returns the time control of an entry that has none of its own. */
  static TimeControl timeControl(Specification settings, Protocol protocol) {
    TimeControl forAll = settings.get(Keys.TIME_CONTROL);
    return protocol == Protocol.CODINGAME ? BotTime.inPlaceOf(forAll) : forAll;
  }

  /** Returns a handling in which a bot plays from the start, unless openings are named. */
  public static Handling withOpenings(Handling handling, Specification settings) {
    return handling.withFromStart(
        handling.protocol() == Protocol.CODINGAME && settings.get(Keys.OPENINGS).isDefault());
  }
}
