package org.awale.referee.app.web.play;

import java.util.Optional;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.review.Assessment;
import org.awale.referee.arbiter.review.ProvedResult;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.output.Json;
import org.jspecify.annotations.Nullable;

/**
 * The engine's move and its view of the position, for the side to move.
 *
 * @param move empty if the engine has so far given only a score
 * @param chances null if the engine gave nothing to go by
 */
record SearchJson(
    String move,
    Json.Raw score,
    int depth,
    String pv,
    @Nullable Double chances,
    @Nullable String result) {
  static SearchJson of(Game game, Reply reply) {
    Info info = reply.info();
    return of(game, info, info.pv().startsWith(reply.move()) ? info.pv() : reply.move());
  }

  static SearchJson of(Game game, Info line) {
    return of(game, line, line.pv());
  }

  private static SearchJson of(Game game, Info info, String pv) {
    Optional<Assessment> assessment = Assessment.of(game, info);
    return new SearchJson(
        pv.isEmpty() ? "" : pv.substring(0, 1),
        GameJson.score(info.score()),
        info.depth(),
        pv,
        assessment.map(ReviewJson::chances).orElse(null),
        assessment.map(Assessment::result).map(ProvedResult::label).orElse(null));
  }
}
