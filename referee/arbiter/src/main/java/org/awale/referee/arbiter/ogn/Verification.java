package org.awale.referee.arbiter.ogn;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Majority;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/**
 * What the rules make of a recorded game.
 *
 * @param summary the score and the ending, as in {@code 22-26 repetition}, or the fault
 */
public record Verification(boolean passed, String summary) {
  private static final String UNFINISHED = "unfinished";
  private static final List<String> WINNERS = List.of("south", "north", "draw", "none");

  /** Replays a game. Only tags that make no sense raise an {@link InputException}. */
  public static Verification of(OgnGame record) {
    Game start = record.start();
    Game game;
    try {
      game = record.replayFrom(start);
    } catch (InputException illegal) {
      return new Verification(false, String.valueOf(illegal.getMessage()));
    }
    // A game that is tagged as played out has the result of its last move.
    Optional<Majority> passed = record.statesPlayOut() ? Optional.empty() : Majority.passedIn(game);
    String outcome = passed.map(majority -> playedOn(game, majority)).orElseGet(() -> end(game));
    boolean decided = game.isOver() || passed.isPresent();
    return contradiction(record, game, passed)
        .map(claim -> new Verification(false, claim + ", but the moves give " + outcome + "."))
        .orElseGet(() -> new Verification(true, decided ? outcome : cutShort(record, game)));
  }

  private static String end(Game game) {
    return game.score() + " " + ending(game);
  }

  private static String ending(Game game) {
    return game.ending().map(Ending::label).orElse(UNFINISHED);
  }

  private static String playedOn(Game game, Majority majority) {
    int more = game.plies() - majority.ply();
    return "%s %s, decided %s and played on for %s to %s"
        .formatted(
            majority.score(),
            Ending.MAJORITY.label(),
            majority.place(game.moves()),
            more == 1 ? "1 ply" : more + " plies",
            game.isOver() ? end(game) : game.score());
  }

  private static Optional<String> contradiction(
      OgnGame record, Game game, Optional<Majority> passed) {
    List<Score> scores =
        passed.map(majority -> scoresOfPlayedOn(game, majority)).orElse(List.of(game.score()));
    Optional<String> termination =
        word(record, Tags.TERMINATION)
            .filter(claim -> !claim.equals(ending(game)) && isEnding(claim))
            .filter(claim -> passed.isEmpty() || !claim.equals(Ending.MAJORITY.label()))
            .map(claim -> "its Termination is " + claim);
    String winnerTag =
        record.tag(Tags.PLAYED_WINNER).isPresent() ? Tags.PLAYED_WINNER : Tags.WINNER;
    Optional<String> winner =
        word(record, winnerTag)
            .filter(claim -> (game.isOver() || passed.isPresent()) && WINNERS.contains(claim))
            .filter(claim -> !claim.equals(winner(game.score())))
            .map(claim -> "its " + winnerTag + " is " + claim);
    return wrongScore("its Result is ", record.tag(Tags.RESULT).orElse(""), scores)
        .or(() -> wrongScore("it closes with ", record.closingResult(), scores))
        .or(() -> termination)
        .or(() -> winner);
  }

  /** A record may count at the decision or at its end, there with or without each side's row. */
  private static List<Score> scoresOfPlayedOn(Game game, Majority majority) {
    Position last = game.position();
    return List.of(
        majority.score(),
        last.stores(),
        new Score(
            last.stores().south() + last.seedsInRow(Side.SOUTH),
            last.stores().north() + last.seedsInRow(Side.NORTH)));
  }

  private static Optional<String> wrongScore(String where, String claim, List<Score> scores) {
    boolean agrees =
        claim.isEmpty()
            || claim.equals(Tags.NO_RESULT)
            || scores.stream().map(Score::toString).anyMatch(claim.replace(" ", "")::equals);
    return agrees ? Optional.empty() : Optional.of(where + Text.quoted(claim));
  }

  /** The moves cannot show a forfeit, so it is reported as the tags' claim. */
  private static String cutShort(OgnGame record, Game game) {
    Optional<String> termination = word(record, Tags.TERMINATION);
    if (termination.isEmpty() || termination.get().equals(UNFINISHED)) {
      return game.score() + " " + UNFINISHED;
    }
    String winner = word(record, Tags.WINNER).map(side -> "; winner: " + side).orElse("");
    return game.score() + " " + termination.get() + " (as tagged" + winner + ")";
  }

  private static Optional<String> word(OgnGame record, String tag) {
    return record
        .tag(tag)
        .map(value -> Text.printable(Text.shortened(value, 40)).toLowerCase(Locale.ROOT));
  }

  private static boolean isEnding(String label) {
    return Arrays.stream(Ending.values()).anyMatch(ending -> ending.label().equals(label));
  }

  private static String winner(Score score) {
    if (score.south() == score.north()) {
      return "draw";
    }
    return score.south() > score.north() ? "south" : "north";
  }
}
