package org.awale.referee.classroom.feedback;

import java.util.Locale;
import org.awale.referee.arbiter.check.PositionTrial;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.review.Severity;
import org.awale.referee.arbiter.rules.BoardText;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.RuledGame;

/** One costly move, for its engine's author. It names neither the opponent nor the game. */
public record CostlyMoveText(RuledGame game, CostlyMove move, Game before) {

  private static final int DECISIVE = 600;
  private static final int UNEVEN = 100;

  /** A move limit that is further away than this is beyond any search of a second. */
  private static final int PLIES_IN_SIGHT = 100;

  public static CostlyMoveText of(RuledGame game, CostlyMove move, Rules rules) {
    GameRecord played = game.played();
    return new CostlyMoveText(
        game, move, new Game(rules, played.start()).play(played.moves().substring(0, move.ply())));
  }

  /** The words for a costly move, which a page lays out in its own way. */
  public record Words(
      String title,
      String board,
      String played,
      String better,
      String cost,
      String fen,
      String explain,
      String retry) {}

  public Words words(int number) {
    Position position = before.position();
    String title =
        String.format(
            Locale.ROOT,
            "%d. Round %d, as %s, move %d of a game that %s",
            number,
            game.key().round(),
            position.mover().title(),
            move.ply() + 1,
            result(position.mover()));
    return new Words(
        title,
        BoardText.of(position),
        describe(move.played()),
        describe(move.better()),
        cost(),
        position.toString(),
        explainCommand(before),
        PositionTrial.command(new Game(before.rules(), position)));
  }

  public String text(int number) {
    Words words = words(number);
    return """
          %s

        %s
             Played  %s
             Better  %s
             Cost    %s
             FEN     %s
             Explain %s
             Try     %s
        """
        .formatted(
            words.title,
            words.board.indent(6),
            words.played,
            words.better,
            words.cost,
            words.fen,
            words.explain,
            words.retry);
  }

  /** A FEN has no count of moves, so a limit that is near is given as the moves that are left. */
  static String explainCommand(Game before) {
    int pliesLeft = before.rules().maxPlies() - before.plies();
    Rules rules =
        pliesLeft > PLIES_IN_SIGHT
            ? before.rules()
            : before.rules().with(HouseRule.MAX_PLIES, pliesLeft);
    // Every shell takes double quotes, and those of Windows split words at commas without them.
    return "awale engine explain "
        + before.position()
        + (rules.equals(Rules.DEFAULT) ? "" : " --rules \"" + rules + '"');
  }

  private String cost() {
    return String.format(
        Locale.ROOT,
        "Your chances fell from %.0f%% to %.0f%%%s.",
        100 * move.better().chances(),
        100 * move.played().chances(),
        Severity.of(move.cost()).map(severity -> ": " + severity.withArticle()).orElse(""));
  }

  private String result(Side side) {
    Outcome outcome = game.played().outcome();
    return switch (outcome.winner().halfPoints(side)) {
      case 2 -> "you won";
      case 1 -> "was drawn";
      default -> outcome.termination().isForfeit() ? "you forfeited" : "you lost";
    };
  }

  private String describe(CostlyMove.Line line) {
    return line.move() + ": " + outlook(line.score()) + ". " + sequel(line.moves());
  }

  private static String outlook(int score) {
    if (Math.abs(score) >= CostlyMove.PROVED) {
      return score > 0 ? "a forced win" : "a forced loss";
    }
    String word;
    if (Math.abs(score) < UNEVEN) {
      word = "about even";
    } else if (Math.abs(score) < DECISIVE) {
      word = score > 0 ? "ahead" : "behind";
    } else {
      word = score > 0 ? "winning" : "losing";
    }
    return word + " (" + Info.describe(score) + ")";
  }

  /** Plays the expected line, to say what is captured in it and whether it ends the game. */
  private String sequel(String line) {
    Game after = before.playWhileLegal(line);
    Side side = before.position().mover();
    int own = taken(after, side);
    int other = taken(after, side.opponent());
    return "In the line "
        + after.moves().substring(before.plies())
        + (own + other == 0 ? " nothing is taken" : " you take " + own + " and lose " + other)
        + after.ending().map(ending -> ", and the game ends by " + ending.label()).orElse("")
        + ".";
  }

  private int taken(Game after, Side side) {
    return after.position().stores().of(side) - before.position().stores().of(side);
  }
}
