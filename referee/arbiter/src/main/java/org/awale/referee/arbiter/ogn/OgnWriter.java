package org.awale.referee.arbiter.ogn;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;

/** Writes games in Oware Game Notation, as the Aualé GUI opens them. */
public final class OgnWriter {
  private static final List<String> REQUIRED_TAGS =
      List.of(Tags.VARIANT, "Event", "Site", "Date", "Round", "South", "North", Tags.RESULT);

  private OgnWriter() {}

  /**
   * Writes one game and an empty line. The tags that follow from the game are derived from it.
   *
   * @param commentByPly the comment on each move, counted from 0; an empty one is none
   */
  public static void write(
      Appendable out, Map<String, String> tags, Game game, IntFunction<String> commentByPly)
      throws IOException {
    String result = game.isOver() ? game.score().toString() : Tags.NO_RESULT;
    StringBuilder text = new StringBuilder();
    allTags(tags, game, result).forEach((name, value) -> appendTag(text, name, value));
    text.append('\n');
    MoveText moves = new MoveText(text);
    appendMoves(moves, game, commentByPly);
    moves.word(result);
    out.append(text.append("\n\n"));
  }

  private static Map<String, String> allTags(Map<String, String> given, Game game, String result) {
    Map<String, String> tags = new LinkedHashMap<>();
    REQUIRED_TAGS.forEach(name -> tags.put(name, given.getOrDefault(name, Tags.UNKNOWN)));
    Rules rules = game.rules();
    tags.put(Tags.VARIANT, Tags.variant(rules.ruleSet()));
    tags.put(Tags.RESULT, result);
    if (!game.start().equals(Position.START)) {
      tags.put(Tags.FEN, game.start().toString());
    }
    if (rules.playOut()) {
      tags.put(Tags.PLAY_OUT, "true");
    }
    if (rules.maxPlies() != Rules.DEFAULT_MAX_PLIES
        || game.ending().orElse(null) == Ending.MOVE_LIMIT) {
      tags.put(Tags.MAX_PLIES, Integer.toString(rules.maxPlies()));
    }
    // A reader takes a tag's name in either case, and refuses one that comes twice.
    List<String> derived = List.copyOf(tags.keySet());
    given.forEach(
        (name, value) -> {
          if (derived.stream().noneMatch(name::equalsIgnoreCase)) {
            tags.put(name, value);
          }
        });
    return tags;
  }

  private static void appendTag(StringBuilder text, String name, String value) {
    String escaped = Text.printable(value).replace("\\", "\\\\").replace("\"", "\\\"");
    text.append('[').append(name).append(" \"").append(escaped).append("\"]\n");
  }

  private static void appendMoves(MoveText text, Game game, IntFunction<String> commentByPly) {
    String moves = game.moves();
    List<Position> positions = game.positions();
    for (int ply = 0; ply < moves.length(); ply++) {
      int captured = positions.get(ply).seedsOnBoard() - positions.get(ply + 1).seedsOnBoard();
      text.move(ply, moves.charAt(ply), captured);
      text.comment(commentByPly.apply(ply));
    }
  }
}
