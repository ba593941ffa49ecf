package org.awale.referee.tournament.text;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Decision;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.output.Figures;

/** Rulings in words. */
public final class RulingText {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

  private RulingText() {}

  /** Returns some rulings, each on a line of its own. */
  public static String lines(Contest contest, List<Ruling> rulings) {
    return rulings.stream()
        .map(ruling -> line(contest, ruling) + "\n")
        .collect(Collectors.joining());
  }

  public static String line(Contest contest, Ruling ruling) {
    return Text.printable(
        heading(contest, ruling, contest::name, RulingText::byId) + reason(ruling.reason()));
  }

  public static String reason(String reason) {
    return reason.isEmpty() ? " No reason was given." : " Reason: " + reason;
  }

  /** Returns a ruling without its reason, given what entries and games are to be called. */
  public static String heading(
      Contest contest,
      Ruling ruling,
      UnaryOperator<String> names,
      Function<GameKey, String> games) {
    return "Ruling "
        + contest.rulingNumber(ruling.id())
        + " of "
        + TIME.format(ruling.time())
        + (contest.isUndone(ruling) ? " (undone)" : "")
        + ": "
        + decision(contest, ruling.decision(), names, games);
  }

  /** Returns the rulings in a form for one cell or tag, such as "2 award: a loose cable". */
  public static String brief(Contest contest, List<Ruling> rulings) {
    return rulings.stream()
        .map(
            ruling ->
                contest.rulingNumber(ruling.id())
                    + " "
                    + ruling.decision().kind()
                    + (ruling.reason().isEmpty() ? "" : ": " + ruling.reason()))
        .collect(Collectors.joining(" | "));
  }

  /** Returns the rulings by which entries are withdrawn now. They change everybody's results. */
  public static List<Ruling> withdrawals(Contest contest) {
    return contest.manifest().ids().stream()
        .filter(contest::isWithdrawn)
        .flatMap(
            id ->
                contest.rulingsOn(id).stream()
                    .filter(ruling -> ruling.decision() instanceof Decision.Withdraw)
                    .max(Ruling.IN_ORDER)
                    .stream())
        .toList();
  }

  public static String decision(Contest contest, Decision decision) {
    return decision(contest, decision, contest::name, RulingText::byId);
  }

  private static String byId(GameKey game) {
    return "Game " + game.id();
  }

  private static String decision(
      Contest contest,
      Decision decision,
      UnaryOperator<String> names,
      Function<GameKey, String> games) {
    if (decision instanceof Decision.Rename rename) {
      return rename.from() + " is renamed to " + rename.to() + ".";
    }
    if (decision instanceof Decision.OnEntry onEntry) {
      return names.apply(onEntry.entry())
          + (decision instanceof Decision.Withdraw ? " is withdrawn." : " is reinstated.");
    }
    if (decision instanceof Decision.Adjust adjust) {

      double points = Math.abs(adjust.points());
      return names.apply(adjust.entry())
          + (adjust.points() > 0 ? " gains " : " loses ")
          + Figures.points(points)
          + (points == 1 ? " point." : " points.");
    }
    if (decision instanceof Decision.Award award) {
      return game(contest, award.game(), games) + " is " + result(award, names) + ".";
    }
    if (decision instanceof Decision.Replay replay) {
      return replay.games().size() == 1
          ? game(contest, replay.games().get(0), games) + " is played again."
          : Text.count(replay.games().size(), "game") + " are played again.";
    }
    return decision instanceof Decision.PairAgain pairAgain
        ? "The pairings from round " + pairAgain.stage() + " on are made again."
        : "Ruling " + contest.rulingNumber(((Decision.Undo) decision).ruling()) + " is undone.";
  }

  /** A new version's game has the same id, and the ruling is not about that one. */
  private static String game(Contest contest, GameRef game, Function<GameKey, String> games) {
    return games.apply(game.key())
        + (contest.status(game) == GameStatus.REPLACED
            ? ", of a version that has been replaced since,"
            : "");
  }

  private static String result(Decision.Award award, UnaryOperator<String> names) {
    if (award.winner() == Winner.DRAW) {
      return "ruled a draw";
    }
    Side side = award.winner() == Winner.SOUTH ? Side.SOUTH : Side.NORTH;
    return "awarded to " + names.apply(award.game().key().name(side)) + " (" + side.title() + ")";
  }
}
