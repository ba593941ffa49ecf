package org.awale.referee.tournament.ratings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.stats.RatingScale;
import org.awale.referee.tournament.json.StandingJson;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.standings.Results;

/**
 * Fits one rating list to the games of results folders and OGN files.
 *
 * @param anchors the Elo of some players, by their names in the list
 * @param byName whether the builds of one name are one player
 */
public record RatingPool(
    List<Path> sources,
    Map<String, Double> anchors,
    boolean byName,
    boolean keepDuplicates,
    Notices notices) {
  private static final int FORMAT_VERSION = 1;
  private static final int NAMES_TOLD = 20;

  public RatingList fit() {
    Players players = new Players(byName);
    GamePool pool = new GamePool();
    GameSources reader = new GameSources(players, keepDuplicates, pool::add);
    for (Path source : distinctSources()) {
      reader.read(source);
      pool.endOfSource();
    }
    if (pool.games() == 0) {
      throw new InputException("there is no game with a result between two players.");
    }
    players.clashes().forEach(notices::warn);
    List<List<Integer>> groups =
        pool.results().groups().stream()
            .filter(group -> group.size() > 1)
            .sorted(Comparator.comparingInt(group -> -group.size()))
            .toList();
    Map<Integer, Double> anchored = new HashMap<>();
    anchors.forEach(
        (name, elo) -> {
          int player = players.withLabel(name);
          if (groups.stream().noneMatch(group -> group.contains(player))) {
            throw new InputException(
                "the anchor " + Text.quoted(name) + " has no game with a result.");
          }
          anchored.put(player, elo);
        });
    List<List<RatingList.Row>> rows =
        IntStream.range(0, groups.size())
            .mapToObj(i -> rows(groups.get(i), i + 1, anchored, players, pool))
            .toList();
    RatingList list =
        new RatingList(
            FORMAT_VERSION,
            pool.games(),
            pool.duplicates(),
            reader.unrated(),
            rows.stream().flatMap(List::stream).toList(),
            rows.stream().map(group -> group.stream().map(RatingList.Row::name).toList()).toList());
    tellOf(list, reader.ruleSets());
    return list;
  }

  private List<Path> distinctSources() {
    Set<Path> seen = new HashSet<>();
    return sources.stream()
        .filter(
            source -> {
              boolean isNew = seen.add(source.toAbsolutePath().normalize());
              if (!isNew) {
                notices.say(source + " is named twice, and counts once.");
              }
              return isNew;
            })
        .toList();
  }

  private static List<RatingList.Row> rows(
      List<Integer> group,
      int number,
      Map<Integer, Double> anchored,
      Players players,
      GamePool pool) {
    Map<Integer, Double> own = new TreeMap<>();
    anchored.forEach(
        (player, elo) -> {
          if (group.contains(player)) {
            own.put(group.indexOf(player), elo);
          }
        });
    RatingScale scale = new RatingScale(pool.results().among(group), own);
    List<Integer> order =
        IntStream.range(0, group.size())
            .boxed()
            .sorted(Comparator.comparingDouble(scale::elo).reversed())
            .toList();
    List<RatingList.Row> rows = new ArrayList<>();
    for (int rank = 1; rank <= order.size(); rank++) {
      int place = order.get(rank - 1);
      int player = group.get(place);
      Results results = pool.totals(player);
      boolean hasNext =
          rank < order.size() && !(own.containsKey(place) && own.containsKey(order.get(rank)));
      rows.add(
          new RatingList.Row(
              rank,
              players.label(player),
              new RatingList.Rating(
                  scale.elo(place),
                  scale.margin(place),
                  hasNext ? (Double) scale.los(place, order.get(rank)) : null,
                  own.containsKey(place)),
              StandingJson.Score.of(results, results.points()),
              players.build(player),
              number));
    }
    return rows;
  }

  private void tellOf(RatingList list, Set<String> ruleSets) {
    if (list.duplicateGames() > 0) {
      notices.say(
          "Left out: "
              + Text.count(list.duplicateGames(), "game")
              + " that repeat earlier ones. --keep-duplicates counts them.");
    }
    if (list.unratedGames() > 0) {
      notices.say(
          "Left out: "
              + Text.count(list.unratedGames(), "game")
              + " without a result that counts, or of a player against itself.");
    }
    if (ruleSets.size() > 1) {
      notices.warn(
          "the games were played under different rules: "
              + Text.shortened(String.join(" and ", ruleSets), 200)
              + ".");
    }
    if (list.groups().size() > 1) {
      notices.warn(
          "these "
              + list.groups().size()
              + " groups never met, so their ratings cannot be compared unless each has an anchor:"
              + list.groups().stream()
                  .map(
                      names ->
                          "\n  "
                              + String.join(
                                  ", ", names.subList(0, Math.min(NAMES_TOLD, names.size())))
                              + (names.size() > NAMES_TOLD ? ", ..." : ""))
                  .collect(Collectors.joining()));
    }
  }
}
