package org.awale.referee.tournament.settings.match;

import java.time.Duration;
import java.util.List;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.TournamentConfig;

/**
 * What a match that has no file must store, for one of its games to be played again. Its names are
 * part of the database's schema.
 */
public record StoredMatch(List<EngineSettings> engines, long startupMs, long maxMoveMs) {
  /**
   * Returns a tournament with its engines and their limits. The conditions of its games are stored
   * apart.
   */
  public TournamentConfig tournament(SettingsReader reader) {
    MatchSettings match = new MatchSettings(reader);
    match.engines.addAll(engines);
    match.settings.set(Keys.STARTUP, Duration.ofMillis(startupMs));
    match.settings.set(Keys.MAX_MOVE, Duration.ofMillis(maxMoveMs));
    return match.tournament();
  }
}
