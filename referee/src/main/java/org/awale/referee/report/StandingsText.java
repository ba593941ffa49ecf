package org.awale.referee.report;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.match.Termination;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.StoredEntry;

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
    return Stream.of(
            text.heading(),
            text.table(),
            text.crosstable(),
            text.forfeits(),
            text.notes(),
            MatchText.of(standings))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  private String heading() {
    Manifest manifest = standings.manifest();
    List<String> controls =
        manifest.entrants().stream().map(StoredEntry::timeControl).distinct().toList();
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
        + manifest.conditions().format().label()
        + ", "
        + manifest.rules().ruleSet().label()
        + " rules, "
        + (controls.size() == 1 ? controls.get(0) : "mixed time controls")
        + "\n";
  }

  private String table() {
    TextTable table = new TextTable(Set.of(1));
    table.add(
        "#", "Name", "Games", "Won", "Drawn", "Lost", "Points", "Elo", "+/-", "LOS", "ms/move",
        "Longest");
    for (Standing row : rows) {
      Results results = row.results();
      Double los = row.losOverNext();
      table.add(
          row.rank(),
          row.name(),
          results.games(),
          results.wins(),
          results.draws(),
          results.losses(),
          Figures.decimal(results.points(), 1),
          Figures.signed(row.elo()),
          Math.round(row.eloMargin()),
          los == null ? "" : Figures.percent(los),
          Figures.decimal(row.time().meanMillis(), 1),
          Figures.decimal(row.time().longestMillis(), 0));
    }
    return table
        + "+/- is a 95% margin. LOS is the likelihood of being stronger than the next entry.\n";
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
              .map(opponent -> row.against(opponent.name()))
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
    if (rows.stream().allMatch(row -> row.forfeits().isEmpty())) {
      return "";
    }
    TextTable table = new TextTable(Set.of(1, 2));
    rows.stream()
        .filter(row -> !row.forfeits().isEmpty())
        .forEach(row -> table.add("", row.name(), counts(row.forfeits())));
    return "Forfeits, each with its evidence in logs/:\n" + table;
  }

  private String notes() {
    if (standings.games() == 0) {
      return "";
    }
    Standings.FirstMove first = standings.firstMove();
    String notes =
        "Endings: "
            + counts(standings.terminations())
            + ".\n"
            + "First move: South scored "
            + Figures.percent(first.south().share())
            + ", which is worth "
            + Figures.signed(first.elo())
            + " +/- "
            + Math.round(first.eloMargin())
            + " Elo.\n";
    return standings.duplicates() == 0
        ? notes
        : notes
            + "Duplicates: "
            + Text.count(standings.duplicates(), "game")
            + " repeated an earlier one. A repeated pair scores points, but counts once in the ratings.\n";
  }

  private static String counts(Map<Termination, ? extends Number> counts) {
    return counts.entrySet().stream()
        .map(kind -> kind.getValue() + " " + kind.getKey().label())
        .collect(Collectors.joining(", "));
  }
}
