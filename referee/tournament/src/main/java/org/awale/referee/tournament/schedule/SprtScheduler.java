package org.awale.referee.tournament.schedule;

import org.awale.referee.tournament.model.GameResult;

/** Plays the games of a match until its sequential test is over. */
public record SprtScheduler(Scheduler match, SprtProgress test) implements Scheduler {
  @Override
  public Next next() {
    return test.isOver() ? new Next.Done(Next.Reason.TEST_OVER) : match.next();
  }

  @Override
  public void record(GameResult game) {
    match.record(game);
    test.add(game);
  }

  @Override
  public long scheduledGames() {
    return match.scheduledGames();
  }
}
