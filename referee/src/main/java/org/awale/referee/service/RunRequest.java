package org.awale.referee.service;

import java.nio.file.Path;
import java.util.List;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.tournament.Shard;
import org.jspecify.annotations.Nullable;

/**
 * What a run is asked to do.
 *
 * @param file the tournament file, or null if the command line gave the tournament
 * @param replace the names of the entries that are to play again, as a new version
 * @param replaceChanged whether every entry that has changed is to do so
 * @param retryNoStarts whether the games that an engine lost by not starting are to be played again
 * @param keepTranscripts whether each game's protocol lines are kept
 */
public record RunRequest(
    TournamentConfig tournament,
    @Nullable Path file,
    Shard shard,
    Path folder,
    List<String> replace,
    boolean replaceChanged,
    boolean retryNoStarts,
    boolean keepTranscripts) {}
