package org.awale.referee.classroom.settings;

import java.nio.file.Path;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.file.FieldReader;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.settings.file.TournamentFile;

/**
 * Reads the limits and the clock of a tournament file. It looks at no other key, since a student
 * has none of the files that those name.
 */
public final class ClassLimitsFile {
  private ClassLimitsFile() {}

  public static ClassLimits read(Path file) {
    return TournamentFile.read(file, (json, base) -> read(json));
  }

  private static ClassLimits read(JsonValue json) {
    TournamentFile.checkVersion(json);
    return new ClassLimits(
        json.get("limits").map(FieldReader::limits).orElse(Limits.DEFAULT),
        TournamentFile.timeControl(json),
        new Timing(
            TournamentFile.millis(json, "marginMs", 0).orElse(Timing.DEFAULT.margin()),
            TournamentFile.millis(json, "maxMoveMs", 1).orElse(Timing.DEFAULT.maxMove())),
        TournamentFile.millis(json, "startupMs", 1).orElse(TournamentConfig.DEFAULT_STARTUP));
  }
}
