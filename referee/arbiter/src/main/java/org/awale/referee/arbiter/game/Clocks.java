package org.awale.referee.arbiter.game;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The time that each side has left; null for a side whose time control has no clock. */
public record Clocks(@Nullable Duration south, @Nullable Duration north) {}
