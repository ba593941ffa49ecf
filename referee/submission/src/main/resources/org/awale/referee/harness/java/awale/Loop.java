package awale;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;

/** Plays for the referee with one function. From then on, whatever is printed goes to stderr. */
public class Loop {
  static final String NAME = "Java harness";

  private static volatile boolean isPlayersTurn;

  public interface ChooseMove {
    /**
     * Gets position.pits, .stores, .side, .legalMoves() and .history(), and the System.nanoTime()
     * by which to answer. Returns a pit, from 0 to 11.
     */
    int chooseMove(Position position, long deadline) throws Exception;
  }

  public interface NewGame {
    /** Is called before each game, off the clock. */
    void begin() throws Exception;
  }

  public static void serve(ChooseMove player) throws IOException {
    serve(player, () -> {});
  }

  public static void serve(ChooseMove player, NewGame newGame) throws IOException {
    System.setOut(System.err);
    System.setIn(InputStream.nullInputStream());
    Runtime.getRuntime().addShutdownHook(new Thread(Loop::noteExit));
    answerReferee(
        (position, deadline) -> checkedMove(player, position, deadline),
        () -> begin(newGame));
    System.exit(0); // also if the player has left threads running
  }

  // ---- The player's mistakes ----

  private static void begin(NewGame newGame) {
    blamed(
        "Before the game, the player",
        () -> {
          newGame.begin();
          return null;
        });
  }

  private static int checkedMove(ChooseMove player, Position position, long deadline) {
    Position copy = new Position();
    copy.pits = position.pits.clone();
    copy.stores = position.stores.clone();
    copy.side = position.side;
    copy.plies = position.plies;
    copy.previous = position.previous;
    copy.lastMove = position.lastMove;
    int move = blamed("chooseMove", () -> player.chooseMove(copy, deadline));
    if (!Arrays.equals(copy.pits, position.pits)
        || !Arrays.equals(copy.stores, position.stores)
        || copy.side != position.side) {
      System.err.println(
          "chooseMove changed the position that it was given. That has no effect on the game:"
              + " use position.play(move) to look ahead.");
    }
    if (!position.legalMoves().contains(move)) {
      System.err.printf(
          "chooseMove returned %d, which is not one of the legal moves %s.%n",
          move, position.legalMoves());
      System.err.printf(
          "It had pits=%s, stores=%s and side=%d.%n",
          Arrays.toString(position.pits), Arrays.toString(position.stores), position.side);
      Runtime.getRuntime().halt(1);
    }
    return move;
  }

  private static <T> T blamed(String culprit, Callable<T> call) {
    isPlayersTurn = true;
    try {
      return call.call();
    } catch (Throwable error) {
      System.err.println(culprit + " stopped with an error:");
      for (Throwable cause = error; cause != null; cause = cause.getCause()) {
        System.err.println(cause);
        Arrays.stream(cause.getStackTrace())
            .takeWhile(frame -> !frame.getClassName().equals(Loop.class.getName()))
            .limit(8)
            .forEach(frame -> System.err.println("  at " + frame));
      }
      Runtime.getRuntime().halt(1);
      return null;
    } finally {
      isPlayersTurn = false;
    }
  }

  private static void noteExit() {
    if (isPlayersTurn) {
      System.err.println("The program was ended inside chooseMove, which must return a move.");
    }
  }

  // ---- The protocol ----

  // include: protocol
}
