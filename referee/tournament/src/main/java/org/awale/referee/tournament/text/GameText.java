package org.awale.referee.tournament.text;

import java.util.Locale;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.Figures;

/** One game for a terminal: its moves, its boards, its verdict and the evidence. */
public final class GameText {
  private GameText() {}

  public static String of(Contest contest, RuledGame ruled) {
    GameRecord record = ruled.played();
    Game game = new Game(contest.manifest().rules(), record.start());
    StringBuilder text =
        new StringBuilder(heading(contest, ruled)).append('\n').append(board(game.position()));
    for (int ply = 0; ply < record.moves().length(); ply++) {
      Position before = game.position();
      game = game.play(record.moves().charAt(ply));
      int captured = before.seedsOnBoard() - game.position().seedsOnBoard();
      text.append('\n')
          .append(ply + 1)
          .append(". ")
          .append(before.mover().title())
          .append(" plays ")
          .append(record.moves().charAt(ply));
      text.append(captured > 0 ? " and takes " + captured : "")
          .append(" (")
          .append(note(record, ply))
          .append(")\n");
      text.append(board(game.position()));
    }
    return text.append(verdict(contest, ruled)).toString();
  }

  /** Says why a game does not count, to follow "as". */
  public static String whyUncounted(GameStatus status) {
    return switch (status) {
      case REPLACED -> "one of its entries has been replaced by a later version";
      case REPLAYED -> "a ruling has another game stand in its place";
      case UNPAIRED -> "its round has been paired again";
      case WITHDRAWN -> "one of its entries is withdrawn";
      case COUNTS -> throw new IllegalArgumentException("it counts");
    };
  }

  public static String heading(Contest contest, RuledGame ruled) {
    Rules rules = contest.manifest().rules();
    GameRecord game = ruled.played();
    GameKey key = game.key();
    return Text.printableLines(
            "Game "
                + key.id()
                + ", round "
                + key.round()
                + ", on "
                + game.host()
                + " at "
                + game.startedAt()
                + "\nSouth: "
                + ruled.south().name()
                + "\nNorth: "
                + ruled.north().name()
                + "\nSouth's version: "
                + VersionText.of(ruled.south().version(), ruled.south().idName())
                + "\nNorth's version: "
                + VersionText.of(ruled.north().version(), ruled.north().idName())
                + (rules.equals(Rules.DEFAULT) ? "" : "\nRules: " + rules)
                + "\nStart: "
                + game.start()
                + "\nMoves: "
                + game.moves())
        + "\n";
  }

  public static String verdict(Contest contest, RuledGame game) {
    Outcome outcome = game.played().outcome();
    StringBuilder text =
        new StringBuilder(
            "\nResult: "
                + outcome.score()
                + " "
                + outcome.termination().label()
                + ": "
                + result(game, outcome.winner())
                + ".\n");
    text.append(RulingText.lines(contest, game.rulings()));
    if (!game.counts()) {
      text.append("This game does not count, as ")
          .append(whyUncounted(game.status()))
          .append(".\n");
    } else if (game.isAwarded()) {
      text.append("It counts as: ").append(result(game, game.winner())).append(".\n");
    }
    game.played()
        .evidence()
        .forEach(
            evidence ->
                text.append('\n')
                    .append(EvidenceText.of(game, evidence, contest.manifest().rules())));
    return text.toString();
  }

  private static String result(RuledGame game, Winner winner) {
    return Text.printable(
        switch (winner) {
          case SOUTH -> game.south().name() + " (South) wins";
          case NORTH -> game.north().name() + " (North) wins";
          case DRAW -> "a draw";
          case NONE -> "both lose";
        });
  }

  private static String note(GameRecord game, int ply) {
    if (ply < game.openingPlies()) {
      return "opening";
    }
    MoveNote note = game.notes().get(ply - game.openingPlies());
    return Figures.decimal(note.micros() / 1e3, 1)
        + " ms"
        + (note.score() == Info.NO_SCORE ? "" : ", score " + Info.describe(note.score()))
        + (note.depth() == 0 ? "" : ", depth " + note.depth());
  }

  private static String board(Position position) {
    StringBuilder north = new StringBuilder("   f..a ");
    StringBuilder south = new StringBuilder("   A..F ");
    for (int column = 0; column < Position.ROW; column++) {
      north.append(String.format(Locale.ROOT, "%3d", position.seeds(Position.PITS - 1 - column)));
      south.append(String.format(Locale.ROOT, "%3d", position.seeds(column)));
    }
    return north
        + "   North "
        + position.stores().north()
        + "\n"
        + south
        + "   South "
        + position.stores().south()
        + "\n";
  }
}
