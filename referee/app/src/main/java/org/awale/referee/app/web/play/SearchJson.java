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
    Optional<Assessment> assessment = Assessment.of(game, info);
    return new SearchJson(
        reply.move(),
        GameJson.score(info.score()),
        info.depth(),
        info.pv().startsWith(reply.move()) ? info.pv() : reply.move(),
        assessment.map(ReviewJson::chances).orElse(null),
        assessment.map(Assessment::result).map(ProvedResult::label).orElse(null));
  }
}
