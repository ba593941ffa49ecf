// An oware engine to start from. Improve chooseMove; the rest can stay as it is.
//
// Test it with:  awale check .
// The section numbers are those of protocol-spec.md.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;

public class Engine {
  static final String NAME = "Java starter";
  static final Random RANDOM = new Random();

  /**
   * IMPROVE THIS. Return one of position.legalMoves() before System.nanoTime() passes deadline.
   * position.play(move) gives the next position, and leaves this one as it is.
   */
  static int chooseMove(Position position, long deadline) {
    List<Integer> moves = position.legalMoves();
    return moves.get(RANDOM.nextInt(moves.size()));
  }

  // ---- The rules ----

  /** The rules of your class (2.8). The referee may set others. */
  public static class Rules {
    public static int seedsPerPit = 4;
    public static String grandSlam = "no-capture";
    public static int fewSeeds = 3;
    public static String leftovers = "own-row";
    public static boolean repetition = true;
    public static int maxPlies = 1000;
    public static boolean playOut = false;
  }

  // ---- The position ----

  /** A move is a pit's number: 0 is A, 11 is f. */
  public static class Position {
    public static final int SOUTH = 0;
    public static final int NORTH = 1;

    public int[] pits = new int[12];
    public int[] stores = new int[2]; // South's, North's
    public int side; // who is to move
    public int plies; // how many moves the game has had
    public Position previous; // the position before lastMove, or null
    public int lastMove;

    public int seeds(int owner) {
      int seeds = 0;
      for (int pit = 6 * owner; pit < 6 * owner + 6; pit++) {
        seeds += pits[pit];
      }
      return seeds;
    }

    public List<Integer> legalMoves() {
      boolean starved = seeds(1 - side) == 0; // an empty row must be fed (2.6)
      List<Integer> moves = new ArrayList<>();
      for (int pit = 6 * side; pit < 6 * side + 6; pit++) {
        if (pits[pit] > (starved ? 5 - pit % 6 : 0)) {
          moves.add(pit);
        }
      }
      if (Rules.grandSlam.equals("forbidden")) { // unless there is no other move (2.5)
        List<Integer> others = new ArrayList<>(moves);
        others.removeIf(move -> play(move).seeds(1 - side) == 0);
        return others.isEmpty() ? moves : others;
      }
      return moves;
    }

    public Position play(int move) {
      Position next = new Position();
      next.pits = pits.clone();
      next.stores = stores.clone();
      next.side = 1 - side;
      next.plies = plies + 1;
      next.previous = this;
      next.lastMove = move;
      next.pits[move] = 0;
      int last = move;
      for (int hand = pits[move]; hand > 0; ) {
        last = (last + 1) % 12;
        if (last != move) { // a lap skips the pit that it came from (2.3)
          next.pits[last]++;
          hand--;
        }
      }
      int pit = last;
      int captured = 0;
      while (pit >= 0 && pit / 6 == next.side && (next.pits[pit] == 2 || next.pits[pit] == 3)) {
        captured += next.pits[pit--];
      }
      if (captured < next.seeds(next.side) || !Rules.grandSlam.equals("no-capture")) { // (2.5)
        while (pit < last) {
          next.pits[++pit] = 0;
        }
        next.stores[side] += captured;
      }
      return next;
    }

    /** The game's moves so far. */
    public List<Integer> history() {
      List<Integer> moves = new ArrayList<>();
      for (Position at = this; at.previous != null; at = at.previous) {
        moves.add(0, at.lastMove);
      }
      return moves;
    }

    /** For looking ahead: the endings (2.7). */
    public boolean isOver() {
      return hasMajority()
          || legalMoves().isEmpty()
          || seeds(SOUTH) + seeds(NORTH) <= Rules.fewSeeds
          || (Rules.repetition && isRepeated())
          || plies >= Rules.maxPlies;
    }

    /** The seeds that a side ends with, once isOver(). */
    public int finalScore(int owner) {
      boolean rowsCount = Rules.leftovers.equals("own-row") || legalMoves().isEmpty();
      return stores[owner] + (rowsCount && !hasMajority() ? seeds(owner) : 0);
    }

    boolean hasMajority() {
      int lead = Math.abs(stores[SOUTH] - stores[NORTH]);
      return !Rules.playOut && lead > seeds(SOUTH) + seeds(NORTH);
    }

    boolean isRepeated() {
      for (Position at = previous; at != null && Arrays.equals(at.stores, stores); at = at.previous) {
        if (at.side == side && Arrays.equals(at.pits, pits)) {
          return true;
        }
      }
      return false;
    }
  }

  // ---- The protocol ----

  static final String LETTERS = "ABCDEFabcdef";
  static final String STARTPOS = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"; // any other start comes as a FEN
  static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));
  static final PrintStream OUTPUT = System.out;

  static void offerOptions() {
    offer("SeedsPerPit", "spin", Rules.seedsPerPit + " min 3 max 6");
    offer("GrandSlam", "combo", Rules.grandSlam + " var no-capture var captures var forbidden");
    offer("FewSeeds", "spin", Rules.fewSeeds + " min 0 max 12");
    offer("Leftovers", "combo", Rules.leftovers + " var own-row var uncounted");
    offer("Repetition", "check", "" + Rules.repetition);
    offer("MaxPlies", "spin", Rules.maxPlies + " min 1 max 10000");
    offer("PlayOut", "check", "" + Rules.playOut);
  }

  static void offer(String name, String type, String values) {
    send("option name " + name + " type " + type + " default " + values);
  }

  /** setoption name NAME value VALUE (7.1) */
  static void setOption(String name, String value) {
    switch (name) {
      case "SeedsPerPit" -> Rules.seedsPerPit = Integer.parseInt(value);
      case "GrandSlam" -> Rules.grandSlam = value;
      case "FewSeeds" -> Rules.fewSeeds = Integer.parseInt(value);
      case "Leftovers" -> Rules.leftovers = value;
      case "Repetition" -> Rules.repetition = value.equals("true");
      case "MaxPlies" -> Rules.maxPlies = Integer.parseInt(value);
      case "PlayOut" -> Rules.playOut = value.equals("true");
      default -> {}
    }
  }

  static Position readFen(String fen) {
    String[] fields = fen.split("-");
    Position position = new Position();
    for (int pit = 0; pit < 12; pit++) {
      position.pits[pit] = Integer.parseInt(fields[pit]);
    }
    position.stores[Position.SOUTH] = Integer.parseInt(fields[12]);
    position.stores[Position.NORTH] = Integer.parseInt(fields[13]);
    position.side = "SN".indexOf(fields[14]);
    return position;
  }

  /** position startpos|fen FEN [moves MOVES] (5.4) */
  static Position readPosition(List<String> words) {
    Position position = readFen(words.contains("fen") ? words.get(2) : STARTPOS);
    if (words.contains("moves")) {
      String moves = String.join("", words.subList(words.indexOf("moves") + 1, words.size()));
      for (char letter : moves.toCharArray()) {
        position = position.play(LETTERS.indexOf(letter));
      }
    }
    return position;
  }

  /** How long to think, given the words of go (6.1). */
  static long millisForMove(List<String> words, int side) {
    long left = value(words, side == Position.SOUTH ? "wtime" : "btime", -1);
    if (left < 0) {
      return value(words, "movetime", 100) * 9 / 10;
    }
    long increment = value(words, side == Position.SOUTH ? "winc" : "binc", 0);
    return Math.min(left / value(words, "movestogo", 30) + increment / 2, left / 2);
  }

  static long value(List<String> words, String name, long otherwise) {
    return words.contains(name) ? Long.parseLong(words.get(words.indexOf(name) + 1)) : otherwise;
  }

  static void send(String line) {
    OUTPUT.println(line);
    OUTPUT.flush(); // without the flush, the referee may never see the line (4.1)
  }

  static void answerReferee(BiFunction<Position, Long, Integer> player, Runnable newGame)
      throws IOException {
    Position position = readFen(STARTPOS);
    for (String line = INPUT.readLine(); line != null; line = INPUT.readLine()) {
      List<String> words = List.of(line.trim().split("\\s+"));
      String command = words.get(0);
      if (command.equals("uci")) {
        send("id name " + NAME);
        offerOptions();
        send("uciok");
      } else if (command.equals("setoption") && words.size() == 5) {
        setOption(words.get(2), words.get(4));
      } else if (command.equals("ucinewgame")) {
        newGame.run();
      } else if (command.equals("isready")) {
        send("readyok");
      } else if (command.equals("position")) {
        position = readPosition(words);
      } else if (command.equals("go") && position.legalMoves().isEmpty()) {
        send("bestmove 0000");
      } else if (command.equals("go")) {
        long deadline = System.nanoTime() + 1_000_000 * millisForMove(words, position.side);
        send("bestmove " + LETTERS.charAt(player.apply(position, deadline)));
      } else if (command.equals("quit")) {
        break;
      }
    }
  }

  // ---- The program ----

  public static void main(String[] args) throws IOException {
    answerReferee(Engine::chooseMove, () -> {});
  }
}
