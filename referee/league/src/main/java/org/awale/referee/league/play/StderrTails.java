package org.awale.referee.league.play;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.Clocks;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.sandbox.Sandbox;
import org.awale.referee.arbiter.text.Text;

/** Keeps the end of what each engine writes to stderr in a game, and passes all else on. */
final class StderrTails implements GameObserver {
  private static final int KEPT_CHARACTERS = 4_000;

  private record Seat(GameKey game, Side side) {}

  private final GameObserver spectators;
  private final Map<Seat, StringBuffer> tails = new ConcurrentHashMap<>();

  StderrTails(GameObserver spectators) {
    this.spectators = spectators;
  }

  /** Returns what a side wrote, and forgets it. */
  String take(GameKey key, Side side) {
    StringBuffer tail = tails.remove(new Seat(key, side));
    return tail == null ? "" : Text.printableLines(Sandbox.programOutput(tail.toString()));
  }

  @Override
  @SuppressWarnings("JdkObsolete") // The engine's own thread writes while the game's reads.
  public Consumer<String> stderrListener(GameKey key, Side side) {
    StringBuffer tail = new StringBuffer();
    tails.put(new Seat(key, side), tail);
    return line ->
        tail.append(line).append('\n').delete(0, Math.max(0, tail.length() - KEPT_CHARACTERS));
  }

  @Override
  public void gameStarted(GameKey key, Game game, Clocks clocks) {
    spectators.gameStarted(key, game, clocks);
  }

  @Override
  public void movePlayed(GameKey key, Game game, MoveNote note, Clocks clocks) {
    spectators.movePlayed(key, game, note, clocks);
  }

  @Override
  public void gameEnded(GameKey key) {
    spectators.gameEnded(key);
  }
}
