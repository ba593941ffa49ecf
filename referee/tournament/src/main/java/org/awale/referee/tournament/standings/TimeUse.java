package org.awale.referee.tournament.standings;

import java.util.List;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.rules.Side;

/** How long an entry took over its moves. */
public record TimeUse(long moves, long totalMicros, long longestMicros) {
  static final TimeUse NONE = new TimeUse(0, 0, 0);

  TimeUse plus(GameRecord game, Side side) {
    List<MoveNote> notes = game.notes();
    long count = moves;
    long total = totalMicros;
    long longest = longestMicros;
    for (int i = game.moverAt(game.openingPlies()) == side ? 0 : 1; i < notes.size(); i += 2) {
      count++;
      total += notes.get(i).micros();
      longest = Math.max(longest, notes.get(i).micros());
    }
    return new TimeUse(count, total, longest);
  }

  public double meanMillis() {
    return moves == 0 ? 0 : totalMicros / 1e3 / moves;
  }

  public double longestMillis() {
    return longestMicros / 1e3;
  }
}
