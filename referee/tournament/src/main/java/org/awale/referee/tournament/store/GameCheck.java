package org.awale.referee.tournament.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.model.Manifest;

/** Tells whether a row of {@code played_games} is the game that was stored. */
interface GameCheck {
  GameCheck BY_CHECKSUM = row -> row.getBoolean("sound");

  boolean isSound(ResultSet row) throws SQLException;

  /**
   * For release 1.0.0, which kept no checksums: a game's id, names, moves and result must agree.
   */
  static GameCheck byReplay(Manifest manifest) {
    Set<String> entries = Set.copyOf(manifest.ids());
    Rules rules = manifest.conditions().rules();
    return row -> {
      GameRecord game = GameRows.read(row);
      return game.key().id().equals(row.getString("id"))
          && entries.contains(game.key().south())
          && entries.contains(game.key().north())
          && game.outcome().equals(outcome(game.replay(rules), game.evidence()));
    };
  }

  /** The verdict as release 1.0.0 gave it. */
  private static Outcome outcome(Game end, List<Evidence> evidence) {
    if (evidence.isEmpty()) {
      return new Outcome(
          end.score(), Winner.by(end.score()), Termination.of(end.ending().orElseThrow()));
    }
    Evidence first = evidence.get(0);
    Winner winner = evidence.size() > 1 ? Winner.NONE : Winner.of(first.side().opponent());
    return new Outcome(end.position().stores(), winner, first.termination());
  }
}
