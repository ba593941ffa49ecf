package org.awale.referee.app.cli.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.shards.Merge;
import org.awale.referee.tournament.shards.MissingGames;
import org.awale.referee.tournament.text.StandingsText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale merge}. */
@Command(
    name = "merge",
    description =
        "Joins the shards of a tournament, and writes its exports. The exit status is 1 if games are missing, or if forfeits stopped an SPRT.")
public final class MergeCommand implements Callable<Integer> {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for the whole tournament. Games that it has are kept.")
  private Path out;

  @Option(
      names = "--replace",
      paramLabel = "NAME",
      description =
          "Set aside this entry's games in the --out folder, and take those of the shards. May be repeated.")
  private List<String> replace = new ArrayList<>();

  @Option(names = "--list-missing", description = "Name every missing game, not only the first.")
  private boolean listMissing;

  @Mixin private VerdictOption verdict;

  @Parameters(arity = "1..*", paramLabel = "DIR", description = "The results folder of a shard.")
  private List<Path> folders;

  @Override
  public Integer call() {
    Merge.Merged merged =
        new Merge(folders, out, replace, Wiring.PHASES, Wiring.EXPORTS, Output::say).call();
    MissingGames missing = merged.missing();
    System.out.print(StandingsText.of(merged.standings()));
    Output.say("The results are in " + out);
    // A test that is over needs no more games.
    if (missing.count() == 0 || merged.standings().isComplete()) {
      return verdict.status(merged.standings(), ExitStatus.DONE);
    }
    Output.say(Text.count(missing.count(), "game") + " missing:");
    (listMissing ? missing.ids() : missing.byShard().stream())
        .forEach(line -> Output.say("  " + line));
    Output.say(
        "Finish the shards and merge again, or play the rest here with `awale run FILE --out "
            + ShellWords.quote(out.toString())
            + "`.");
    return verdict.status(merged.standings(), ExitStatus.FAILED);
  }
}
