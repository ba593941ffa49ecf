package org.awale.referee.app.cli.run;

import java.util.List;
import org.awale.referee.app.cli.terminal.Flags;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.openings.Openings;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.OpeningsSetting;
import org.awale.referee.tournament.settings.file.AdjudicationSetting;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.settings.match.MatchSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code match} that say how its games begin and end. */
final class MatchGameOptions {
  @Option(
      names = "--rules",
      paramLabel = "RULES",
      description =
          "awale (default), abapa, awari or codingame, and any house rules, as in abapa,seedsPerPit=3,repetition=false.")
  private @Nullable String rules;

  @Option(names = "--play-out", description = "Play on past a majority, for the full count.")
  private boolean playOut;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description =
          "A file of openings or of OGN, none, builtin:balanced (the default) or builtin:decisive (the default for an SPRT, or over 1,000 rounds).")
  private @Nullable String openings;

  @Option(
      names = "--openings-order",
      paramLabel = "ORDER",
      description = "random (default) or sequential.")
  private String order = "random";

  @Option(
      names = "--openings-start",
      paramLabel = "N",
      description = "Begin with the Nth opening of that order.")
  private int start = Openings.Selection.USUAL.start();

  @Option(
      names = "--openings-plies",
      paramLabel = "N",
      description = "Cut each opening to N plies.")
  private int plies = Openings.Selection.USUAL.plies();

  @Option(names = "--seed", paramLabel = "N", description = "Orders the openings (default: 1).")
  private @Nullable Long seed;

  @Option(
      names = "--resign",
      paramLabel = "TERMS",
      description = "Adjudicate a loss by the scores, as in movecount=3,score=600,twosided=true.")
  private @Nullable String resign;

  @Option(
      names = "--draw",
      paramLabel = "TERMS",
      description = "Adjudicate a draw by the scores, as in movenumber=40,movecount=8,score=10.")
  private @Nullable String draw;

  @Option(
      names = "--max-moves",
      paramLabel = "N",
      description = "Adjudicate a draw after N moves of each side.")
  private int maxMoves;

  void applyTo(MatchSettings match) {
    match.settings.give(Keys.RULES, "--rules", rules);
    match.settings.give(Keys.of(HouseRule.PLAY_OUT), "--play-out", playOut ? "true" : null);
    match.openings =
        new OpeningsSetting(
            openings,
            new Openings.Selection(
                Openings.Selection.isInOrder(order),
                Flags.inRange("--openings-start", start, 1, Integer.MAX_VALUE),
                Flags.inRange("--openings-plies", plies, 0, Rules.HIGHEST_MAX_PLIES)));
    if (seed != null) {
      match.settings.set(Keys.SEED, seed);
    }
    match.settings.set(
        Keys.ADJUDICATION,
        new Adjudication(
            resign == null ? null : AdjudicationSetting.resign(terms("--resign", resign)),
            draw == null ? null : AdjudicationSetting.draw(terms("--draw", draw)),
            Flags.inRange("--max-moves", maxMoves, 0, AdjudicationSetting.MOST_MOVES)));
  }

  /** Reads one word in which commas or spaces part the terms. */
  private static JsonValue terms(String flag, String text) {
    return JsonValue.ofTerms(flag, List.of(text.strip().split("[,\\s]+", -1)));
  }
}
