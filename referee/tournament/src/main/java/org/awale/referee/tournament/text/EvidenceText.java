package org.awale.referee.tournament.text;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.awale.referee.arbiter.check.PositionTrial;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.Figures;
import org.jspecify.annotations.Nullable;

/** The evidence of one forfeit, in words. It holds nothing of the opponent's. */
public final class EvidenceText {
  private EvidenceText() {}

  /**
   * Returns the command that repeats the move which was forfeited, unless the engine never started.
   */
  public static Optional<String> retry(GameRecord game, Evidence evidence, Rules rules) {
    Game played = new Game(rules, game.start()).play(game.moves());
    return evidence.termination() == Termination.NO_START
            || played.position().mover() != evidence.side()
        ? Optional.empty()
        : Optional.of(PositionTrial.command(played));
  }

  public static String of(RuledGame game, Evidence evidence, Rules rules) {
    return of(game, evidence, retry(game.played(), evidence, rules));
  }

  public static String of(RuledGame game, Evidence evidence, Optional<String> retry) {
    StringBuilder text = new StringBuilder();
    text.append(Text.printable(game.on(evidence.side()).name()))
        .append(" (")
        .append(evidence.side().title())
        .append(") forfeits: ")
        .append(evidence.termination().label())
        .append('\n');
    field(text, "Cause", evidence.cause().toString());
    field(text, "To fix", evidence.advice());
    field(text, "Position", evidence.fen());
    retry.ifPresent(command -> field(text, "Try it", command));
    field(
        text,
        "Clocks",
        "South "
            + clock(evidence.clocks().south())
            + ", North "
            + clock(evidence.clocks().north()));
    Integer status = evidence.exitReport().exitStatus();
    field(text, "Exit status", status == null ? "none" : status.toString());
    if (!evidence.lines().isEmpty()) {
      text.append("  Last lines (seconds into the game; > to the engine, < from it):\n");
      evidence.lines().forEach(line -> text.append("  ").append(line.display()).append('\n'));
    }
    if (!evidence.exitReport().stderr().isBlank()) {
      text.append("  The end of its stderr:\n")
          .append(Text.printableLines(evidence.exitReport().stderr()).indent(4));
    }
    return text.toString();
  }

  private static void field(StringBuilder text, String name, String value) {
    text.append(String.format(Locale.ROOT, "  %-13s%s\n", name + ":", Text.printable(value)));
  }

  private static String clock(@Nullable Duration left) {
    return left == null ? "no clock" : Figures.decimal(left.toNanos() / 1e9, 3) + " s";
  }
}
