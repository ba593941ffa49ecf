package org.awale.referee.app.web.play;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.time.Duration;
import java.util.List;
import org.awale.referee.app.http.Request;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.ogn.GameTree;
import org.awale.referee.arbiter.ogn.Variation;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Majority;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;

/**
 * The body of a request from the board: one JSON object, whose plain values each have a default.
 *
 * @param served the rules of a request that names none
 */
record PlayRequest(JsonObject fields, Rules served) {
  static PlayRequest parse(String body, Rules served) {
    try {
      if (JsonParser.parseString(body) instanceof JsonObject fields) {
        return new PlayRequest(fields, served);
      }
      throw new InputException("the body must be a JSON object.");
    } catch (JsonParseException e) {
      throw new InputException("the body is not JSON.", e);
    }
  }

  String text(String name, String absent) {
    JsonElement value = fields.get(name);
    if (value == null || value.isJsonNull()) {
      return absent;
    }
    if (!value.isJsonPrimitive()) {
      throw new InputException(name + " must be a plain value, not a list or an object.");
    }
    return value.getAsString();
  }

  double fraction(String name) {
    try {
      double value = Double.parseDouble(text(name, ""));
      if (value >= 0 && value <= 1) {
        return value;
      }
      throw new InputException(name + " must be from 0 to 1.");
    } catch (NumberFormatException e) {
      throw new InputException(name + " must be a number from 0 to 1.", e);
    }
  }

  /** Returns the objects of a list. A null in it reads as an empty object. */
  List<PlayRequest> objects(String name) {
    if (!(fields.get(name) instanceof JsonArray list)
        || !list.asList().stream().allMatch(each -> each.isJsonObject() || each.isJsonNull())) {
      throw new InputException(name + " must be a list of objects.");
    }
    return list.asList().stream()
        .map(
            each ->
                new PlayRequest(
                    each instanceof JsonObject object ? object : new JsonObject(), served))
        .toList();
  }

  List<Variation> variations() {
    return variations(1);
  }

  private List<Variation> variations(int depth) {
    List<PlayRequest> given = fields.has("variations") ? objects("variations") : List.of();
    if (!given.isEmpty() && depth > GameTree.MAX_NESTING) {
      throw GameTree.nestedTooDeep();
    }
    return given.stream()
        .map(each -> new Variation(each.ply(), each.text("moves", ""), each.variations(depth + 1)))
        .toList();
  }

  private int ply() {
    String ply = text("ply", "");
    if (!ply.matches("[0-9]{1,5}")) {
      throw new InputException("a variation's ply must be the number of moves before it.");
    }
    return Integer.parseInt(ply);
  }

  PlayedGame playedGame() {
    Game game = game();
    String forfeit = text("forfeit", "");
    if (forfeit.isEmpty()) {
      return new PlayedGame(game, null);
    }
    Termination[] forfeits = Termination.forfeits().toArray(Termination[]::new);
    Winner[] winners = {Winner.SOUTH, Winner.NORTH, Winner.NONE};
    return PlayedGame.forfeited(
        game,
        Spelling.choose("forfeit", forfeit, forfeits, Termination::label),
        Spelling.choose("winner", text("winner", ""), winners, Winner::label));
  }

  /** The fields {@code playOut} and {@code maxPlies} win over the words in {@code rules}. */
  private Rules rules() {
    String words = text("rules", "");
    Rules rules = words.isEmpty() ? served : Rules.parse(words);
    boolean isLongerThanUsual =
        rules.maxPlies() == Rules.DEFAULT_MAX_PLIES
            && text("moves", "").length() > rules.maxPlies();
    int impliedLimit = isLongerThanUsual ? Rules.HIGHEST_MAX_PLIES : rules.maxPlies();
    return rules
        .with(HouseRule.PLAY_OUT, text("playOut", String.valueOf(rules.playOut())))
        .with(HouseRule.MAX_PLIES, number("maxPlies", impliedLimit, Rules.HIGHEST_MAX_PLIES));
  }

  private Game game() {
    String moves = text("moves", "");
    Rules rules = rules();
    Game start = new Game(rules, Fen.parse(text("fen", rules.start().toString())));
    if (!Majority.isPassed(start, moves)) {
      return start.play(moves);
    }
    if (!text("playOut", "").isEmpty()) {
      throw new InputException(
          "the game has ended by majority before its last move. Set playOut to true, or leave it out, to read the moves past "
              + rules.majority()
              + " seeds.");
    }
    return new Game(rules.with(HouseRule.PLAY_OUT, true), start.position()).play(moves);
  }

  SearchSettings thinkSettings() {
    int level = number("level", SearchSettings.MAX_LEVEL, SearchSettings.MAX_LEVEL);
    Duration time = time(SearchSettings.DEFAULT_MOVE_MILLIS, SearchSettings.MAX_MOVE_MILLIS);
    Boolean[] truths = {true, false};
    return Spelling.choose("value of analyse", text("analyse", "false"), truths, String::valueOf)
        ? SearchSettings.analysis(1, time)
        : SearchSettings.move(level, time);
  }

  SearchSettings analysisSettings() {
    return SearchSettings.analysis(
        number("lines", SearchSettings.DEFAULT_LINES, SearchSettings.MAX_LINES),
        time(SearchSettings.DEFAULT_ANALYSIS_MILLIS, SearchSettings.MAX_ANALYSIS_MILLIS));
  }

  private Duration time(int absent, int highest) {
    return Duration.ofMillis(number("moveTimeMs", absent, highest));
  }

  private int number(String name, int absent, int highest) {
    return (int) Request.positive(name, text(name, String.valueOf(absent)), highest);
  }
}
