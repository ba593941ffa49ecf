package org.awale.referee.tournament.ratings;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.TextTable;
import org.jspecify.annotations.Nullable;

/**
 * One list of ratings from many runs. Its names are the keys of {@code ratings --json}.
 *
 * @param duplicateGames those that were left out as repeats
 * @param unratedGames those that were left out as having no result
 * @param standings group by group, the largest first, and within a group the best first
 * @param groups the names of each group. No game links one with another
 */
public record RatingList(
    int formatVersion,
    long games,
    long duplicateGames,
    long unratedGames,
    List<Row> standings,
    List<List<String>> groups) {
  /**
   * One player.
   *
   * @param rank within its group
   * @param group from 1
   */
  public record Row(
      int rank,
      String name,
      double elo,
      double eloMargin,
      @Nullable Double losOverNext,
      boolean anchor,
      int games,
      int wins,
      int draws,
      int losses,
      double points,
      @Nullable String fingerprint,
      int group) {}

  public String text() {
    return standings.stream()
            .collect(Collectors.groupingBy(Row::group, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(this::table)
            .collect(Collectors.joining("\n"))
        + Text.count(games, "game")
        + ". +/- is a 95% margin, from the anchors or else from the mean, which is then 0.\n";
  }

  private String table(List<Row> rows) {
    TextTable table = new TextTable(Set.of(1));
    table.add("#", "Name", "Elo", "+/-", "LOS", "Games", "Won", "Drawn", "Lost", "Score");
    for (Row row : rows) {
      table.add(
          row.rank,
          row.name,
          Math.round(row.elo),
          row.anchor ? "anchor" : Math.round(row.eloMargin),
          Optional.ofNullable(row.losOverNext).map(Figures::percent).orElse(""),
          row.games,
          row.wins,
          row.draws,
          row.losses,
          Figures.percent(row.points / row.games));
    }
    return (groups.size() > 1 ? "Group " + rows.get(0).group + "\n" : "") + table;
  }
}
