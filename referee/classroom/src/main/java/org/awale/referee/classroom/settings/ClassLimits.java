package org.awale.referee.classroom.settings;

import java.time.Duration;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.sandbox.Limits;

/** What a tournament allows each submission, which is all that a student needs of its file. */
public record ClassLimits(
    Limits limits, TimeControl timeControl, Timing timing, Duration startup) {}
