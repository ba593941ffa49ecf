package org.awale.referee.tournament.run;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.Clocks;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.game.PvLegality;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.plan.RunPlan;
import org.jspecify.annotations.Nullable;

/**
 * Holds what engines report of their searches against the game, and warns of each kind of fault
 * once for each engine. None of them costs a game.
 */
final class SearchWarnings implements GameObserver {
  private enum Kind {
    ILLEGAL_PV,
    BESTMOVE_OFF_PV,
    CONTRADICTING_MATES
  }

  private record Warned(String entry, Kind kind) {}

  /** What is known of a game in progress. Only its own thread uses it. */
  private static final class Followed {
    private Position position;
    private int lastScore = Info.NO_SCORE;
    private int scoreBefore = Info.NO_SCORE;

    Followed(Position position) {
      this.position = position;
    }
  }

  private final RunPlan plan;
  private final Set<String> submissions;
  private final GameObserver spectators;
  private final BiConsumer<GameKey, String> warnings;
  private final Map<GameKey, Followed> games = new ConcurrentHashMap<>();
  private final Set<Warned> warned = ConcurrentHashMap.newKeySet();

  SearchWarnings(RunPlan plan, GameObserver spectators, BiConsumer<GameKey, String> warnings) {
    this.plan = plan;
    // Only their authors can mend them, and `check` tells those.
    this.submissions = plan.toBuild();
    this.spectators = spectators;
    this.warnings = warnings;
  }

  @Override
  public void gameStarted(GameKey key, Game game, Clocks clocks) {
    games.put(key, new Followed(game.position()));
    spectators.gameStarted(key, game, clocks);
  }

  @Override
  public void movePlayed(GameKey key, Game game, MoveNote note, Clocks clocks) {
    Followed followed = Objects.requireNonNull(games.get(key));
    if (!note.pv().isEmpty()) {
      checkPv(key, game, followed.position, note.pv());
    }
    if (Info.isForced(note.score())) {
      checkMate(key, game, followed, note.score());
    }
    followed.position = game.position();
    followed.scoreBefore = followed.lastScore;
    followed.lastScore = note.score();
    spectators.movePlayed(key, game, note, clocks);
  }

  @Override
  public void gameEnded(GameKey key) {
    games.remove(key);
    spectators.gameEnded(key);
  }

  @Override
  public @Nullable Consumer<String> stderrListener(GameKey key, Side side) {
    return spectators.stderrListener(key, side);
  }

  private void checkPv(GameKey key, Game game, Position before, String pv) {
    char move = game.moves().charAt(game.plies() - 1);
    PvLegality.problemWith(before, pv, game.rules().grandSlam())
        .ifPresent(problem -> warn(key, game, Kind.ILLEGAL_PV, "has an illegal pv. " + problem));
    if (pv.charAt(0) != move && before.isLegal(pv.charAt(0), game.rules().grandSlam())) {
      warn(
          key,
          game,
          Kind.BESTMOVE_OFF_PV,
          "answered bestmove "
              + move
              + " in "
              + before
              + ", which is not the first move of its last pv, "
              + Text.quoted(pv)
              + ".");
    }
  }

  /**
   * A side that saw itself lost may still win, since the other may err. One that saw a win must not
   * lose it.
   */
  private void checkMate(GameKey key, Game game, Followed followed, int score) {
    String claim = "gave the mate score " + Info.describe(score) + ", which contradicts ";
    if (Info.isForced(followed.lastScore) && (followed.lastScore > 0) == (score > 0)) {
      warn(
          key,
          game,
          Kind.CONTRADICTING_MATES,
          claim
              + "its opponent's "
              + Info.describe(followed.lastScore)
              + " of the move before. One of the two is wrong.");
    } else if (Info.isForced(followed.scoreBefore) && followed.scoreBefore > 0 && score < 0) {
      warn(
          key,
          game,
          Kind.CONTRADICTING_MATES,
          claim + "its own " + Info.describe(followed.scoreBefore) + " of its last move.");
    }
  }

  private void warn(GameKey key, Game game, Kind kind, String text) {
    String entry = key.name(game.position().mover().opponent());
    if (!submissions.contains(entry) && warned.add(new Warned(entry, kind))) {
      warnings.accept(
          key,
          Text.quoted(plan.contest().name(entry))
              + " "
              + text
              + " That was at ply "
              + game.plies()
              + " of game "
              + key.id()
              + ", and is said only once.");
    }
  }
}
