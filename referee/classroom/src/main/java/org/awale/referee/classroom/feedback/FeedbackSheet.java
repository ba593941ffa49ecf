package org.awale.referee.classroom.feedback;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.course.Aliases;
import org.awale.referee.classroom.grading.Grade;
import org.awale.referee.classroom.grading.GradesText;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.TextTable;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.text.VersionText;
import org.jspecify.annotations.Nullable;

/** What one student is told. Of other entries it holds only aliases, moves and results. */
final class FeedbackSheet {
  static final String TITLE = ": feedback for ";

  private final StudentView view;
  private final List<String> intake;

  private final OpeningCover cover;
  private final EngineInterface writtenFor;
  private final ForfeitExamples forfeits;
  private final Map<String, String> firstLosses = new HashMap<>();

  FeedbackSheet(String id, Contest contest, Aliases aliases, List<String> intake) {
    this.cover = new OpeningCover(contest);
    this.view = new StudentView(id, contest, aliases);
    this.forfeits = new ForfeitExamples(view, cover);
    this.intake = intake;
    this.writtenFor = EngineInterface.of(contest.entry(id));
  }

  /** Returns all that the author of a withdrawn entry is told. */
  String textOfWithdrawn() {
    return view.title()
        + "\n\nThis entry is withdrawn, and its games do not count.\n\n"
        + view.ownRulings();
  }

  void add(RuledGame game, Side side) {
    GameRecord played = game.played();
    for (Evidence evidence : played.evidence()) {
      if (evidence.side() == side) {
        forfeits.add(game, evidence);
      }
    }
    if (played.evidence().isEmpty()
        && !game.isAwarded()
        && game.winner() == Winner.of(side.opponent())) {
      firstLosses.computeIfAbsent(
          game.key().name(side.opponent()),
          opponent ->
              cover
                  .shownPart(played)
                  .map(part -> loss(part, side, view.name(opponent)))
                  .orElse(null));
    }
  }

  String text(Standing row, Standings standings, @Nullable Grade grade) {
    StringBuilder text =
        new StringBuilder(heading(row, standings))
            .append(
                intake.isEmpty()
                    ? ""
                    : "\nWhat played\n\n"
                        + intake.stream()
                            .map(Text::printable)
                            .collect(Collectors.joining("\n"))
                            .indent(2))
            .append(grade == null ? "" : GradesText.explanation(grade))
            .append(view.rulings());
    List<Standing> rungs = standings.rungs();
    if (!rungs.isEmpty()) {
      text.append("\nAgainst the ladder\n\n").append(scores(standings, row, rungs));
    }
    row.conduct()
        .sides()
        .warning()
        .ifPresent(gap -> text.append("\nYour engine ").append(gap).append('\n'));
    text.append(forfeits.text(row));
    List<String> lostTo =
        rungs.stream().map(Standing::id).filter(firstLosses::containsKey).toList();
    if (!lostTo.isEmpty()) {
      text.append("\nLosses to learn from\n\n");
      lostTo.forEach(rung -> text.append(firstLosses.get(rung)));
    }
    List<Standing> others =
        standings.rows().stream()
            .filter(other -> !other.isRung() && standings.between(row, other).games() > 0)
            // The order of entry is that of the names.
            .sorted(Comparator.comparing(other -> view.name(other.id())))
            .toList();
    if (!others.isEmpty()) {
      text.append("\nAgainst the other entries\n\n").append(scores(standings, row, others));
    }
    return text.toString();
  }

  private String loss(GameRecord game, Side side, String opponent) {
    String start = game.start().equals(Position.STARTPOS) ? "startpos" : "fen " + game.start();
    return String.format(
        Locale.ROOT,
        "  As %s against %s, with %d seeds to %d, by %s:\n    %s\n",
        side.title(),
        Text.printable(opponent),
        game.outcome().score().of(side),
        game.outcome().score().of(side.opponent()),
        game.outcome().termination().label(),
        writtenFor == EngineInterface.PROTOCOL
            ? "position " + start + " moves " + game.moves()
            : "From " + game.start() + ", the moves were " + game.moves());
  }

  private String heading(Standing row, Standings standings) {
    Results results = row.results();
    Rules rules = view.contest().manifest().rules();
    return String.format(
        Locale.ROOT,
        """
        %s
        %s
        Alias   %s
        Version %s
        Rank    %d of %d
        Points  %s of %d (%d won, %d drawn, %d lost)%s
        Elo     %s, give or take %.0f
        Time    %.1f ms a move, and %.1f ms at the most, under %s
        %s\
        """,
        view.title(),
        standings.isComplete() ? "" : "Not all of the games have been played.\n",
        Text.printable(view.aliases().of(view.id())),
        // A league numbers the uploads, and its final only those that it has played.
        view.id().startsWith(Author.ENROLLED)
            ? VersionText.unnumbered(row.version(), row.conduct().idName())
            : VersionText.of(row.version(), row.conduct().idName()),
        standings.rankAmongSubmissions(row),
        standings.submissions().size(),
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
        Figures.signed(row.rating().elo()),
        row.rating().margin(),
        row.conduct().time().meanMillis(),
        row.conduct().time().longestMillis(),
        row.version().timeControl(),
        rules.equals(Rules.DEFAULT) ? "" : "Rules   " + rules + "\n");
  }

  private String scores(Standings standings, Standing row, List<Standing> opponents) {
    TextTable table = new TextTable(Set.of(0));
    table.add("Opponent", "Won", "Drawn", "Lost", "Score");
    for (Standing opponent : opponents) {
      Results results = standings.between(row, opponent);
      String score = results.games() == 0 ? "" : Figures.percent(results.share());
      table.add(view.name(opponent.id()), results.wins(), results.draws(), results.losses(), score);
    }
    return table.toString().indent(2);
  }
}
