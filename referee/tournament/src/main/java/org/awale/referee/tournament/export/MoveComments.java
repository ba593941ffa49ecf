package org.awale.referee.tournament.export;

import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.player.Info;

/** The comment on each move in OGN, such as {@code +0.35/12 0.081s n=20511 pv=CaB}. */
final class MoveComments {
  private MoveComments() {}

  /** Takes a ply from 0. The score is the mover's. */
  static String of(GameRecord game, int ply) {
    int opening = game.openingPlies();
    if (ply < opening) {
      return ply == opening - 1 ? "end of opening" : "";
    }
    MoveNote note = game.notes().get(ply - opening);
    // String.format would take most of an export's time.
    StringBuilder text = new StringBuilder(Info.describe(note.score()));
    if (note.depth() > 0) {
      text.append('/').append(note.depth());
    }
    long millis = millis(note);
    text.append(text.isEmpty() ? "" : " ").append(millis / 1_000).append('.');
    text.append(millis / 100 % 10).append(millis / 10 % 10).append(millis % 10).append('s');
    if (note.nodes() > 0) {
      text.append(" n=").append(note.nodes());
    }
    if (!note.pv().isEmpty()) {
      text.append(" pv=").append(note.pv());
    }
    return text.toString();
  }

  /** It rounds the tenths that the pages get, so that a report's download has the same text. */
  private static long millis(MoveNote note) {
    return ((note.micros() + 50) / 100 + 5) / 10;
  }
}
