package org.awale.referee.tournament.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;

/**
 * The tags of a report's games, to which the page adds the moves for a download. Whole texts would
 * double the file, and most lines are the same in many games, so each line is held once.
 *
 * @param games for each game, the indices of its lines
 */
public record OgnTags(List<String> lines, List<List<Integer>> games) {
  public static OgnTags of(Contest contest, List<RuledGame> games) {
    GameOgn ogn = new GameOgn(contest);
    Map<String, Integer> indices = new LinkedHashMap<>();
    List<List<Integer>> tags =
        games.stream()
            .map(
                game ->
                    ogn.tagLines(game)
                        .map(line -> indices.computeIfAbsent(line, added -> indices.size()))
                        .toList())
            .toList();
    return new OgnTags(List.copyOf(indices.keySet()), tags);
  }
}
