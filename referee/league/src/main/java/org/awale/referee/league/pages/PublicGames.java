package org.awale.referee.league.pages;

import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.PublicEvidence;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.Version;

/**
 * A league's games as everybody may see them: under aliases, and without a word that an engine
 * wrote.
 */
record PublicGames(LeagueSnapshot league) {
  GameJson.Row row(GameRecord game) {
    return GameJson.row(ruled(game));
  }

  RuledGame ruled(GameRecord game) {
    return new RuledGame(
        PublicEvidence.withoutEngineOutput(game, GameRef.of(game), game.startedAt()),
        participant(game, Side.SOUTH),
        participant(game, Side.NORTH),
        GameStatus.COUNTS,
        game.outcome().winner(),
        List.of());
  }

  /** Describes a version with a fingerprint that is made of what is public anyway. */
  Version describe(LeagueVersion version) {
    LeagueEntry entry = league.facts().entry(version.entry());
    String timeControl =
        !entry.rung()
            ? league.config().timeControl().toString()
            : league.config().games().entries().stream()
                .filter(
                    rung -> rung.name().equals(entry.id()) && entry.chosen() == version.number())
                .map(rung -> rung.timeControl().toString())
                .findFirst()
                .orElse(Version.UNKNOWN.timeControl());
    return new Version(
        version.number(), timeControl, Map.of(entry.id(), String.valueOf(version.number())));
  }

  private RuledGame.Participant participant(GameRecord game, Side side) {
    LeagueVersion version = league.facts().version(game, side);
    return new RuledGame.Participant(
        league.facts().entry(version.entry()).alias(), describe(version), "");
  }
}
