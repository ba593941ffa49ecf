package org.awale.referee.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.awale.referee.match.GameRecord;
import org.awale.referee.report.GameOgn;
import org.awale.referee.report.GameText;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Manifest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale show}. */
@Command(name = "show", description = "Prints one game: its moves, boards, verdict and evidence.")
final class ShowCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "DIR", description = "The results folder.")
  private Path folder;

  @Parameters(
      index = "1",
      paramLabel = "GAME",
      description = "The game's id, such as 3-alpha-beta: its round, South and North.")
  private String id;

  @Option(names = "--ogn", description = "Print the game as OGN instead.")
  private boolean ogn;

  @Override
  public Integer call() {
    try (TournamentReader archive = TournamentReader.open(folder)) {
      GameRecord game = archive.game(id).orElseThrow(() -> unknown(archive));
      Manifest manifest = archive.manifest();
      System.out.print(ogn ? new GameOgn(manifest).of(game) : GameText.of(game, manifest.rules()));
    }
    return Main.DONE;
  }

  private InputException unknown(TournamentReader archive) {
    String example =
        archive.latest(null, null, 0, 1).stream()
            .map(game -> " The ids are in results.json; the latest is " + game.key().id() + ".")
            .findFirst()
            .orElse(" No game is stored yet.");
    return new InputException(folder + " has no game " + Text.quoted(id) + "." + example);
  }
}
