package org.awale.referee.tournament.json;

import java.time.Instant;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Lineup;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.tournament.model.GameRef;

/** Leaves of a game only what anybody may read. */
public final class PublicEvidence {
  private PublicEvidence() {}

  /** Returns a game in which, of all that its engines said, only their moves stay. */
  public static GameRecord withoutEngineOutput(GameRecord game, GameRef ref, Instant startedAt) {
    return new GameRecord(
        ref.key(),
        game.start(),
        game.moves(),
        game.outcome(),
        game.notes().stream().map(note -> new MoveNote(note.micros(), Info.NO_SCORE, 0)).toList(),
        game.evidence().stream().map(Evidence::publicPart).toList(),
        startedAt,
        "",
        Lineup.of(ref.attempt()));
  }

  /** Returns a game with only the public part of its evidence. */
  public static GameRecord in(GameRecord game) {
    return new GameRecord(
        game.key(),
        game.start(),
        game.moves(),
        game.outcome(),
        game.notes(),
        game.evidence().stream().map(Evidence::publicPart).toList(),
        game.startedAt(),
        game.host(),
        game.lineup());
  }
}
