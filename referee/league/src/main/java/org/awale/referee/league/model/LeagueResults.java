package org.awale.referee.league.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.standings.Results;

/**
 * What a league's games add up to. It is immutable, and a game is added at a cost that does not
 * grow with the league.
 */
public final class LeagueResults {
  private final PlayerMap<VersionTotals> totals;

  /** Each meeting is here twice, once under each of its players. */
  private final PlayerMap<PlayerMap<Meeting>> meetings;

  private final long games;
  private final int bothForfeited;

  private LeagueResults(
      PlayerMap<VersionTotals> totals,
      PlayerMap<PlayerMap<Meeting>> meetings,
      long games,
      int bothForfeited) {
    this.totals = totals;
    this.meetings = meetings;
    this.games = games;
    this.bothForfeited = bothForfeited;
  }

  /** Makes the results from the totals by player, and each meeting from one of its sides. */
  public static LeagueResults of(Map<Integer, VersionTotals> totals, List<Meeting> meetings) {
    Map<Integer, PlayerMap<Meeting>> byPlayer = new HashMap<>();
    for (Meeting meeting : meetings) {
      for (Meeting side : List.of(meeting, meeting.reversed())) {
        byPlayer.put(
            side.player(),
            byPlayer.getOrDefault(side.player(), PlayerMap.empty()).with(side.opponent(), side));
      }
    }
    return new LeagueResults(
        PlayerMap.of(totals),
        PlayerMap.of(byPlayer),
        meetings.stream().mapToLong(Meeting::games).sum(),
        meetings.stream().mapToInt(Meeting::bothForfeited).sum());
  }

  public LeagueResults plus(GameRecord game, int south, int north) {
    Meeting played = Meeting.of(south, north, game.outcome().winner());
    Meeting sum = between(south, north).plus(played);
    return new LeagueResults(
        totals
            .with(south, totals(south).plus(game, Side.SOUTH))
            .with(north, totals(north).plus(game, Side.NORTH)),
        meetings
            .with(south, opponentsOf(south).with(north, sum))
            .with(north, opponentsOf(north).with(south, sum.reversed())),
        games + 1,
        bothForfeited + played.bothForfeited());
  }

  public long games() {
    return games;
  }

  /** Returns how many games both sides have forfeited. */
  public int bothForfeited() {
    return bothForfeited;
  }

  public VersionTotals totals(int player) {
    return totals.get(player).orElse(VersionTotals.NONE);
  }

  public boolean hasPlayed(LeagueVersion version) {
    return totals(version.player()).games() > 0;
  }

  public Meeting between(int player, int opponent) {
    return opponentsOf(player)
        .get(opponent)
        .orElseGet(() -> new Meeting(player, opponent, Results.NONE, 0));
  }

  public List<Meeting> meetingsOf(int player) {
    List<Meeting> own = new ArrayList<>();
    opponentsOf(player).forEach((opponent, each) -> own.add(each));
    return own;
  }

  /** Returns each meeting once, from the side of the later player. */
  public List<Meeting> meetings() {
    List<Meeting> all = new ArrayList<>();
    meetings.forEach((player, own) -> own.forEachBelow(player, (opponent, each) -> all.add(each)));
    return all;
  }

  private PlayerMap<Meeting> opponentsOf(int player) {
    return meetings.get(player).orElseGet(PlayerMap::empty);
  }
}
