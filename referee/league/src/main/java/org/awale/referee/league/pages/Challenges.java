package org.awale.referee.league.pages;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.Challenge;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.store.LeagueReader;

/** Whom an entry may challenge at some time, and how often. */
record Challenges(LeagueSnapshot league, LeagueEntry entry, long nowMs) {
  Stream<LeagueEntry> opponents() {
    return league.facts().entries().stream()
        .filter(other -> other.plays() && !other.id().equals(entry.id()));
  }

  /** Returns the challenges of the last day. */
  Stream<Challenge> recent() {
    long dayAgo = nowMs - Duration.ofDays(1).toMillis();
    return league.facts().challengesOf(entry.id()).stream()
        .filter(challenge -> challenge.askedMs() > dayAgo);
  }

  /** A challenge that has lapsed is given back. */
  int left() {
    long used = recent().filter(challenge -> !league.wanted().hasLapsed(challenge)).count();
    return (int) Math.max(0, league.config().service().quotas().challengesPerDay() - used);
  }

  /** Reads the games that each recent challenge has had. */
  Map<Challenge, List<GameRecord>> games(LeagueReader reader) {
    return recent()
        .collect(
            Collectors.toMap(
                challenge -> challenge,
                challenge ->
                    reader.between(
                        league.facts().version(challenge.player()),
                        league.facts().version(challenge.opponent()),
                        challenge.untilGames() - Challenge.GAMES,
                        Challenge.GAMES)));
  }

  /** Tells whether a rung is the one that a command line names so, whatever the file calls it. */
  private boolean isBuiltin(LeagueEntry other, String typed) {
    return other.rung()
        && league.config().games().entries().stream()
            .filter(rung -> rung.name().equals(other.id()))
            .anyMatch(rung -> rung.builtinName().equals(Optional.of(typed)));
  }

  /** Makes a challenge of the version that plays under an alias, or refuses it. */
  Challenge of(String alias) {
    if (!entry.plays()) {
      throw new LeagueRefusal(Kind.CLOSED, "No version of yours is playing.");
    }
    LeagueEntry other =
        opponents()
            .filter(each -> each.alias().equals(alias) || isBuiltin(each, alias))
            .findFirst()
            .orElseThrow(
                () ->
                    new LeagueRefusal(
                        Kind.INVALID, "No other engine plays as " + Text.quoted(alias) + "."));
    if (left() == 0) {
      int daily = league.config().service().quotas().challengesPerDay();
      throw new LeagueRefusal(
          Kind.OVER_QUOTA, "The limit is " + Text.count(daily, "challenge") + " in 24 hours.");
    }
    int player = league.facts().chosen(entry).player();
    int opponent = league.facts().chosen(other).player();
    int from =
        league.facts().challengesOf(entry.id()).stream()
            .filter(earlier -> earlier.player() == player && earlier.opponent() == opponent)
            .mapToInt(Challenge::untilGames)
            .reduce(league.results().between(player, opponent).games(), Math::max);
    return new Challenge(player, opponent, nowMs, from + Challenge.GAMES);
  }
}
