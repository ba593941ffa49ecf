package org.awale.referee.tournament.ratings;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.json.StandingJson;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.Flattened;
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
      @Flattened Rating rating,
      @Flattened StandingJson.Score score,
      @Nullable String fingerprint,
      int group) {
    private Row rounded() {
      return new Row(rank, name, rating.rounded(), score, fingerprint, group);
    }
  }

  /** A player's strength. That of an anchor was given, and not fitted. */
  public record Rating(double elo, double eloMargin, @Nullable Double losOverNext, boolean anchor) {
    private Rating rounded() {
      return new Rating(
          Figures.rounded(elo, 1),
          Figures.rounded(eloMargin, 1),
          losOverNext == null ? null : (Double) Figures.rounded(losOverNext, 4),
          anchor);
    }
  }

  /**
   * Returns it as its JSON has it. The table rounds the whole figures, so as to round them once.
   */
  public RatingList rounded() {
    return new RatingList(
        formatVersion,
        games,
        duplicateGames,
        unratedGames,
        standings.stream().map(Row::rounded).toList(),
        groups);
  }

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
          Math.round(row.rating.elo),
          row.rating.anchor ? "anchor" : Math.round(row.rating.eloMargin),
          Optional.ofNullable(row.rating.losOverNext).map(Figures::percent).orElse(""),
          row.score.games(),
          row.score.wins(),
          row.score.draws(),
          row.score.losses(),
          Figures.percent(row.score.points() / row.score.games()));
    }
    return (groups.size() > 1 ? "Group " + rows.get(0).group + "\n" : "") + table;
  }
}
