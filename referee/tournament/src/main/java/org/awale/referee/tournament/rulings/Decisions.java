package org.awale.referee.tournament.rulings;

import java.util.List;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.results.EntryNames;
import org.awale.referee.tournament.results.GameQueries;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.text.GameText;

/** Turns what a user asks for into a {@link Decision}, or refuses it with the reason. */
public final class Decisions {
  private final GameQueries games;
  private final Contest contest;

  Decisions(GameQueries games) {
    this.games = games;
    this.contest = games.contest();
  }

  public Decision withdraw(String name) {
    String id = EntryNames.require(contest, "--withdraw", name);
    if (contest.isWithdrawn(id)) {
      throw new InputException(Text.quoted(name) + " is withdrawn already.");
    }
    return new Decision.Withdraw(id);
  }

  public Decision reinstate(String name) {
    String id = EntryNames.require(contest, "--reinstate", name);
    if (!contest.isWithdrawn(id)) {
      throw new InputException(Text.quoted(name) + " is not withdrawn.");
    }
    return new Decision.Reinstate(id);
  }

  public Decision rename(String name, String newName) {
    String id = EntryNames.require(contest, "--rename", name);
    String checked = StoredEntry.checkedName(newName);
    if (contest.name(id).equals(checked)) {
      throw new InputException("that entry has the name " + Text.quoted(checked) + " already.");
    }
    return new Decision.Rename(id, contest.name(id), checked);
  }

  /** Takes points as they were typed, such as +2.5 or -3. */
  public Decision adjust(String name, String points) {
    String id = EntryNames.require(contest, "--adjust", name);
    if (contest.entry(id).kind() != StoredEntry.Kind.SUBMISSION || contest.isWithdrawn(id)) {
      throw new InputException(
          Text.quoted(name)
              + (contest.isWithdrawn(id) ? " is withdrawn" : " is no submission")
              + ", and has no points to adjust.");
    }
    String number = points.strip().replace(',', '.').replace('−', '-');
    if (!number.matches("[+-]?[0-9]{1,5}(\\.[0-9]{1,2})?") || Double.parseDouble(number) == 0) {
      throw new InputException(
          Text.quoted(points)
              + " is no adjustment. Write the points to add, such as 2.5, or to take off, such as -3.");
    }
    return new Decision.Adjust(id, Double.parseDouble(number));
  }

  public Decision replay(String gameId) {
    RuledGame game = ruleable(gameId);
    if (!game.counts()) {
      throw new InputException(
          "game "
              + game.key().id()
              + " is already to be played again. The next `awale run` plays it.");
    }
    return new Decision.Replay(List.of(GameRef.of(game.played())));
  }

  /** An award also calls off a replay that has not been played. */
  public Decision award(String gameId, String result) {
    Winner winner =
        Spelling.choose(
            "result",
            result,
            new Winner[] {Winner.SOUTH, Winner.NORTH, Winner.DRAW},
            Winner::label);
    return new Decision.Award(GameRef.of(ruleable(gameId).played()), winner);
  }

  public Decision pairAgain(int stage) {
    if (!Formats.of(contest.manifest()).pairsByResults()) {
      throw new InputException(
          "--pair-again is for a Swiss or a knockout. The pairings of a "
              + contest.manifest().conditions().format()
              + " depend on no result.");
    }
    if (contest.pairings().stream().noneMatch(pairing -> pairing.stage() == stage)) {
      throw new InputException("round " + stage + " is not paired, so it cannot be paired again.");
    }
    return new Decision.PairAgain(stage);
  }

  public Decision undo(int number) {
    List<Ruling> rulings = contest.rulings();
    if (number < 1 || number > rulings.size()) {
      throw new InputException(
          "there is no ruling " + number + ". `awale amend` with the folder alone lists them.");
    }
    Ruling ruling = rulings.get(number - 1);
    if (contest.isUndone(ruling)) {
      throw new InputException("ruling " + number + " is undone already.");
    }
    for (Ruling later : rulings.subList(number, rulings.size())) {
      if (!contest.isUndone(later)
          && later.decision().hasSubjectOf(contest.subjectOf(ruling.decision()))) {
        throw new InputException(
            "ruling "
                + contest.rulingNumber(later.id())
                + " has overruled ruling "
                + number
                + ". Undo that one first.");
      }
    }
    return new Decision.Undo(ruling.id());
  }

  /**
   * Returns the game of an id that counts, or else the last one before a replay that is still due.
   */
  private RuledGame ruleable(String id) {
    RuledGame game = games.require(id).current();
    boolean withdrawn =
        contest.isWithdrawn(game.key().south()) || contest.isWithdrawn(game.key().north());
    if (!game.counts() && (game.status() != GameStatus.REPLAYED || withdrawn)) {
      throw new InputException(
          "game "
              + game.key().id()
              + " does not count, as "
              + GameText.whyUncounted(withdrawn ? GameStatus.WITHDRAWN : game.status())
              + ", so there is nothing to rule on.");
    }
    return game;
  }
}
