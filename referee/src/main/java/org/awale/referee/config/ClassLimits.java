package org.awale.referee.config;

import java.time.Duration;
import org.awale.referee.match.TimeControl;
import org.awale.referee.match.Timing;
import org.awale.referee.player.sandbox.Limits;

/** What a tournament allows each submission, which is all that a student needs of its file. */
public record ClassLimits(
    Limits limits, TimeControl timeControl, Timing timing, Duration startup) {}
