package org.awale.referee.app.web.play;

import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.ogn.Variation;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Majority;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.RulesJson;
import org.awale.referee.tournament.output.Flattened;
import org.jspecify.annotations.Nullable;

/**
 * A game as the board's page reads it.
 *
 * @param warning what to expect of an engine that cannot be told the game's rules
 */
record PlayedGameJson(
    @Flattened RulesJson.Described rules,
    String fen,
    String moves,
    @Nullable String forfeit,
    @Nullable String winner,
    String legal,
    @Nullable OutcomeJson outcome,
    @Nullable DecidedJson decided,
    @Nullable String warning) {

  /** A loaded game, with the players' names and the variations that its file gives. */
  record Named(
      @Flattened PlayedGameJson game, String south, String north, List<Variation> variations) {}

  record OutcomeJson(List<Integer> score, String winner, String termination) {}

  /** Where a store passed half of the seeds, in a game that went on. */
  record DecidedJson(int ply, List<Integer> score, String winner) {
    static DecidedJson of(Majority majority) {
      Score score = majority.score();
      return new DecidedJson(
          majority.ply(), List.of(score.south(), score.north()), Winner.by(score).label());
    }
  }

  static PlayedGameJson of(PlayedGame played, @Nullable String warning) {
    Game game = played.game();
    Outcome forfeit = played.forfeit();
    Optional<Outcome> outcome = played.outcome();
    return new PlayedGameJson(
        RulesJson.described(game.rules()),
        game.start().toString(),
        game.moves(),
        forfeit == null ? null : forfeit.termination().label(),
        forfeit == null ? null : forfeit.winner().label(),
        outcome.isEmpty() ? game.legalMoves() : "",
        outcome
            .map(
                end ->
                    new OutcomeJson(
                        GameJson.seeds(end), end.winner().label(), end.termination().label()))
            .orElse(null),
        Majority.passedIn(game).map(DecidedJson::of).orElse(null),
        warning);
  }
}
