package org.awale.referee.app.cli.results;

import org.awale.referee.tournament.results.GameSelection;
import picocli.CommandLine.Option;

/** The flags that choose among a folder's games. */
final class SelectionOptions {
  @Option(names = "--entry", paramLabel = "NAME", description = "Only this entry's games.")
  private String entry = "";

  @Option(names = "--opponent", paramLabel = "NAME", description = "Only those against this entry.")
  private String opponent = "";

  @Option(
      names = "--result",
      paramLabel = "R",
      description =
          "Only those that --entry ended with a win, draw or loss; or that south or north won.")
  private String result = "";

  @Option(
      names = {"--kind", "--termination"},
      paramLabel = "KIND",
      description =
          "Only those that ended so: majority, repetition, adjudication, time, crash and so on, or forfeit for any forfeit.")
  private String kind = "";

  GameSelection selection() {
    return new GameSelection(entry, opponent, result, kind);
  }
}
