package org.awale.referee.tournament.settings.file;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;

/**
 * Reads when games are adjudicated, from a file or a command line. The defaults are fastchess's.
 */
public final class AdjudicationSetting {
  public static final int MOST_MOVES = Rules.HIGHEST_MAX_PLIES / 2;
  private static final int HIGHEST_SCORE = Info.MATE / 2;

  private AdjudicationSetting() {}

  public static Adjudication.Resign resign(JsonValue terms) {
    terms.withKeys(List.of("movecount", "score", "twosided"));
    return new Adjudication.Resign(
        terms.wholeNumber("movecount", 1, MOST_MOVES, 1),
        // Without a score, the first side to be behind would resign.
        terms.require("score").wholeNumber(0, HIGHEST_SCORE),
        terms.isOn("twosided"));
  }

  public static Adjudication.Draw draw(JsonValue terms) {
    terms.withKeys(List.of("movenumber", "movecount", "score"));
    return new Adjudication.Draw(
        terms.wholeNumber("movenumber", 0, MOST_MOVES, 0),
        terms.wholeNumber("movecount", 1, MOST_MOVES, 1),
        terms.wholeNumber("score", 0, HIGHEST_SCORE, 0));
  }

  public static Adjudication read(JsonValue json) {
    json.withKeys(List.of("resign", "draw", "maxMoves"));
    return new Adjudication(
        json.get("resign").map(value -> resign(inLowerCase(value))).orElse(null),
        json.get("draw").map(value -> draw(inLowerCase(value))).orElse(null),
        json.wholeNumber("maxMoves", 0, MOST_MOVES, 0));
  }

  /** A file may spell a term as fastchess does, or as {@code moveCount}. */
  private static JsonValue inLowerCase(JsonValue terms) {
    JsonObject lower = new JsonObject();
    terms
        .members()
        .forEach(
            (key, value) -> {
              if (lower.asMap().put(key.toLowerCase(Locale.ROOT), value.element()) != null) {
                throw terms.refusal(Text.quoted(key) + " is given twice.");
              }
            });
    return new JsonValue(lower, terms.place());
  }
}
