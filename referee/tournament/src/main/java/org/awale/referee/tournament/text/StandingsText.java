package org.awale.referee.tournament.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.TextTable;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.SpsaScheduler;
import org.awale.referee.tournament.standings.Merit;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;

/** The standings for a terminal. */
public final class StandingsText {
  private static final int WIDEST_CROSSTABLE = 16;

  private final Standings standings;
  private final List<Standing> rows;

  private StandingsText(Standings standings) {
    this.standings = standings;
    this.rows = standings.rows();
  }

  public static String of(Standings standings) {
    StandingsText text = new StandingsText(standings);
    SpsaScheduler.State tuning = standings.tuning();
    if (tuning != null) {
      // Which of its two entries leads means nothing.
      return joined(text.heading(), text.forfeits(), text.warnings(), TuningText.table(tuning));
    }
    return joined(
        text.heading(),
        text.table(),
        standings.format().isBracket() ? BracketText.of(standings) : text.crosstable(),
        text.forfeits(),
        text.warnings(),
        text.sides(),
        text.versions(),
        text.rulings(),
        text.notes(),
        MatchText.of(standings));
  }

  private static String joined(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("\n"));
  }

  private String heading() {
    Manifest manifest = standings.manifest();

    String games =
        standings.isComplete()
            ? Text.count(standings.games(), "game")
            : String.format(
                Locale.ROOT, "%,d of %,d games", standings.games(), standings.scheduled());
    return Text.printable(manifest.name())
        + ": "
        + games
        + (manifest.shard().isWhole() ? "" : " of shard " + manifest.shard())
        + ", "
        + manifest.conditions().format()
        + ", "
        + manifest.rules()
        + " rules, "
        + standings.timeControl().orElse("mixed time controls")
        + "\n";
  }

  private String table() {
    boolean isSwiss = standings.format().criteria().contains(Format.Criterion.BUCHHOLZ);
    TextTable table = new TextTable(Set.of(1));
    table.add(
        Stream.of(
                List.of("#", "Name", "Games", "Won", "Drawn", "Lost", "Points"),
                isSwiss ? List.of("Byes", "Buchholz", "S-B") : List.of(),
                List.of("Elo", "+/-", "LOS", "ms/move", "Longest"))
            .flatMap(List::stream)
            .toArray());
    for (Standing row : rows) {
      table.add(
          Stream.of(
                  resultCells(row), isSwiss ? swissCells(row.merit()) : List.of(), ratingCells(row))
              .flatMap(List::stream)
              .toArray());
    }
    return table
        + "+/- is a 95% margin. LOS is the likelihood of being stronger than the next entry.\n"
        + (isSwiss
            ? "A bye, or a pairing with a withdrawn entry, is worth 2 points. S-B is the Sonneborn-Berger score.\n"
            : "");
  }

  private static List<Object> resultCells(Standing row) {
    Results results = row.results();
    return List.of(
        row.rank() == Standing.UNRANKED ? "" : row.rank(),
        row.name(),
        results.games(),
        results.wins(),
        results.draws(),
        results.losses(),
        Figures.decimal(row.merit().points(), 1));
  }

  private static List<Object> swissCells(Merit merit) {
    return List.of(
        merit.byes() + merit.walkovers(),
        Figures.decimal(merit.buchholz(), 1),
        Figures.decimal(merit.sonnebornBerger(), 2));
  }

  private static List<Object> ratingCells(Standing row) {
    return List.of(
        Figures.signed(row.rating().elo()),
        Math.round(row.rating().margin()),
        Optional.ofNullable(row.rating().losOverNext()).map(Figures::percent).orElse(""),
        Figures.decimal(row.conduct().time().meanMillis(), 1),
        Figures.decimal(row.conduct().time().longestMillis(), 0));
  }

  private String warnings() {
    String lines =
        rows.stream()
            .flatMap(
                row ->
                    row.conduct().warnings().stream()
                        .map(
                            warning ->
                                "  "
                                    + Text.printable(Text.quoted(row.name()) + " " + warning.text())
                                    + "\n"))
            .collect(Collectors.joining());
    return lines.isEmpty() ? "" : "Warnings about options:\n" + lines;
  }

  /**
   * Between two entries, each one's gap is the other's too. Repeated games make any gap look sure.
   */
  private String sides() {
    return standings.totals().duplicates() > standings.games() / 2
        ? ""
        : rows.stream()
            .flatMap(
                row ->
                    row
                        .conduct()
                        .sides()
                        .warning()
                        .map(gap -> Text.printable(row.name()) + " " + gap + "\n")
                        .stream())
            .limit(rows.size() == 2 ? 1 : rows.size())
            .collect(Collectors.joining());
  }

  private String versions() {
    String replaced =
        rows.stream()
            .filter(row -> row.version().number() > 1)
            .map(
                row ->
                    "  "
                        + Text.printable(row.name())
                        + " plays as version "
                        + VersionText.of(row.version(), row.conduct().idName())
                        + "\n")
            .collect(Collectors.joining());
    return replaced.isEmpty()
        ? ""
        : "Replaced entries, whose earlier games do not count:\n" + replaced;
  }

  private String rulings() {
    Contest contest = standings.contest();
    return RulingText.lines(contest, contest.publicRulings())
        + (contest.publicRulings().isEmpty() || contest.pairings().isEmpty()
            ? ""
            : "A ruling changes no pairing that was made before it, unless it says so.\n");
  }

  private String crosstable() {
    if (rows.size() > WIDEST_CROSSTABLE) {
      return "The crosstable is too wide to print: it is in report.html and results.json.\n";
    }
    TextTable table = new TextTable(Set.of(1));
    table.add(
        Stream.concat(
                Stream.of("", "Points against"), IntStream.rangeClosed(1, rows.size()).boxed())
            .toArray());
    for (int i = 0; i < rows.size(); i++) {
      Standing row = rows.get(i);
      Stream<String> cells =
          rows.stream()
              .map(opponent -> standings.between(row, opponent))
              .map(
                  results ->
                      results.games() == 0
                          ? "-"
                          : Figures.points(results.points()) + "/" + results.games());
      table.add(Stream.concat(Stream.of(i + 1, row.name()), cells).toArray());
    }
    return table.toString();
  }

  private String forfeits() {
    if (rows.stream().allMatch(row -> row.conduct().forfeits().isEmpty())) {
      return "";
    }
    TextTable table = new TextTable(Set.of(1, 2));
    rows.stream()
        .filter(row -> !row.conduct().forfeits().isEmpty())
        .forEach(row -> table.add("", row.name(), counts(row.conduct().forfeits())));
    return "Forfeits, each with its evidence in logs/:\n" + table;
  }

  private String notes() {
    if (standings.games() == 0) {
      return "";
    }
    Standings.FirstMove first = standings.totals().firstMove();
    String notes =
        "Endings: "
            + counts(standings.totals().terminations())
            + ".\n"
            + adjudication()
            + "First move: South scored "
            + Figures.percent(first.south().share())
            + ", which is worth "
            + Figures.signed(first.elo())
            + " +/- "
            + Math.round(first.eloMargin())
            + " Elo.\n";
    return standings.totals().duplicates() == 0
        ? notes
        : notes
            + "Duplicates: "
            + Text.count(standings.totals().duplicates(), "game")
            + " repeated an earlier one. A repeated pair scores points, but counts once in the ratings.\n";
  }

  private String adjudication() {
    Adjudication rules = standings.manifest().conditions().adjudication();
    return rules.isOn() ? "Adjudication: " + rules + ".\n" : "";
  }

  private static String counts(Map<Termination, ? extends Number> counts) {
    return counts.entrySet().stream()
        .map(kind -> kind.getValue() + " " + kind.getKey().label())
        .collect(Collectors.joining(", "));
  }
}
