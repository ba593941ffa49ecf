package org.awale.referee.classroom.feedback;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.grading.Grade;
import org.awale.referee.classroom.grading.GradesText;
import org.awale.referee.classroom.people.Aliases;
import org.awale.referee.tournament.json.PublicEvidence;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.Ruling;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.TextTable;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.text.EvidenceText;
import org.awale.referee.tournament.text.RulingText;
import org.awale.referee.tournament.text.VersionText;
import org.jspecify.annotations.Nullable;

/** What one student is told. Of other entries it holds only aliases, moves and results. */
final class FeedbackSheet {
  static final String TITLE = ": feedback for ";

  private static final int EXAMPLES_OF_A_KIND = 3;

  private final String id;
  private final Contest contest;
  private final Aliases aliases;
  private final List<String> intake;

  private final OpeningCover cover;
  private final Map<Termination, TreeMap<Place, String>> examples =
      new EnumMap<>(Termination.class);
  private final Map<String, String> firstLosses = new HashMap<>();

  /** Orders games. They were played in the order of the real names, which must not show. */
  private record Place(int round, String opponent, Side side) {
    static final Comparator<Place> ORDER =
        Comparator.comparingInt(Place::round)
            .thenComparing(Place::opponent)
            .thenComparing(Place::side);
  }

  FeedbackSheet(String id, Contest contest, Aliases aliases, List<String> intake) {
    this.cover = new OpeningCover(contest);
    this.id = id;
    this.intake = intake;
    this.contest = contest;
    this.aliases = aliases;
  }

  /** Returns all that the author of a withdrawn entry is told. */
  String textOfWithdrawn() {
    return title() + "\n\nThis entry is withdrawn, and its games do not count.\n\n" + ownRulings();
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
          opponent ->
              cover.shownPart(played).map(part -> loss(part, side, shown(opponent))).orElse(null));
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
            .append(rulings());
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
        standings.rows().stream()
            .filter(other -> !other.isRung() && standings.between(row, other).games() > 0)
            // The order of entry is that of the names.
            .sorted(Comparator.comparing(other -> shown(other.id())))
            .toList();
    if (!others.isEmpty()) {
      text.append("\nAgainst the other entries\n\n").append(scores(standings, row, others));
    }
    return text.toString();
  }

  /** Why a classmate was withdrawn is not this student's business. */
  private String rulings() {
    String lines =
        ownRulings()
            + RulingText.withdrawals(contest).stream()
                .filter(ruling -> !format().measuresByRungs())
                .sorted(Ruling.IN_ORDER)
                .map(
                    ruling ->
                        RulingText.heading(contest, ruling, this::shown, this::gameName)
                            + " Its games do not count.\n")
                .collect(Collectors.joining());
    return lines.isEmpty() ? "" : "\nRulings\n\n" + Text.printableLines(lines).indent(2);
  }

  private String ownRulings() {
    return contest.rulingsOn(id).stream()
        .map(
            ruling ->
                Text.printable(
                        RulingText.heading(contest, ruling, this::shown, this::gameName)
                            + RulingText.reason(aliases.withoutNames(ruling.reason(), Set.of(id))))
                    + "\n")
        .collect(Collectors.joining());
  }

  /** A game's id has both entries' ids in it. */
  private String gameName(GameKey game) {
    return "The game of "
        + shown(game.south())
        + " against "
        + shown(game.north())
        + " in round "
        + game.round();
  }

  /** Returns the name under which this student sees an entry. */
  private String shown(String entry) {
    boolean isOpen = entry.equals(id) || format().isRung(contest.entry(entry));
    return isOpen ? contest.name(entry) : aliases.of(entry);
  }

  private Format format() {
    return Formats.of(contest.manifest());
  }

  private String title() {
    return Text.printable(
        aliases.withoutNames(contest.manifest().name(), Set.of(id)) + TITLE + contest.name(id));
  }

  private void addForfeit(RuledGame game, Evidence evidence) {
    TreeMap<Place, String> kept =
        examples.computeIfAbsent(evidence.termination(), kind -> new TreeMap<>(Place.ORDER));
    Place place =
        new Place(
            game.key().round(),
            shown(game.key().name(evidence.side().opponent())),
            evidence.side());
    // A failed start is the same in every game.
    int most = evidence.termination() == Termination.NO_START ? 1 : EXAMPLES_OF_A_KIND;
    if (kept.headMap(place).size() < most) {
      kept.put(
          place,
          "\nRound "
              + place.round
              + ", against "
              + Text.printable(place.opponent)
              + "\n"
              + (cover.covers(game.played())
                  ? withoutOpenings(game, evidence)
                  : EvidenceText.of(game, evidence)));
      if (kept.size() > most) {
        kept.pollLastEntry();
      }
    }
  }

  /** In its own words, an engine could pass on every opening that it has seen. */
  private String withoutOpenings(RuledGame game, Evidence full) {
    Evidence open = PublicEvidence.of(full);
    GameRecord played = game.played();
    return EvidenceText.of(
            game,
            new Evidence(
                open.side(),
                open.termination(),
                open.cause(),
                open.advice(),
                cover.shows(played, played.moves().length()) ? open.fen() : "not shown",
                open.clocks(),
                List.of(),
                new ExitReport(
                    full.exitReport().exitStatus(), "", full.exitReport().outOfMemory())))
        + "  The openings of this round are secret, so only your teacher has the engine's output.\n";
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

  private String heading(Standing row, Standings standings) {
    Results results = row.results();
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
        """,
        title(),
        standings.isComplete() ? "" : "Not all of the games have been played.\n",
        Text.printable(aliases.of(id)),
        VersionText.of(row.version(), row.idName()),
        standings.classRank(row),
        standings.students().size(),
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

  private String scores(Standings standings, Standing row, List<Standing> opponents) {
    TextTable table = new TextTable(Set.of(0));
    table.add("Opponent", "Won", "Drawn", "Lost", "Score");
    for (Standing opponent : opponents) {
      Results results = standings.between(row, opponent);
      String score = results.games() == 0 ? "" : Figures.percent(results.share());
      table.add(shown(opponent.id()), results.wins(), results.draws(), results.losses(), score);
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
          kept.values().forEach(text::append);
        });
    return text.toString();
  }
}
