package org.awale.referee.tournament.ratings;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.stats.FieldResults;
import org.awale.referee.tournament.standings.Results;

/** Adds up games from any sources, in memory that grows with the players and not with the games. */
final class GamePool {
  /** The games that wait for their return games. An older one counts alone. */
  private static final int MOST_WAITING = 50_000;

  private record Meeting(String pairing, int south, int north) {}

  private record Waiting(Winner winner, boolean repeated) {}

  private final FieldResults results = new FieldResults(0);
  private final List<Results> totals = new ArrayList<>();
  private final Map<Meeting, Waiting> waiting = new LinkedHashMap<>();
  private final SeenGames seen = new SeenGames();
  private long games;
  private long duplicates;

  void add(RatedGame game) {
    while (totals.size() <= Math.max(game.south(), game.north())) {
      totals.add(Results.NONE);
      results.addPlayer();
    }
    Meeting meeting = new Meeting(game.pairing(), game.south(), game.north());
    Waiting own =
        new Waiting(
            game.winner(),
            game.signature().stream()
                .anyMatch(signature -> seen.isRepeat(game.south(), game.north(), signature)));
    Waiting other = waiting.remove(new Meeting(game.pairing(), game.north(), game.south()));
    if (other != null) {
      countPair(meeting, own, other);
      return;
    }
    Optional.ofNullable(waiting.put(meeting, own))
        .ifPresent(earlier -> countAlone(meeting, earlier));
    if (waiting.size() > MOST_WAITING) {
      Meeting oldest = waiting.keySet().iterator().next();
      countAlone(oldest, Objects.requireNonNull(waiting.remove(oldest)));
    }
  }

  /** No game pairs up with one of another source. */
  void endOfSource() {
    waiting.forEach(this::countAlone);
    waiting.clear();
  }

  FieldResults results() {
    return results;
  }

  Results totals(int player) {
    return totals.get(player);
  }

  long games() {
    return games;
  }

  long duplicates() {
    return duplicates;
  }

  private void countPair(Meeting meeting, Waiting game, Waiting returnGame) {
    if (game.repeated && returnGame.repeated) {
      duplicates += 2;
      return;
    }
    results.addPair(
        meeting.south,
        meeting.north,
        game.winner.halfPoints(Side.SOUTH) / 2.0,
        returnGame.winner.halfPoints(Side.NORTH) / 2.0);
    total(meeting.south, meeting.north, game.winner);
    total(meeting.north, meeting.south, returnGame.winner);
  }

  private void countAlone(Meeting meeting, Waiting game) {
    if (game.repeated) {
      duplicates++;
      return;
    }
    results.addGame(meeting.south, meeting.north, game.winner.halfPoints(Side.SOUTH) / 2.0);
    total(meeting.south, meeting.north, game.winner);
  }

  private void total(int south, int north, Winner winner) {
    games++;
    totals.set(south, totals.get(south).plus(winner.halfPoints(Side.SOUTH)));
    totals.set(north, totals.get(north).plus(winner.halfPoints(Side.NORTH)));
  }
}
