package org.awale.referee.ogn;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.awale.referee.rules.Ending;
import org.awale.referee.rules.Game;
import org.awale.referee.rules.Score;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;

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
      game = start.play(record.moves());
    } catch (InputException illegal) {
      return new Verification(false, illegal.getMessage() + missingTags(record));
    }
    String outcome = game.score() + " " + game.ending().map(Ending::label).orElse(UNFINISHED);
    return contradiction(record, game)
        .map(claim -> new Verification(false, claim + ", but the moves give " + outcome + "."))
        .orElseGet(() -> new Verification(true, game.isOver() ? outcome : cutShort(record, game)));
  }

  private static String missingTags(OgnGame record) {
    boolean noFen = record.tag(Tags.FEN).isEmpty();
    return (noFen ? " If the game began from another position, add its FEN tag." : "")
        + (record.tag(Tags.VARIANT).isEmpty() ? " Without a Variant tag the rules are awale." : "");
  }

  private static Optional<String> contradiction(OgnGame record, Game game) {
    String score = game.score().toString();
    String ending = game.ending().map(Ending::label).orElse(UNFINISHED);
    Optional<String> termination =
        word(record, Tags.TERMINATION)
            .filter(claim -> !claim.equals(ending) && isEnding(claim))
            .map(claim -> "its Termination is " + claim);
    String winnerTag =
        record.tag(Tags.PLAYED_WINNER).isPresent() ? Tags.PLAYED_WINNER : Tags.WINNER;
    Optional<String> winner =
        word(record, winnerTag)
            .filter(claim -> game.isOver() && WINNERS.contains(claim))
            .filter(claim -> !claim.equals(winner(game.score())))
            .map(claim -> "its " + winnerTag + " is " + claim);
    return wrongScore("its Result is ", record.tag(Tags.RESULT).orElse(""), score)
        .or(() -> wrongScore("it closes with ", record.closingResult(), score))
        .or(() -> termination)
        .or(() -> winner);
  }

  private static Optional<String> wrongScore(String where, String claim, String score) {
    boolean agrees =
        claim.isEmpty() || claim.equals(Tags.NO_RESULT) || claim.replace(" ", "").equals(score);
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
