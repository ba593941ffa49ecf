package org.awale.referee.tournament.export;

import static org.awale.referee.tournament.output.CsvTable.asText;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.output.CsvTable;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.standings.Results;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.text.RulingText;
import org.awale.referee.tournament.text.VersionText;

/** Writes {@code standings.csv}, with a column for the score against each rung of the ladder. */
record StandingsCsv(Path folder, List<Column> added) implements Export {

  @Override
  public void finish(Standings standings) throws IOException {
    CsvTable table = new CsvTable();
    List<Column> columns = columnsOf(standings);
    table.add(columns.stream().map(Column::heading).toList());
    for (Standing row : standings.rows()) {
      table.add(columns.stream().map(column -> column.cell().apply(row)).toList());
    }
    table.write(folder.resolve("standings.csv"));
  }

  private List<Column> columnsOf(Standings standings) {
    List<Column> columns =
        new ArrayList<>(
            List.of(
                new Column("rank", row -> row.rank() == Standing.UNRANKED ? "" : row.rank()),
                new Column("name", row -> asText(row.name())),
                new Column("games", row -> row.results().games()),
                new Column("wins", row -> row.results().wins()),
                new Column("draws", row -> row.results().draws()),
                new Column("losses", row -> row.results().losses()),
                new Column("points", row -> Figures.points(row.merit().points())),
                new Column("elo", row -> Figures.decimal(row.rating().elo(), 1)),
                new Column("eloMargin", row -> Figures.decimal(row.rating().margin(), 1)),
                new Column(
                    "meanMoveMs", row -> Figures.decimal(row.conduct().time().meanMillis(), 1)),
                new Column(
                    "longestMoveMs",
                    row -> Figures.decimal(row.conduct().time().longestMillis(), 1))));
    Termination.forfeits()
        .forEach(
            kind ->
                columns.add(
                    new Column(
                        kind.label(), row -> row.conduct().forfeits().getOrDefault(kind, 0))));
    standings
        .rungs()
        .forEach(
            rung ->
                columns.add(
                    new Column(
                        asText("% vs " + rung.name()),
                        row -> percent(standings.between(row, rung)))));
    if (standings.format().criteria().contains(Format.Criterion.BUCHHOLZ)) {
      columns.add(new Column("byes", row -> row.merit().byes()));
      columns.add(new Column("walkovers", row -> row.merit().walkovers()));
      columns.add(new Column("buchholz", row -> Figures.points(row.merit().buchholz())));
      columns.add(
          new Column("sonnebornBerger", row -> Figures.points(row.merit().sonnebornBerger())));
    }
    if (standings.manifest().conditions().adjudication().isOn()) {
      columns.add(new Column("adjudicated", row -> row.conduct().adjudicated()));
    }
    columns.addAll(provenance(standings.contest()));
    columns.addAll(added);
    return columns;
  }

  /** Returns the columns that say which version played, and what was ruled. */
  private static List<Column> provenance(Contest contest) {
    String withdrawals = asText(RulingText.brief(contest, RulingText.withdrawals(contest)));
    return List.of(
        new Column("version", row -> VersionText.of(row.version())),
        new Column("idName", row -> asText(row.conduct().idName())),
        new Column(
            "rulings", row -> asText(RulingText.brief(contest, contest.rulingsOn(row.id())))),
        new Column("withdrawalsOfOthers", row -> withdrawals));
  }

  private static String percent(Results results) {
    return results.games() == 0 ? "" : Figures.decimal(100 * results.share(), 1);
  }
}
