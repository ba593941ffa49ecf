package org.awale.referee.tournament.schedule;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Pairing;

/**
 * In each round, every entry plays one pair of games against one with about its points. A bye
 * counts as two wins, and so does a pairing with an entry that has been withdrawn.
 */
final class SwissScheduler extends StagedScheduler {
  static final Format FORMAT =
      new Format("swiss") {
        @Override
        public Scheduler scheduler(Contest contest, int enginesKept) {
          return new SwissScheduler(contest);
        }

        @Override
        public List<Criterion> criteria() {
          return List.of(
              Criterion.POINTS, Criterion.BUCHHOLZ, Criterion.SONNEBORN_BERGER, Criterion.WINS);
        }

        @Override
        public int mostRounds() {
          return 1_000;
        }

        @Override
        public boolean pairsByResults() {
          return true;
        }
      };

  private SwissScheduler(Contest contest) {
    super(contest);
  }

  @Override
  int stageCount() {
    return contest.manifest().rounds();
  }

  @Override
  Tie standingOf(Pairing pairing) {
    return score(pairing, pairing.lastRound());
  }

  @Override
  long unpairedGames() {
    return 2L * (contest.activeEntries().size() / 2) * (stageCount() - stages().size());
  }

  @Override
  List<Pairing> pair(int round) {
    Map<String, SwissMatching.Player> players = new LinkedHashMap<>();
    contest
        .activeEntries()
        .forEach(entry -> players.put(entry.id(), new SwissMatching.Player(entry.id())));
    if (players.size() < 2) {
      return List.of();
    }
    for (Tie tie : ties()) {
      Pairing pairing = tie.pairing();
      if (tie.isUnplayed()) {
        Optional.ofNullable(tie.winner())
            .map(players::get)
            .ifPresent(player -> player.sitOut(pairing.isBye()));
      } else {
        SwissMatching.Player first = Objects.requireNonNull(players.get(pairing.first()));
        SwissMatching.Player second = Objects.requireNonNull(players.get(pairing.second()));
        first.meet(second, tie.firstHalfPoints());
        second.meet(first, tie.secondHalfPoints());
      }
    }
    List<Pairing> pairings = new ArrayList<>();
    for (List<String> board : new SwissMatching(players.values()).boards()) {
      pairings.add(
          new Pairing(
              round,
              pairings.size(),
              board.get(0),
              board.size() == 2 ? board.get(1) : null,
              round,
              round,
              contest.pairedAgainBy(round)));
    }
    return pairings;
  }
}
