package org.awale.referee.tournament.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.CsvTable;
import org.awale.referee.tournament.output.Figures;

/** A row for each move that an engine chose. The score and the result are the mover's. */
public final class PositionsCsv {
  public static final String HEADING =
      "fen,move,score,result,mate,depth,engine,game,ply,termination\n";

  private PositionsCsv() {}

  /** The result is that on the board, whatever was ruled. */
  public static void write(RuledGame ruled, Rules rules, Writer out) throws IOException {
    GameRecord game = ruled.played();
    List<String> engines =
        List.of(CsvTable.cell(ruled.south().name()), CsvTable.cell(ruled.north().name()));
    String id = game.key().id();
    String termination = game.outcome().termination().label();
    Position position = game.start();
    for (int ply = 0; ply < game.moves().length(); ply++) {
      char move = game.moves().charAt(ply);
      if (ply >= game.openingPlies()) {
        MoveNote note = game.notes().get(ply - game.openingPlies());
        int score = note.score();
        boolean forced = Info.isForced(score);
        out.append(
                String.join(
                    ",",
                    position.toString(),
                    String.valueOf(move),
                    score == Info.NO_SCORE || forced ? "" : String.valueOf(score),
                    Figures.points(game.outcome().winner().halfPoints(position.mover()) / 2.0),
                    forced ? String.valueOf(Integer.signum(score) * Info.MATE - score) : "",
                    note.depth() == 0 ? "" : String.valueOf(note.depth()),
                    engines.get(position.mover() == Side.SOUTH ? 0 : 1),
                    id,
                    String.valueOf(ply),
                    termination))
            .append('\n');
      }
      position = position.play(move, rules.grandSlam());
    }
  }
}
