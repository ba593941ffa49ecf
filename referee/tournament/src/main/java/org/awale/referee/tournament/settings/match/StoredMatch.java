package org.awale.referee.tournament.settings.match;

import com.google.gson.annotations.JsonAdapter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awale.referee.tournament.model.OmitsNulls;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.jspecify.annotations.Nullable;

/**
 * What a match that has no file must store, for one of its games to be played again. Its names are
 * part of the database's schema.
 *
 * @param assignment what completes and starts its submissions, if anything does
 */
@JsonAdapter(OmitsNulls.class)
public record StoredMatch(
    List<EngineSettings> engines,
    long startupMs,
    long maxMoveMs,
    @Nullable Map<String, String> assignment) {
  /**
   * Returns a tournament with its engines and their limits. The conditions of its games are stored
   * apart.
   */
  public TournamentConfig tournament(SettingsReader reader) {
    MatchSettings match = new MatchSettings(reader);
    match.engines.addAll(engines);
    match.settings.set(Keys.STARTUP, Duration.ofMillis(startupMs));
    match.settings.set(Keys.MAX_MOVE, Duration.ofMillis(maxMoveMs));
    if (assignment != null) {
      match.assign(assignment);
    }
    return match.tournament();
  }
}
