package org.awale.referee.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.match.Evidence;
import org.awale.referee.match.GameRecord;
import org.awale.referee.match.Termination;
import org.awale.referee.match.Winner;
import org.awale.referee.rules.Position;
import org.awale.referee.rules.Side;
import org.awale.referee.standings.Results;
import org.awale.referee.standings.Standing;
import org.awale.referee.standings.Standings;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Contest;
import org.awale.referee.tournament.RuledGame;

/** What one student is told. Of other entries it holds only names, moves and results. */
final class FeedbackSheet {
  private static final int EXAMPLES_OF_A_KIND = 3;

  private final Map<Termination, List<String>> examples = new EnumMap<>(Termination.class);
  private final Map<String, String> firstLosses = new HashMap<>();

  /** Returns all that the author of a withdrawn entry is told. */
  static String ofWithdrawn(Contest contest, String id) {
    return Text.printable(contest.manifest().name() + ": feedback for " + contest.name(id))
        + "\n\nThis entry is withdrawn, and its games do not count.\n\n"
        + RulingText.lines(contest, contest.rulingsOn(id));
  }

  void add(RuledGame game, Side side) {
    GameRecord played = game.played();
    for (Evidence evidence : played.evidence()) {
      if (evidence.side() == side) {
        addForfeit(game, evidence);
      }
    }
    if (played.evidence().isEmpty()
        && !game.isAwarded()
        && game.winner() == Winner.of(side.opponent())) {
      firstLosses.computeIfAbsent(
          game.key().name(side.opponent()),
          id -> loss(played, side, game.on(side.opponent()).name()));
    }
  }

  String text(Standing row, Standings standings) {
    StringBuilder text =
        new StringBuilder(heading(row, standings)).append(rulings(row, standings.contest()));
    List<Standing> rungs = standings.rungs();
    if (!rungs.isEmpty()) {
      text.append("\nAgainst the ladder\n\n").append(scores(standings, row, rungs));
    }
    text.append(forfeits(row));
    List<String> lessons =
        rungs.stream().map(Standing::id).filter(firstLosses::containsKey).toList();
    if (!lessons.isEmpty()) {
      text.append("\nLosses to learn from\n\n");
      lessons.forEach(rung -> text.append(firstLosses.get(rung)));
    }
    List<Standing> others =
        standings.inOrderOfEntry().stream()
            .filter(other -> !other.isRung() && standings.between(row, other).games() > 0)
            .toList();
    if (!others.isEmpty()) {
      text.append("\nAgainst the other entries\n\n").append(scores(standings, row, others));
    }
    return text.toString();
  }

  /** Why a classmate was withdrawn is not this student's business. */
  private static String rulings(Standing row, Contest contest) {
    String lines =
        RulingText.lines(contest, contest.rulingsOn(row.id()))
            + RulingText.withdrawals(contest).stream()
                .map(
                    ruling ->
                        Text.printable(RulingText.heading(contest, ruling))
                            + " Its games do not count.\n")
                .collect(Collectors.joining());
    return lines.isEmpty() ? "" : "\nRulings\n\n" + lines.indent(2);
  }

  private void addForfeit(RuledGame game, Evidence evidence) {
    List<String> kept = examples.computeIfAbsent(evidence.termination(), kind -> new ArrayList<>());
    // A failed start is the same in every game.
    if (kept.size() < (evidence.termination() == Termination.NO_START ? 1 : EXAMPLES_OF_A_KIND)) {
      kept.add("\nGame " + game.key().id() + "\n" + EvidenceText.of(game, evidence));
    }
  }

  private static String loss(GameRecord game, Side side, String opponent) {
    String start = game.start().equals(Position.START) ? "startpos" : "fen " + game.start();
    return String.format(
        Locale.ROOT,
        "  As %s against %s, with %d seeds to %d, by %s:\n    position %s moves %s\n",
        side.title(),
        Text.printable(opponent),
        game.outcome().score().of(side),
        game.outcome().score().of(side.opponent()),
        game.outcome().termination().label(),
        start,
        game.moves());
  }

  private static String heading(Standing row, Standings standings) {
    Results results = row.results();
    return String.format(
        Locale.ROOT,
        """
        %s: feedback for %s
        %s
        Version %s
        Rank    %d of %d
        Points  %s of %d (%d won, %d drawn, %d lost)%s
        Elo     %s, give or take %.0f
        Time    %.1f ms a move, and %.1f ms at the most, under %s
        """,
        Text.printable(standings.manifest().name()),
        Text.printable(row.name()),
        standings.isComplete() ? "" : "Not all of the games have been played.\n",
        VersionText.of(row.version(), row.idName()),
        row.rank(),
        standings.rows().size(),
        Figures.points(results.points()),
        results.games(),
        results.wins(),
        results.draws(),
        results.losses(),
        row.merit().points() == results.points()
            ? ""
            : ", and "
                + Figures.points(row.merit().points() - results.points())
                + " more for rounds without an opponent",
        Figures.signed(row.elo()),
        row.eloMargin(),
        row.time().meanMillis(),
        row.time().longestMillis(),
        row.version().timeControl());
  }

  private static String scores(Standings standings, Standing row, List<Standing> opponents) {
    TextTable table = new TextTable(Set.of(0));
    table.add("Opponent", "Won", "Drawn", "Lost", "Score");
    for (Standing opponent : opponents) {
      Results results = standings.between(row, opponent);
      String score = results.games() == 0 ? "" : Figures.percent(results.share());
      table.add(opponent.name(), results.wins(), results.draws(), results.losses(), score);
    }
    return table.toString().indent(2);
  }

  private String forfeits(Standing row) {
    if (examples.isEmpty()) {
      return "\nNo forfeits.\n";
    }
    StringBuilder text = new StringBuilder();
    examples.forEach(
        (kind, kept) -> {
          int count = row.forfeits().getOrDefault(kind, 0);
          text.append("\nForfeits by ")
              .append(kind.label())
              .append(": ")
              .append(Text.count(count, "game"))
              .append(count > kept.size() ? ", with the evidence of " + kept.size() : "")
              .append('\n');
          kept.forEach(text::append);
        });
    return text.toString();
  }
}
