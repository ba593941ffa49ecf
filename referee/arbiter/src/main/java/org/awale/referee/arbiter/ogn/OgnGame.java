package org.awale.referee.arbiter.ogn;

import java.util.Map;
import java.util.Optional;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Majority;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;

/**
 * A game as a file records it, which the rules have not judged yet.
 *
 * @param line the line of the file on which it starts
 * @param tags its tags, found by name in either case
 * @param moves its packed moves
 * @param closingResult the score or the star after the last move; empty if there is neither
 */
public record OgnGame(long line, Map<String, String> tags, String moves, String closingResult) {
  /** Returns a tag's value, unless it is missing, empty or a question mark. */
  public Optional<String> tag(String name) {
    return Optional.ofNullable(tags.get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty() && !value.equals(Tags.UNKNOWN));
  }

  /** Says where the game is, given its number in its file. */
  public String place(long number) {
    return "game " + number + " (line " + line + ")";
  }

  /** Returns the game before its first move, or refuses a tag that makes no sense. */
  public Game start() {
    // Other programs have no move limit, so a longer game without the tag was not stopped by one.
    int impliedLimit =
        moves.length() > Rules.DEFAULT_MAX_PLIES
            ? Rules.HIGHEST_MAX_PLIES
            : Rules.DEFAULT_MAX_PLIES;
    Rules rules =
        tag(Tags.VARIANT)
            .map(Tags::ruleSet)
            .orElse(RuleSet.AWALE)
            .rules()
            .with(HouseRule.PLAY_OUT, tag(Tags.PLAY_OUT).map(Tags::playOut).orElse(false))
            .with(
                HouseRule.MAX_PLIES, tag(Tags.MAX_PLIES).map(Tags::maxPlies).orElse(impliedLimit));
    Game start = new Game(rules, tag(Tags.FEN).map(Fen::parse).orElse(Position.STARTPOS));
    // Other programs and people play on past 25 seeds, and have no tag for it.
    return tag(Tags.PLAY_OUT).isEmpty() && Majority.isPassed(start, moves)
        ? new Game(rules.with(HouseRule.PLAY_OUT, true), start.position())
        : start;
  }

  /** Returns the game after its last move, or refuses a bad tag or an illegal move. */
  public Game replay() {
    return replayFrom(start());
  }

  Game replayFrom(Game start) {
    try {
      return start.play(moves);
    } catch (InputException illegal) {
      throw new InputException(illegal.getMessage() + adviceOnTags(start), illegal);
    }
  }

  private String adviceOnTags(Game start) {
    if (Majority.isPassed(start, moves)) {
      return " Its PlayOut tag is false. Remove the tag to read the moves past 25 seeds.";
    }
    boolean noFen = tag(Tags.FEN).isEmpty();
    return (noFen ? " If the game began from another position, add its FEN tag." : "")
        + (tag(Tags.VARIANT).isEmpty() ? " Without a Variant tag the rules are awale." : "");
  }
}
