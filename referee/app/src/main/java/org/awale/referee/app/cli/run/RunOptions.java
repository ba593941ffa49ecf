package org.awale.referee.app.cli.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.app.cli.terminal.Terminal;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.match.MatchSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that {@code run}, {@code match} and {@code tune} share. */
final class RunOptions {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results (default: one in results/).")
  @Nullable Path out;

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description = "How many games to play at once (default: the cores less one).")
  @Nullable Integer concurrency;

  @Option(
      names = "--replace",
      paramLabel = "NAME",
      description =
          "Play this changed entry's games again, as a new version. The old ones are kept as history. May be repeated.")
  List<String> replace = new ArrayList<>();

  @Option(
      names = "--replace-changed",
      description = "The same for every entry that has changed, as after a second download.")
  boolean replaceChanged;

  @Option(
      names = "--retry-no-starts",
      description = "Set aside the stored games that were lost by no-start, and play them again.")
  boolean retryNoStarts;

  @Option(
      names = "--web",
      paramLabel = "[HOST:]PORT",
      description = "Serve live pages while the games are played. Port 0 picks a free one.")
  @Nullable String web;

  @Option(
      names = "--keep-serving",
      description =
          "Go on serving --web after the run, until Ctrl-C (default: if the command was typed at a terminal).")
  private boolean keepServing;

  // An option of its own, since picocli's completion leaves out negated ones.
  @Option(names = "--no-keep-serving", description = "End --web with the run.")
  private boolean stopServing;

  @Option(
      names = "--debug",
      description = "Keep each game's whole transcript, with the engines' stderr, in logs/.")
  boolean debug;

  @Option(
      names = "--record",
      paramLabel = "nodes,pv",
      split = ",",
      hideParamSyntax = true,
      description = "Store each move's nodes, its pv or both, for the games' OGN.")
  private List<String> recorded = new ArrayList<>();

  @Option(
      names = "--strict",
      description =
          "Stop, with status 1, after the first game in which an engine forfeits or earns a warning.")
  private boolean strict;

  @Mixin VerdictOption verdict = new VerdictOption();

  /** Lays the flags that stand for keys over some settings, and returns those. */
  Specification applyTo(Specification settings) {
    settings.give(Keys.CONCURRENCY, "--concurrency", concurrency);
    recorded.forEach(detail -> settings.add(Keys.RECORD, SearchDetail.parse(detail)));
    if (strict) {
      settings.set(Keys.STRICT, true);
    }
    return settings;
  }

  /** Returns the run that the flags ask for. A tournament from a file has no match's settings. */
  RunRequest request(
      TournamentConfig tournament,
      ShardOptions shard,
      Path usualFolder,
      @Nullable MatchSettings match) {
    verdict.requireTest(tournament.sprt());
    return new RunRequest(
        tournament,
        shard.part(),
        out != null ? out : usualFolder,
        new RunRequest.Replays(replace, replaceChanged, retryNoStarts),
        match == null
            ? new RunRequest.Logs(debug, List.of())
            : new RunRequest.Logs(debug || match.keepTranscripts, List.copyOf(match.logs)),
        match == null ? null : match.stored(),
        shard.share);
  }

  boolean keepsServing() {
    return web != null && !stopServing && (keepServing || Terminal.wasTypedHere());
  }
}
