package org.awale.referee.arbiter.review;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.rules.Game;

/** Finds a game's bad moves, from what an engine made of its positions. */
public final class GameReview {
  /** An engine's choice in a position, and how the position stands for the side to move. */
  public record Opinion(char bestMove, Assessment assessment) {}

  private GameReview() {}

  /**
   * Returns the bad moves, the worst first. A move is judged when the positions before and after it
   * are both assessed. The rules assess the one that ends the game.
   *
   * @param opinions by the number of plies played before the position
   */
  public static List<BadMove> badMoves(Game game, Map<Integer, Opinion> opinions) {
    return IntStream.rangeClosed(1, game.plies())
        .mapToObj(ply -> judge(game, ply, opinions))
        .flatMap(Optional::stream)
        .sorted(Comparator.comparingDouble(BadMove::chancesLost).reversed())
        .toList();
  }

  /** Returns the winning chances that a move lost, however few. Takes its ply from 1. */
  static double chancesLost(Game game, int ply, Map<Integer, Opinion> opinions) {
    Opinion opinion = opinions.get(ply - 1);
    return opinion == null || opinion.bestMove() == game.moves().charAt(ply - 1)
        ? 0
        : after(game, ply, opinions)
            .map(after -> Math.max(0, opinion.assessment().chances() - after.chances()))
            .orElse(0.0);
  }

  /** Returns how a move left the game for the side that played it. */
  private static Optional<Assessment> after(Game game, int ply, Map<Integer, Opinion> opinions) {
    return (ply == game.plies() && game.isOver()
            ? Optional.of(Assessment.ofEnding(game))
            : Optional.ofNullable(opinions.get(ply)).map(Opinion::assessment))
        .map(Assessment::forOpponent);
  }

  private static Optional<BadMove> judge(Game game, int ply, Map<Integer, Opinion> opinions) {
    Opinion opinion = opinions.get(ply - 1);
    char played = game.moves().charAt(ply - 1);
    // After the engine's own choice, a drop only shows that its next search saw further.
    if (opinion == null || opinion.bestMove() == played) {
      return Optional.empty();
    }
    Assessment before = opinion.assessment();
    return after(game, ply, opinions)
        .flatMap(
            after ->
                Severity.of(before.chances() - after.chances())
                    .map(
                        severity ->
                            new BadMove(ply, played, opinion.bestMove(), severity, before, after)));
  }
}
