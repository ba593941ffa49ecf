package org.awale.referee.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.awale.referee.report.GameOgn;
import org.awale.referee.report.GameText;
import org.awale.referee.service.GameQueries;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.RuledGame;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale show}. */
@Command(name = "show", description = "Prints one game: its moves, boards, verdict and evidence.")
final class ShowCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "DIR", description = "The results folder.")
  private Path folder;

  @Parameters(
      index = "1..*",
      arity = "1..3",
      paramLabel = "GAME",
      description =
          "The game's id, such as 3-alpha-beta. Or its round, South and North, as three words.")
  private List<String> which;

  @Option(names = "--ogn", description = "Print the game as OGN instead.")
  private boolean ogn;

  @Option(
      names = "--history",
      description =
          "Print every game that was played under this id, the oldest first: also those that were replayed or replaced.")
  private boolean history;

  @Override
  public Integer call() {
    try (GameQueries queries = new GameQueries(folder)) {
      GameQueries.Found found = queries.require(id(queries));
      List<RuledGame> games = history ? found.games() : List.of(found.current());
      System.out.print(
          games.stream()
              .map(
                  game ->
                      ogn
                          ? new GameOgn(found.contest()).of(game)
                          : GameText.of(found.contest(), game))
              .collect(Collectors.joining(ogn ? "" : "\n")));
      if (games.size() < found.games().size()) {
        Main.say(
            Text.count(found.games().size(), "game")
                + " were played under this id; --history shows them all.");
      }
    }
    return Main.DONE;
  }

  private String id(GameQueries queries) {
    if (which.size() == 1) {
      return which.get(0);
    }
    if (which.size() != 3 || !which.get(0).matches("[0-9]{1,9}")) {
      throw new InputException("give a game's id, or a round and two names, as in `3 alpha beta`.");
    }
    return queries.idOf(Integer.parseInt(which.get(0)), which.get(1), which.get(2));
  }
}
