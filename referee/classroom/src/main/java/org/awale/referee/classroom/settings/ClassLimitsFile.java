package org.awale.referee.classroom.settings;

import java.nio.file.Path;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.SettingsReader;

/**
 * Reads the limits and the clock of a tournament file. It looks at no other key, since a student
 * has none of the files that those name.
 */
public final class ClassLimitsFile {
  private ClassLimitsFile() {}

  public static ClassLimits read(Path file) {
    return new SettingsReader()
        .readPart(
            file,
            settings ->
                new ClassLimits(
                    settings.get(Keys.LIMITS),
                    settings.get(Keys.TIME_CONTROL),
                    new Timing(settings.get(Keys.MARGIN), settings.get(Keys.MAX_MOVE)),
                    settings.get(Keys.STARTUP)));
  }
}
