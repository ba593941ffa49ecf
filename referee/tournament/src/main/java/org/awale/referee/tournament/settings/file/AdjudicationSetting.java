package org.awale.referee.tournament.settings.file;

import java.util.List;
import java.util.Locale;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.settings.KeyValues;

/**
 * Reads when games are adjudicated, from a file or a command line. The defaults are fastchess's.
 */
public final class AdjudicationSetting {
  public static final int MOST_MOVES = Rules.HIGHEST_MAX_PLIES / 2;
  private static final int HIGHEST_SCORE = Info.MATE / 2;

  private AdjudicationSetting() {}

  public static Adjudication.Resign resign(KeyValues terms) {
    // Without a score, the first side to be behind would resign.
    terms.withKeys("movecount", "score", "twosided").require("score");
    return new Adjudication.Resign(
        terms.number("movecount", 1, MOST_MOVES, 1),
        terms.number("score", 0, HIGHEST_SCORE, 0),
        terms.flag("twosided", false));
  }

  public static Adjudication.Draw draw(KeyValues terms) {
    terms.withKeys("movenumber", "movecount", "score");
    return new Adjudication.Draw(
        terms.number("movenumber", 0, MOST_MOVES, 0),
        terms.number("movecount", 1, MOST_MOVES, 1),
        terms.number("score", 0, HIGHEST_SCORE, 0));
  }

  public static Adjudication read(JsonValue json) {
    json.withKeys(List.of("resign", "draw", "maxMoves"));
    return new Adjudication(
        json.get("resign").map(value -> resign(terms(value))).orElse(null),
        json.get("draw").map(value -> draw(terms(value))).orElse(null),
        json.wholeNumber("maxMoves", 0, MOST_MOVES, 0));
  }

  private static KeyValues terms(JsonValue object) {
    return new KeyValues(
        object.place(),
        object.members().entrySet().stream()
            .map(term -> term.getKey().toLowerCase(Locale.ROOT) + "=" + plain(term.getValue()))
            .toList());
  }

  /** A program that writes JSON may give 3 as 3.0. */
  private static String plain(JsonValue term) {
    return term.scalar().replaceFirst("^([0-9]+)\\.0+$", "$1");
  }
}
