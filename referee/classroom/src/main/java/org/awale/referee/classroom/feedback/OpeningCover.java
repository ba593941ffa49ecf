package org.awale.referee.classroom.feedback;

import java.util.Optional;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.model.Contest;

/**
 * Keeps secret openings out of what students read, since late work plays the same ones. The first
 * few rounds are shown whole, for a student to debug with, and other games only from well after
 * their opening.
 */
public final class OpeningCover {
  private static final int ROUNDS_FOR_AN_OPEN_ONE = 20;
  private static final int PLIES_AFTER_OPENING = 10;

  private final Rules rules;
  private final int lastOpenRound;

  public OpeningCover(Contest contest) {
    rules = contest.manifest().rules();
    // A student's own run, or an autograder's, has nobody to keep them from.
    boolean isClass = contest.manifest().entries().stream().filter(Feedback::isFor).count() > 1;
    lastOpenRound =
        isClass && contest.manifest().conditions().isSecret()
            ? Math.max(1, contest.manifest().rounds() / ROUNDS_FOR_AN_OPEN_ONE)
            : Integer.MAX_VALUE;
  }

  boolean covers(GameRecord game) {
    return game.key().round() > lastOpenRound;
  }

  /** Tells whether the position after so many plies of a game may be shown. */
  boolean shows(GameRecord game, int ply) {
    return ply >= firstPlyShown(game);
  }

  /** Returns a game as if it began where it may be shown, or nothing if it ended before. */
  public Optional<GameRecord> shownPart(GameRecord game) {
    if (!covers(game)) {
      return Optional.of(game);
    }
    int first = firstPlyShown(game);
    if (game.moves().length() < first) {
      return Optional.empty();
    }
    return Optional.of(
        new GameRecord(
            game.key(),
            new Game(rules, game.start()).play(game.moves().substring(0, first)).position(),
            game.moves().substring(first),
            game.outcome(),
            game.notes().subList(PLIES_AFTER_OPENING, game.notes().size()),
            game.evidence(),
            game.startedAt(),
            game.host(),
            game.lineup()));
  }

  private int firstPlyShown(GameRecord game) {
    return covers(game) ? game.openingPlies() + PLIES_AFTER_OPENING : 0;
  }
}
