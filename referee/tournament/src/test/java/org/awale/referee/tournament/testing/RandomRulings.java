package org.awale.referee.tournament.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameRef;

/** Makes up rulings of every kind. */
public final class RandomRulings {
  private RandomRulings() {}

  /** Takes a simulation that has played at least one game. */
  public static Decision next(Simulation simulation, Random random) {
    Contest contest = simulation.contest();
    String entry = pick(contest.manifest().ids(), random);
    GameRef game = GameRef.of(pick(simulation.games(), random));
    List<Decision> choices =
        new ArrayList<>(
            List.of(
                new Decision.Reinstate(entry),
                new Decision.Rename(entry, contest.name(entry), "name " + contest.rulings().size()),
                new Decision.Replay(List.of(game)),
                new Decision.Award(
                    game, pick(List.of(Winner.SOUTH, Winner.NORTH, Winner.DRAW), random))));
    if (contest.activeEntries().size() > 2) {
      choices.add(new Decision.Withdraw(entry));
    }
    if (!contest.pairings().isEmpty()) {
      choices.add(new Decision.PairAgain(pick(contest.pairings(), random).stage()));
    }
    if (!contest.rulings().isEmpty()) {
      choices.add(new Decision.Undo(contest.rulings().get(contest.rulings().size() - 1).id()));
    }
    return pick(choices, random);
  }

  private static <T> T pick(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }
}
