package org.awale.referee.league.matchmaking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.awale.referee.league.model.LeagueVersion;

/**
 * Gives each student an equal share of a league's games, by fair queuing: the lowest turn goes
 * next, and one who was idle rejoins at the current turn. One thread at a time uses it.
 */
public final class LeagueScheduler {
  /** The rungs' games with each other take one share, as a student does. No entry has this id. */
  private static final String RUNGS = "";

  /** A share's place in the queue. Among equal turns, a version with no games goes first. */
  private record Share(String id, long turn, int games, Supplier<Optional<Match>> match) {}

  private final Map<String, Long> turns = new HashMap<>();
  private long turn;

  /** Returns the match whose turn it is, unless no game is wanted now. */
  public Optional<Match> next(WantedGames wanted) {
    List<Share> shares = new ArrayList<>();
    for (LeagueVersion version : wanted.facts().playing()) {
      if (!wanted.facts().isRung(version)) {
        int games = wanted.results().totals(version.player()).games();
        shares.add(share(version.entry(), games, () -> wanted.forStudent(version)));
      }
    }
    shares.add(share(RUNGS, 1, wanted::amongRungs));
    shares.sort(Comparator.comparingLong(Share::turn).thenComparingInt(Share::games));
    for (Share share : shares) {
      Optional<Match> match = share.match.get();
      if (match.isPresent()) {
        turn = share.turn;
        turns.put(share.id, turn + 1);
        return match;
      }
    }
    return Optional.empty();
  }

  private Share share(String id, int games, Supplier<Optional<Match>> match) {
    return new Share(id, Math.max(turn, turns.getOrDefault(id, 0L)), games, match);
  }
}
