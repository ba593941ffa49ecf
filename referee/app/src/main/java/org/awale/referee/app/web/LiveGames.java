package org.awale.referee.app.web;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.awale.referee.arbiter.game.Clocks;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.json.RulesJson;
import org.awale.referee.tournament.json.StageJson;
import org.awale.referee.tournament.output.Flattened;
import org.awale.referee.tournament.output.Json;
import org.jspecify.annotations.Nullable;

/**
 * The games in progress. A game's thread only leaves a snapshot here; others turn it into JSON. A
 * new game takes the place of one that is over, so that boards do not jump about on a screen.
 */
final class LiveGames implements GameObserver {
  private static final int MOST_BOARDS = 36;
  private static final Duration LINGER = Duration.ofSeconds(3);

  private record Board(GameKey key, Game game, Clocks clocks, long sinceNanos, boolean over) {}

  record LiveJson(List<BoardJson> games) {}

  record BoardJson(
      @Flattened GameJson.Pairing pairing,
      @Flattened RulesJson rules,
      String fen,
      String moves,
      List<@Nullable Long> clocks,
      long thinkingMs,
      boolean over) {}

  private final LongSupplier nanoClock;
  private final List<Board> boards = new ArrayList<>();
  private @Nullable Long firstGameNanos;

  LiveGames(LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
  }

  @Override
  public synchronized void gameStarted(GameKey key, Game game, Clocks clocks) {
    Board board = new Board(key, game, clocks, nanoClock.getAsLong(), false);
    if (firstGameNanos == null) {
      firstGameNanos = board.sinceNanos();
    }
    for (int i = 0; i < boards.size(); i++) {
      if (boards.get(i).over()) {
        boards.set(i, board);
        return;
      }
    }
    if (boards.size() < MOST_BOARDS) {
      boards.add(board);
    }
  }

  @Override
  public synchronized void movePlayed(GameKey key, Game game, MoveNote note, Clocks clocks) {
    boards.replaceAll(
        board ->
            board.key().equals(key) && !board.over()
                ? new Board(key, game, clocks, nanoClock.getAsLong(), false)
                : board);
  }

  @Override
  public synchronized void gameEnded(GameKey key) {
    boards.replaceAll(
        board ->
            board.key().equals(key) && !board.over()
                ? new Board(key, board.game(), board.clocks(), nanoClock.getAsLong(), true)
                : board);
  }

  /** Returns the time since the first game began, which is after the builds. */
  synchronized Optional<Duration> timeInPlay() {
    return Optional.ofNullable(firstGameNanos)
        .map(since -> Duration.ofNanos(nanoClock.getAsLong() - since));
  }

  /**
   * Returns the boards. The functions give the name for an entry's id, and the stage for a round.
   */
  String json(UnaryOperator<String> names, IntFunction<StageJson> stages) {
    return Json.text(
        new LiveJson(snapshot().stream().map(board -> json(board, names, stages)).toList()));
  }

  private synchronized List<Board> snapshot() {
    boards.removeIf(board -> board.over() && age(board).compareTo(LINGER) > 0);
    return List.copyOf(boards);
  }

  private Duration age(Board board) {
    return Duration.ofNanos(nanoClock.getAsLong() - board.sinceNanos());
  }

  private BoardJson json(Board board, UnaryOperator<String> names, IntFunction<StageJson> stages) {
    GameKey key = board.key();
    return new BoardJson(
        new GameJson.Pairing(
            key.id(),
            key.round(),
            stages.apply(key.round()),
            names.apply(key.south()),
            names.apply(key.north())),
        RulesJson.of(board.game().rules()),
        board.game().start().toString(),
        board.game().moves(),
        Arrays.asList(millis(board.clocks().south()), millis(board.clocks().north())),
        board.over() ? 0 : age(board).toMillis(),
        board.over());
  }

  private static @Nullable Long millis(@Nullable Duration clock) {
    return clock == null ? null : clock.toMillis();
  }
}
