package org.awale.referee.tournament.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.match.GameLog;
import org.awale.referee.tournament.settings.match.StoredMatch;
import org.jspecify.annotations.Nullable;

/**
 * What a run is asked to do.
 *
 * @param shared the folder through which the shards of an SPRT play it together, or null
 * @param match the engines of a command line, or null if there is a file
 */
public record RunRequest(
    TournamentConfig tournament,
    Shard shard,
    Path folder,
    Replays replays,
    Logs logs,
    @Nullable StoredMatch match,
    @Nullable Path shared) {
  /**
   * Which of the stored games are to be played again.
   *
   * @param replace the names of the entries that are to play again, as a new version
   * @param replaceChanged whether every entry that has changed is to do so
   * @param retryNoStarts whether the games that an engine lost by not starting are among them
   */
  public record Replays(List<String> replace, boolean replaceChanged, boolean retryNoStarts) {
    public static final Replays NONE = replacing(List.of());

    public static Replays replacing(List<String> names) {
      return new Replays(names, /* replaceChanged= */ false, /* retryNoStarts= */ false);
    }
  }

  /**
   * What is written of each game as it ends, beside the database.
   *
   * @param transcripts whether its protocol lines are kept
   */
  public record Logs(boolean transcripts, List<GameLog> files) {
    public static final Logs NONE = new Logs(/* transcripts= */ false, List.of());
  }

  public RunRequest {
    if (shared != null && (tournament.sprt() == null || shard.isWhole())) {
      throw new InputException(
          "--share is for the shards of an SPRT. Give --shard too, and a file with \"sprt\".");
    }
  }

  /** Returns a request to play what a file asks for, and to keep no logs. */
  public static RunRequest of(
      TournamentConfig tournament, Shard shard, Path folder, Replays replays) {
    return new RunRequest(tournament, shard, folder, replays, Logs.NONE, null, null);
  }

  /** Returns the tournament's file, unless the command line gave the tournament. */
  public Optional<Path> file() {
    return tournament.settings().file();
  }
}
