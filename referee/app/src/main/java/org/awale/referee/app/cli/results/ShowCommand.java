package org.awale.referee.app.cli.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Flags;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.export.GameOgn;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.results.GameQueries;
import org.awale.referee.tournament.text.GameList;
import org.awale.referee.tournament.text.GameText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale show}. */
@Command(
    name = "show",
    description =
        "Prints one game: its moves, boards, verdict and evidence. Without GAME, it lists the games.")
public final class ShowCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "DIR", description = "The results folder.")
  private Path folder;

  @Parameters(
      index = "1..*",
      arity = "0..3",
      paramLabel = "GAME",
      description = GameArgument.DESCRIPTION)
  private List<String> which = new ArrayList<>();

  @Option(names = "--ogn", description = "Print the game, or the listed games, as OGN instead.")
  private boolean ogn;

  @Option(
      names = "--history",
      description =
          "Print every game that was played under this id, the oldest first: also those that were replayed or replaced.")
  private boolean history;

  @Option(
      names = "--ply",
      paramLabel = "N",
      description = "Print only the FEN after N plies, the opening's included.")
  private @Nullable Integer ply;

  @Mixin private SelectionOptions filters;

  @Override
  public Integer call() {
    if (which.isEmpty()) {
      list();
    } else {
      show();
    }
    return ExitStatus.DONE;
  }

  private void show() {
    if (!filters.selection().isAll()) {
      throw new InputException(
          "--entry, --opponent, --result and --kind choose the games of a list. Leave out GAME.");
    }
    GameQueries.Found found = GameArgument.find(folder, which);
    List<RuledGame> games = history ? found.games() : List.of(found.current());
    System.out.print(
        games.stream()
            .map(game -> text(found.contest(), game))
            .collect(Collectors.joining(ogn || ply != null ? "" : "\n")));
    if (games.size() < found.games().size()) {
      Output.say(
          Text.count(found.games().size(), "game")
              + " were played under this id; --history shows them all.");
    }
  }

  private String text(Contest contest, RuledGame game) {
    if (ply != null) {
      List<Position> positions = game.played().replay(contest.manifest().rules()).positions();
      return positions.get(Flags.inRange("--ply", ply, 0, positions.size() - 1)) + "\n";
    }
    return ogn ? new GameOgn(contest).commented(game) : GameText.of(contest, game);
  }

  private void list() {
    if (ply != null || history) {
      throw new InputException("--ply and --history are about one game. Name it after the folder.");
    }
    AtomicLong games = new AtomicLong();
    filters
        .selection()
        .forEach(folder, contest -> printer(contest).andThen(game -> games.incrementAndGet()));
    Output.say(Text.count(games.get(), "game") + ".");
  }

  private Consumer<RuledGame> printer(Contest contest) {
    if (ogn) {
      GameOgn writer = new GameOgn(contest);
      return game -> System.out.print(writer.commented(game));
    }
    GameList list = new GameList(contest);
    System.out.println(list.heading());
    return game -> System.out.println(list.line(game));
  }
}
