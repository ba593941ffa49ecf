package org.awale.referee.arbiter.ogn;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Majority;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.RuleWords;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;

/**
 * A game as a file records it, which the rules have not judged yet.
 *
 * @param line the line of the file on which it starts
 * @param tags its tags, found by name in either case
 * @param moves its packed moves
 * @param variations empty unless the reader was asked for them
 * @param closingResult the score or the star after the last move; empty if there is neither
 */
public record OgnGame(
    long line,
    Map<String, String> tags,
    String moves,
    List<Variation> variations,
    String closingResult) {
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

  /** Tells whether it has a tag Rules, or a Variant that we play. */
  public boolean namesKnownRules() {
    return tag(Tags.RULES).isPresent() || tag(Tags.VARIANT).flatMap(Tags::knownVariant).isPresent();
  }

  /** Returns the rules by its tags alone, or refuses a tag that makes no sense. */
  public Rules taggedRules() {
    return words().rules();
  }

  /** Returns the game before its first move, or refuses a tag that makes no sense. */
  public Game start() {
    RuleWords words = words();
    Rules rules = words.rules();
    // Other programs have no move limit, so a longer game without the tag was not stopped by one.
    if (moves.length() > Rules.DEFAULT_MAX_PLIES
        && rules.maxPlies() == Rules.DEFAULT_MAX_PLIES
        && !words.changes().containsKey(HouseRule.MAX_PLIES)) {
      rules = rules.with(HouseRule.MAX_PLIES, Rules.HIGHEST_MAX_PLIES);
    }
    Game start = new Game(rules, tag(Tags.FEN).map(Fen::parse).orElseGet(rules::start));
    // Other programs and people play on past a majority, and have no tag for it.
    return !words.changes().containsKey(HouseRule.PLAY_OUT) && Majority.isPassed(start, moves)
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

  boolean statesPlayOut() {
    return words().changes().containsKey(HouseRule.PLAY_OUT);
  }

  /** What the tag Rules states wins. The other tags, and the FEN's seeds, fill in the rest. */
  private RuleWords words() {
    RuleWords stated =
        tag(Tags.RULES)
            .map(Tags::rules)
            .orElseGet(
                () ->
                    new RuleWords(
                        tag(Tags.VARIANT).map(Tags::ruleSet).orElse(RuleSet.AWALE), Map.of()));
    Map<HouseRule, String> changes = new EnumMap<>(HouseRule.class);
    BiConsumer<HouseRule, Optional<?>> fill =
        (rule, value) -> value.ifPresent(given -> changes.put(rule, given.toString()));
    fill.accept(HouseRule.PLAY_OUT, tag(Tags.PLAY_OUT).map(Tags::playOut));
    fill.accept(HouseRule.MAX_PLIES, tag(Tags.MAX_PLIES).map(Tags::maxPlies));
    fill.accept(
        HouseRule.SEEDS_PER_PIT,
        tag(Tags.FEN).map(fen -> Fen.parse(fen).seedsInGame() / Position.PITS));
    changes.putAll(stated.changes());
    return new RuleWords(stated.set(), changes);
  }

  private String adviceOnTags(Game start) {
    if (Majority.isPassed(start, moves)) {
      return (tag(Tags.PLAY_OUT).isPresent()
              ? " Its PlayOut tag is false. Remove the tag"
              : " Its Rules tag has playOut=false. Remove that")
          + " to read the moves past "
          + start.rules().majority()
          + " seeds.";
    }
    boolean noFen = tag(Tags.FEN).isEmpty();
    return (noFen ? " If the game began from another position, add its FEN tag." : "")
        + (namesKnownRules() ? "" : " Without a Variant tag the rules are awale.")
        + (tag(Tags.RULES).isEmpty()
            ? " House rules need a tag such as [Rules \"abapa,grandSlam=captures\"]."
            : "");
  }
}
