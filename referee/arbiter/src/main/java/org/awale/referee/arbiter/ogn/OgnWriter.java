package org.awale.referee.arbiter.ogn;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.text.Text;

/** Writes games in Oware Game Notation, as the Aualé GUI opens them. */
public final class OgnWriter {
  private static final List<String> REQUIRED_TAGS =
      List.of(Tags.VARIANT, "Event", "Site", "Date", "Round", "South", "North", Tags.RESULT);

  private static final List<HouseRule> HAVE_OWN_TAGS =
      List.of(HouseRule.PLAY_OUT, HouseRule.MAX_PLIES);

  private OgnWriter() {}

  /**
   * Writes one game and an empty line. The tags that follow from the game are derived from it.
   *
   * @param commentByPly the comment on each move, counted from 0; an empty one is none
   */
  public static void write(
      Appendable out, Map<String, String> tags, Game game, IntFunction<String> commentByPly)
      throws IOException {
    write(out, tags, game, List.of(), commentByPly);
  }

  /** Writes one game with its variations, and an empty line. */
  public static void write(Appendable out, Map<String, String> tags, GameTree tree)
      throws IOException {
    write(out, tags, tree.game(), tree.variations(), ply -> "");
  }

  private static void write(
      Appendable out,
      Map<String, String> tags,
      Game game,
      List<Variation> variations,
      IntFunction<String> commentByPly)
      throws IOException {
    StringBuilder text =
        new StringBuilder(tagLines(tags, game.rules(), game.start(), game.ending(), game.score()));
    text.append('\n');
    MoveText moves = new MoveText(text);
    appendLine(
        moves,
        new Variation(0, game.moves(), variations),
        game.start(),
        game.rules().grandSlam(),
        commentByPly);
    moves.word(result(game.ending(), game.score()));
    out.append(text.append("\n\n"));
  }

  /**
   * Returns the tags alone, a line for each, which takes no replay of a game whose end is known.
   */
  public static String tagLines(
      Map<String, String> given,
      Rules rules,
      Position start,
      Optional<Ending> ending,
      Score score) {
    Map<String, String> tags = new LinkedHashMap<>();
    REQUIRED_TAGS.forEach(name -> tags.put(name, given.getOrDefault(name, Tags.UNKNOWN)));
    RuleSet variant = Tags.variantOf(rules);
    tags.put(Tags.VARIANT, Tags.variant(variant));
    tags.put(Tags.RESULT, result(ending, score));
    if (!start.equals(Position.STARTPOS)) {
      tags.put(Tags.FEN, start.toString());
    }
    if (rules.playOut()) {
      tags.put(Tags.PLAY_OUT, "true");
    }
    if (rules.maxPlies() != Rules.DEFAULT_MAX_PLIES || ending.orElse(null) == Ending.MOVE_LIMIT) {
      tags.put(Tags.MAX_PLIES, Integer.toString(rules.maxPlies()));
    }
    if (!HAVE_OWN_TAGS.containsAll(rules.differencesFrom(variant.rules()))) {
      tags.put(Tags.RULES, rules.toString());
    }
    // A reader takes a tag's name in either case, and refuses one that comes twice.
    List<String> derived = List.copyOf(tags.keySet());
    given.forEach(
        (name, value) -> {
          if (derived.stream().noneMatch(name::equalsIgnoreCase)) {
            tags.put(name, value);
          }
        });
    StringBuilder text = new StringBuilder();
    tags.forEach((name, value) -> appendTag(text, name, value));
    return text.toString();
  }

  private static String result(Optional<Ending> ending, Score score) {
    return ending.isPresent() ? score.toString() : Tags.NO_RESULT;
  }

  private static void appendTag(StringBuilder text, String name, String value) {
    String escaped = Text.printable(value).replace("\\", "\\\\").replace("\"", "\\\"");
    text.append('[').append(name).append(" \"").append(escaped).append("\"]\n");
  }

  private static void appendLine(
      MoveText text,
      Variation line,
      Position start,
      GrandSlam grandSlam,
      IntFunction<String> commentByPly) {
    Deque<Variation> waiting = new ArrayDeque<>(line.variations());
    Position position = start;
    for (int ply = line.ply(); ply < line.endPly() || !waiting.isEmpty(); ply++) {
      Position before = position;
      if (ply < line.endPly()) {
        char move = line.moves().charAt(ply - line.ply());
        position = before.play(move, grandSlam);
        text.move(ply, move, before.seedsOnBoard() - position.seedsOnBoard());
        text.comment(commentByPly.apply(ply));
      }
      while (!waiting.isEmpty() && waiting.getFirst().ply() == ply) {
        text.beginVariation();
        appendLine(text, waiting.removeFirst(), before, grandSlam, any -> "");
        text.endVariation();
      }
    }
  }
}
