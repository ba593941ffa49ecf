package org.awale.referee.tournament.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.Winner;

/**
 * What a ruling decides. These records are stored as JSON, so their names are part of the schema.
 */
public sealed interface Decision {
  /** Each kind of decision, by the flag of {@code amend} that makes it. */
  Map<String, Class<? extends Decision>> KINDS =
      Map.of(
          "withdraw",
          Withdraw.class,
          "reinstate",
          Reinstate.class,
          "rename",
          Rename.class,
          "replay",
          Replay.class,
          "award",
          Award.class,
          "pair-again",
          PairAgain.class,
          "adjust",
          Adjust.class,
          "undo",
          Undo.class);

  /** A decision about one entry, which is given by its id. */
  sealed interface OnEntry extends Decision {
    String entry();
  }

  /** A decision about stored games. */
  sealed interface OnGames extends Decision {
    List<GameRef> games();
  }

  record Withdraw(String entry) implements OnEntry {}

  record Reinstate(String entry) implements OnEntry {}

  record Rename(String entry, String from, String to) implements OnEntry {}

  /** Sets games aside, so that the next run plays them again. */
  record Replay(List<GameRef> games) implements OnGames {}

  /** Has one stored game count with a result, whatever was ruled of it or of its replays before. */
  record Award(GameRef game, Winner winner) implements OnGames {
    @Override
    public List<GameRef> games() {
      return List.of(game);
    }
  }

  /** Sets aside the pairings from a stage on, so that the next run makes them anew. */
  record PairAgain(int stage) implements Decision {}

  /**
   * Adds points to what a product awards an entry, or takes them off. It changes no game and no
   * standings, and spectators are not told of it.
   */
  record Adjust(String entry, double points) implements Decision {}

  /** Has it be as if the ruling with an id had never been made. */
  record Undo(String ruling) implements Decision {}

  default String kind() {
    return KINDS.entrySet().stream()
        .filter(kind -> kind.getValue().isInstance(this))
        .findFirst()
        .orElseThrow()
        .getKey();
  }

  /** Tells whether one of two decisions overrules the other. */
  default boolean hasSubjectOf(Decision other) {
    if (this instanceof OnEntry own && other instanceof OnEntry that) {
      return own.entry().equals(that.entry())
          && (own instanceof Rename) == (that instanceof Rename);
    }
    if (this instanceof OnGames own && other instanceof OnGames that) {
      Set<GameRef> games = own.games().stream().map(GameRef::original).collect(Collectors.toSet());
      return that.games().stream().map(GameRef::original).anyMatch(games::contains);
    }
    return this instanceof PairAgain && other instanceof PairAgain;
  }
}
