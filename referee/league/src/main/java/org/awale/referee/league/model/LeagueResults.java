package org.awale.referee.league.model;

import java.util.ArrayList;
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

  private LeagueResults(
      PlayerMap<VersionTotals> totals, PlayerMap<PlayerMap<Meeting>> meetings, long games) {
    this.totals = totals;
    this.meetings = meetings;
    this.games = games;
  }

  /** Makes the results from the totals by player, and each meeting from one of its sides. */
  public static LeagueResults of(Map<Integer, VersionTotals> totals, List<Meeting> meetings) {
    PlayerMap<VersionTotals> allTotals = PlayerMap.empty();
    for (Map.Entry<Integer, VersionTotals> own : totals.entrySet()) {
      allTotals = allTotals.with(own.getKey(), own.getValue());
    }
    LeagueResults results = new LeagueResults(allTotals, PlayerMap.empty(), 0);
    for (Meeting meeting : meetings) {
      results = results.plus(meeting, allTotals);
    }
    return results;
  }

  public LeagueResults plus(GameRecord game, int south, int north) {
    return plus(
        Meeting.of(south, north, game.outcome().winner()),
        totals
            .with(south, totals(south).plus(game, Side.SOUTH))
            .with(north, totals(north).plus(game, Side.NORTH)));
  }

  public long games() {
    return games;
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
    opponentsOf(player).forEach(own::add);
    return own;
  }

  /** Returns each meeting once, from the side of the later player. */
  public List<Meeting> meetings() {
    List<Meeting> all = new ArrayList<>();
    meetings.forEach(own -> own.forEach(all::add));
    all.removeIf(meeting -> meeting.player() < meeting.opponent());
    return all;
  }

  private LeagueResults plus(Meeting more, PlayerMap<VersionTotals> totalsAfter) {
    int player = more.player();
    int opponent = more.opponent();
    Meeting sum = between(player, opponent).plus(more);
    return new LeagueResults(
        totalsAfter,
        meetings
            .with(player, opponentsOf(player).with(opponent, sum))
            .with(opponent, opponentsOf(opponent).with(player, sum.reversed())),
        games + more.games());
  }

  private PlayerMap<Meeting> opponentsOf(int player) {
    return meetings.get(player).orElse(PlayerMap.empty());
  }
}
