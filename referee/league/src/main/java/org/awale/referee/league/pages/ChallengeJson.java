package org.awale.referee.league.pages;

import java.time.Instant;
import java.util.List;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.tournament.json.GameJson;

/**
 * A student's challenge, with the games that it has had.
 *
 * @param lapsed whether it has ended early, since either side can no longer play
 */
record ChallengeJson(
    String opponent,
    int version,
    String askedAt,
    int gamesLeft,
    boolean lapsed,
    List<GameJson.Row> games) {

  static ChallengeJson of(Challenge challenge, List<GameRecord> games, LeagueSnapshot league) {
    LeagueFacts facts = league.facts();
    boolean lapsed = league.wanted().hasLapsed(challenge);
    return new ChallengeJson(
        facts.entry(facts.version(challenge.opponent()).entry()).alias(),
        facts.version(challenge.player()).number(),
        Instant.ofEpochMilli(challenge.askedMs()).toString(),
        lapsed ? 0 : Challenge.GAMES - games.size(),
        lapsed,
        games.stream().map(new PublicGames(league)::row).toList());
  }
}
