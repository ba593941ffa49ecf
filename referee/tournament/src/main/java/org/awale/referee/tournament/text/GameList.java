package org.awale.referee.tournament.text;

import java.util.Comparator;
import java.util.List;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;

/**
 * A line for each game. The widths follow from the tournament, so that a list of any length can be
 * streamed.
 */
public final class GameList {
  private final String layout;

  public GameList(Contest contest) {
    List<String> ids = contest.manifest().ids();
    int name =
        Math.max(
            "South".length(),
            ids.stream().mapToInt(id -> contest.name(id).length()).max().orElse(0));
    List<String> longest =
        ids.stream().sorted(Comparator.comparingInt(String::length).reversed()).toList();
    int id =
        new GameKey(contest.manifest().roundOpenings().size(), longest.get(0), longest.get(1))
            .id()
            .length();
    layout =
        "%-" + id + "s  %-" + name + "s  %-" + name + "s  %-5s  %-" + (name + 1) + "s  %5s  %s";
  }

  public String heading() {
    return layout.formatted("Game", "South", "North", "Seeds", "Winner", "Plies", "Kind");
  }

  public String line(RuledGame game) {
    GameRecord played = game.played();
    String winner =
        switch (game.winner()) {
          case SOUTH -> game.south().name();
          case NORTH -> game.north().name();
          default -> game.winner().label();
        };
    return Text.printable(
        layout.formatted(
            game.key().id(),
            game.south().name(),
            game.north().name(),
            played.outcome().score(),
            winner,
            played.moves().length(),
            played.outcome().termination().label() + (game.isAwarded() ? ", awarded" : "")));
  }
}
