package org.awale.referee.classroom.settings;

import java.nio.file.Path;
import java.time.Duration;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.ProtocolSetting;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.Specification;

/** The rules and limits of a tournament, which are all that a student needs of its file. */
public record ClassLimits(
    Rules rules, Limits limits, TimeControl timeControl, Timing timing, Duration startup) {
  /** Reads no other key of the file, since a student has none of the files that those name. */
  public static ClassLimits read(Path file) {
    return new SettingsReader().readPart(file, ClassLimits::of);
  }

  private static ClassLimits of(Specification settings) {
    return new ClassLimits(
        Keys.rules(settings),
        settings.get(Keys.LIMITS),
        ProtocolSetting.timeControl(settings),
        new Timing(settings.get(Keys.MARGIN), settings.get(Keys.MAX_MOVE)),
        settings.get(Keys.STARTUP));
  }
}
