package org.awale.referee.league.matchmaking;

import java.util.List;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.tournament.play.ScheduledGame;

/** Two versions that are to play a pair of games. */
public record Match(LeagueVersion first, LeagueVersion second) {
  public static final int GAMES = 2;

  /** Returns the pair of games, which is a round of its own. */
  public List<ScheduledGame> games(int round, Opening opening) {
    GameKey key = new GameKey(round, first.entry(), second.entry());
    return List.of(
        new ScheduledGame(key, new Attempt(first.number(), second.number(), ""), opening),
        new ScheduledGame(
            key.swapped(), new Attempt(second.number(), first.number(), ""), opening));
  }
}
