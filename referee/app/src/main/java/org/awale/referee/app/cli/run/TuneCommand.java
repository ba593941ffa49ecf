package org.awale.referee.app.cli.run;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.awale.referee.app.Wiring;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.TournamentFile;
import org.awale.referee.tournament.settings.TuneFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code awale tune}. */
@Command(name = "tune", description = "Tunes an engine's options by SPSA, or resumes that.")
public final class TuneCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      description = "A tournament file with one engine, and the parameters under tune.")
  private Path file;

  @Mixin private RunOptions options;

  @Override
  public Integer call() throws InterruptedException {
    if (!options.replace.isEmpty()) {
      throw new InputException(
          "a tuning has one engine on both sides. To tune a new build afresh, use --replace-changed or another --out.");
    }
    return TerminalRun.call(
        options.request(
            TournamentConfig.of(options.applyTo(TuneFile.read(file, Wiring.SETTINGS))),
            new ShardOptions(),
            Path.of("results", TournamentFile.stem(file)),
            null),
        options);
  }
}
