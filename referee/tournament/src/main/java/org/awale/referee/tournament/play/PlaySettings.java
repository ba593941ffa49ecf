package org.awale.referee.tournament.play;

import java.nio.file.Path;
import java.util.Set;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * What holds for all games of a run.
 *
 * @param seed what the built-in players' chance derives from
 * @param sameChance the ids of the entries against which a built-in player makes the same chance
 *     moves
 * @param slots how many games are played at once
 * @param recorded what is kept of each search, beside its score and depth
 * @param transcripts the folder for whole transcripts, or null for none
 */
public record PlaySettings(
    Rules rules,
    Adjudication adjudication,
    Timing timing,
    long seed,
    Set<String> sameChance,
    int slots,
    Set<SearchDetail> recorded,
    @Nullable Path transcripts) {}
