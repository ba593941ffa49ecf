package org.awale.referee.web.play;

import java.util.List;
import java.util.Optional;
import org.awale.referee.match.Outcome;
import org.awale.referee.report.GameJson;
import org.awale.referee.rules.Game;
import org.jspecify.annotations.Nullable;

/**
 * A game as the board's page reads it.
 *
 * @param south the name that a loaded file gives, or else null
 */
record PlayedGameJson(
    String rules,
    boolean playOut,
    int maxPlies,
    String fen,
    String moves,
    @Nullable String forfeit,
    @Nullable String winner,
    String legal,
    @Nullable OutcomeJson outcome,
    @Nullable String south,
    @Nullable String north) {
  record OutcomeJson(List<Integer> score, String winner, String termination) {}

  static PlayedGameJson of(PlayedGame played) {
    return of(played, null, null);
  }

  static PlayedGameJson of(PlayedGame played, @Nullable String south, @Nullable String north) {
    Game game = played.game();
    Outcome forfeit = played.forfeit();
    Optional<Outcome> outcome = played.outcome();
    return new PlayedGameJson(
        game.rules().ruleSet().label(),
        game.rules().playOut(),
        game.rules().maxPlies(),
        game.start().toString(),
        game.moves(),
        forfeit == null ? null : forfeit.termination().label(),
        forfeit == null ? null : forfeit.winner().label(),
        outcome.isEmpty() ? game.position().legalMoves() : "",
        outcome
            .map(
                end ->
                    new OutcomeJson(
                        GameJson.seeds(end), end.winner().label(), end.termination().label()))
            .orElse(null),
        south,
        north);
  }
}
