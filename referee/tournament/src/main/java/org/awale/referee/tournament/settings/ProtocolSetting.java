package org.awale.referee.tournament.settings;

import org.awale.referee.arbiter.game.BotTime;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.tournament.model.StoredEntry;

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

  /**
   * Tells whether an entry's games leave out the openings. A bot may count on the start, but no
   * student escapes a graded run's secret openings by a word in their own engine.json.
   */
  static boolean playsFromStart(EntryConfig entry, Specification settings, boolean secret) {
    return entry.handling().protocol() == Protocol.CODINGAME
        && settings.get(Keys.OPENINGS).isDefault()
        && !(secret
            && entry.source().kind() == StoredEntry.Kind.SUBMISSION
            && settings.get(Keys.PROTOCOL) == Protocol.UCI);
  }
}
