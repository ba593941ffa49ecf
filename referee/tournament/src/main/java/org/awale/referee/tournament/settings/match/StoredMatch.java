package org.awale.referee.tournament.settings.match;

import java.time.Duration;
import java.util.List;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.tournament.settings.TournamentConfig;

/**
 * What a match that has no file must store, for one of its games to be played again. Its names are
 * part of the database's schema.
 */
public record StoredMatch(List<EngineSettings> engines, long startupMs, long maxMoveMs) {
  public static StoredMatch of(List<EngineSettings> engines, TournamentConfig tournament) {
    return new StoredMatch(
        engines.stream().map(EngineSettings::withoutTokens).toList(),
        tournament.startup().toMillis(),
        tournament.maxMove().toMillis());
  }

  /**
   * Returns a tournament with its engines and their limits. The conditions of its games are stored
   * apart.
   */
  public TournamentConfig tournament() {
    MatchSettings match = new MatchSettings();
    match.startup = Duration.ofMillis(startupMs);
    match.timing = new Timing(match.timing.margin(), Duration.ofMillis(maxMoveMs));
    return match.tournament(engines);
  }
}
