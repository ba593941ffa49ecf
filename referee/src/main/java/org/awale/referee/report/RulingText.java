package org.awale.referee.report;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.awale.referee.match.Winner;
import org.awale.referee.rules.Side;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Contest;
import org.awale.referee.tournament.Decision;
import org.awale.referee.tournament.GameRef;
import org.awale.referee.tournament.GameStatus;
import org.awale.referee.tournament.Ruling;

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
        heading(contest, ruling)
            + (ruling.reason().isEmpty()
                ? " No reason was given."
                : " Reason: " + ruling.reason()));
  }

  /** Returns a ruling without its reason. */
  static String heading(Contest contest, Ruling ruling) {
    return "Ruling "
        + contest.rulingNumber(ruling.id())
        + " of "
        + TIME.format(ruling.time())
        + (contest.isUndone(ruling) ? " (undone)" : "")
        + ": "
        + decision(contest, ruling.decision());
  }

  /** Returns the rulings in a form for one cell or tag, such as "2 award: a loose cable". */
  static String brief(Contest contest, List<Ruling> rulings) {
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
  static List<Ruling> withdrawals(Contest contest) {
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

  static String decision(Contest contest, Decision decision) {
    if (decision instanceof Decision.Rename rename) {
      return rename.from() + " is renamed to " + rename.to() + ".";
    }
    if (decision instanceof Decision.OnEntry onEntry) {
      return contest.name(onEntry.entry())
          + (decision instanceof Decision.Withdraw ? " is withdrawn." : " is reinstated.");
    }
    if (decision instanceof Decision.Award award) {
      return game(contest, award.game()) + " is " + result(contest, award) + ".";
    }
    if (decision instanceof Decision.Replay replay) {
      return replay.games().size() == 1
          ? game(contest, replay.games().get(0)) + " is played again."
          : Text.count(replay.games().size(), "game") + " are played again.";
    }
    return decision instanceof Decision.PairAgain pairAgain
        ? "The pairings from round " + pairAgain.stage() + " on are made again."
        : "Ruling " + contest.rulingNumber(((Decision.Undo) decision).ruling()) + " is undone.";
  }

  /** A new version's game has the same id, and the ruling is not about that one. */
  private static String game(Contest contest, GameRef game) {
    return "Game "
        + game.key().id()
        + (contest.status(game) == GameStatus.REPLACED
            ? ", of a version that has been replaced since,"
            : "");
  }

  private static String result(Contest contest, Decision.Award award) {
    if (award.winner() == Winner.DRAW) {
      return "ruled a draw";
    }
    Side side = award.winner() == Winner.SOUTH ? Side.SOUTH : Side.NORTH;
    return "awarded to " + contest.name(award.game().key().name(side)) + " (" + side.title() + ")";
  }
}
