package org.awale.referee.play;

import java.nio.file.Path;
import org.awale.referee.match.Timing;
import org.awale.referee.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * What holds for all games of a run.
 *
 * @param seed what the built-in players' chance derives from
 * @param slots how many games are played at once
 * @param transcripts the folder for whole transcripts, or null for none
 */
public record PlaySettings(
    Rules rules, Timing timing, long seed, int slots, @Nullable Path transcripts) {}
