package org.awale.referee.app.web.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.review.Assessment;
import org.awale.referee.arbiter.review.BadMove;
import org.awale.referee.arbiter.review.GameReview;
import org.awale.referee.arbiter.review.ProvedResult;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.jspecify.annotations.Nullable;

/** A game's bad moves, the worst first. */
record ReviewJson(List<BadMoveJson> badMoves) {
  record AssessmentJson(double chances, @Nullable String result) {
    static AssessmentJson of(Assessment assessment) {
      ProvedResult result = assessment.result();
      return new AssessmentJson(
          ReviewJson.chances(assessment), result == null ? null : result.label());
    }
  }

  record BadMoveJson(
      int ply,
      String move,
      String better,
      String severity,
      AssessmentJson before,
      AssessmentJson after) {
    static BadMoveJson of(BadMove move) {
      return new BadMoveJson(
          move.ply(),
          String.valueOf(move.played()),
          String.valueOf(move.better()),
          move.severity().label(),
          AssessmentJson.of(move.before()),
          AssessmentJson.of(move.after()));
    }
  }

  static ReviewJson of(PlayRequest request) {
    Game game = request.playedGame().game();
    return new ReviewJson(
        GameReview.badMoves(game, opinions(request, game)).stream().map(BadMoveJson::of).toList());
  }

  /** Thousandths are as fine as an engine's odds. */
  static double chances(Assessment assessment) {
    return Math.round(1000 * assessment.chances()) / 1000.0;
  }

  /** Reads the answers of {@code think} that the request brings back. */
  private static Map<Integer, GameReview.Opinion> opinions(PlayRequest request, Game game) {
    List<PlayRequest> searches = request.objects("searches");
    List<Position> positions = game.positions();
    if (searches.size() > positions.size()) {
      throw new InputException("searches has more entries than the game has positions.");
    }
    Map<Integer, GameReview.Opinion> opinions = new HashMap<>();
    for (int ply = 0; ply < searches.size(); ply++) {
      PlayRequest search = searches.get(ply);
      if (search.text("chances", "").isEmpty()) {
        continue;
      }
      String move = search.text("move", "");
      if (move.length() != 1
          || !positions.get(ply).isLegal(move.charAt(0), game.rules().grandSlam())) {
        throw new InputException("searches[" + ply + "] has no legal move.");
      }
      opinions.put(ply, new GameReview.Opinion(move.charAt(0), assessment(search)));
    }
    return opinions;
  }

  private static Assessment assessment(PlayRequest search) {
    String result = search.text("result", "");
    return result.isEmpty()
        ? new Assessment(search.fraction("chances"), null)
        : Assessment.proved(
            Spelling.choose("result", result, ProvedResult.values(), ProvedResult::label));
  }
}
