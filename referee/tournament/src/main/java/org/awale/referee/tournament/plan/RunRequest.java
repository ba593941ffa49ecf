package org.awale.referee.tournament.plan;

import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.run.GameLogs;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.match.EngineSettings;
import org.awale.referee.tournament.settings.match.GameLog;
import org.awale.referee.tournament.settings.match.MatchSettings;
import org.jspecify.annotations.Nullable;

/**
 * What a run is asked to do.
 *
 * @param file the tournament file, or null if the command line gave the tournament
 * @param replace the names of the entries that are to play again, as a new version
 * @param replaceChanged whether every entry that has changed is to do so
 * @param retryNoStarts whether the games that an engine lost by not starting are to be played again
 * @param keepTranscripts whether each game's protocol lines are kept
 * @param matchEngines those of a command line, or none if there is a file
 * @param shared the folder through which the shards of an SPRT play it together, or null
 */
public record RunRequest(
    TournamentConfig tournament,
    @Nullable Path file,
    Shard shard,
    Path folder,
    List<String> replace,
    boolean replaceChanged,
    boolean retryNoStarts,
    boolean keepTranscripts,
    List<EngineSettings> matchEngines,
    List<GameLog> logs,
    @Nullable Path shared) {
  public RunRequest with(TournamentConfig other) {
    return new RunRequest(
        other,
        file,
        shard,
        folder,
        replace,
        replaceChanged,
        retryNoStarts,
        keepTranscripts,
        matchEngines,
        logs,
        shared);
  }

  public RunRequest forMatch(MatchSettings match, List<EngineSettings> engines) {
    GameLogs.requireHarmless(match, engines);
    return new RunRequest(
        tournament,
        file,
        shard,
        folder,
        replace,
        replaceChanged,
        retryNoStarts,
        keepTranscripts || match.keepTranscripts,
        engines,
        List.copyOf(match.logs),
        shared);
  }

  public RunRequest sharing(Path dir) {
    if (tournament.sprt() == null || shard.isWhole()) {
      throw new InputException(
          "--share is for the shards of an SPRT. Give --shard too, and a file with \"sprt\".");
    }
    return new RunRequest(
        tournament,
        file,
        shard,
        folder,
        replace,
        replaceChanged,
        retryNoStarts,
        keepTranscripts,
        matchEngines,
        logs,
        dir);
  }
}
