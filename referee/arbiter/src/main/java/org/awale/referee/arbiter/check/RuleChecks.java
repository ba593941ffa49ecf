package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Side;

/** The checks of positions and rules. They ask for legal moves, and leave the time to others. */
final class RuleChecks {
  static final String QUICK_GO = "go movetime 10";
  static final String EMPTY_PIT_HINT = "Choose a pit of the side to move that has seeds in it.";

  /** An engine that takes long over each move gets fewer positions. */
  static final Duration BUDGET = Duration.ofSeconds(5);

  /** The checks whose positions are sent as a FEN. */
  static final Set<String> FROM_FENS =
      Set.of("fen", "moves", "capture", "feeding", "chain", "grand-slam", "laps");

  private static final int GAMES = 4;
  private static final int PLIES_OF_A_GAME = 100;

  private RuleChecks() {}

  /** Returns the checks, which ask for each move with the given {@code go}. */
  static List<Check> all(String go) {
    return List.of(
        Check.required(
            "south",
            "5.5",
            "moves as South",
            positions(go, generator -> List.of(TestPositions.START), EMPTY_PIT_HINT)),
        Check.required(
            "north",
            "5.5",
            "moves as North",
            positions(go, generator -> List.of(TestPositions.START.play("C")), EMPTY_PIT_HINT)),
        Check.required(
            "fen",
            "3.2",
            "reads a FEN",
            positions(
                go,
                TestPositions::fens,
                "A FEN is the pits A to F, then a to f, the two stores, and the side to move. "
                    + EMPTY_PIT_HINT)),
        Check.required(
            "moves",
            "5.4",
            "plays a move list",
            positions(
                go,
                TestPositions::moveLists,
                "Set up the FEN afresh, then sow each letter of the packed move list in turn.")),
        Check.required(
            "capture",
            "2.4",
            "captures",
            positions(
                go,
                withTraps(Traps.CAPTURES, TestPositions::captures),
                "Capture from the last pit backwards, while the pits are the opponent's and hold"
                    + " 2 or 3.")),
        Check.required(
            "feeding",
            "2.6",
            "feeds an empty row",
            positions(
                go,
                TestPositions::feedings,
                "When the opponent's row is empty, only a move that sows into it is legal.")),
        Check.required(
            "chain",
            "2.4",
            "captures a chain of five pits",
            positions(
                go,
                withTraps(Traps.CHAINS, TestPositions::chains),
                "A capture goes on backwards for as long as the pits are the opponent's and hold"
                    + " 2 or 3. That can be five pits. If the check of feeding failed too,"
                    + " correct that first.")),
        Check.required(
            "grand-slam",
            "2.5",
            "knows the grand slam",
            positions(
                go,
                withTraps(Traps.GRAND_SLAMS, TestPositions::grandSlams),
                "A move that would take the opponent's whole row is legal, and captures nothing.")),
        Check.required(
            "laps",
            "2.3",
            "sows laps",
            positions(
                go,
                withTraps(Traps.LAPS, TestPositions::laps),
                "With 12 or more seeds, skip the pit they came from on every lap.")),
        Check.required(
            "long-game",
            "4.1",
            "follows a game of 990 moves",
            positions(
                go,
                TestPositions::longGame,
                "Read the whole line, however long, and keep no history in a small array. If a"
                    + " check of the rules failed too, correct that first.")),
        Check.required(
            "games", "4.2", "plays several games, on both sides", session -> games(session, go)),
        Check.optional(
            "abapa", "2.8", "plays on with 3 seeds, as abapa needs", RuleChecks::fewSeeds));
  }

  private static Check.Procedure positions(
      String go, Function<TestPositions, List<Game>> source, String hint) {
    return session -> {
      List<Game> games = source.apply(new TestPositions());
      session.newGame();
      long end = System.nanoTime() + BUDGET.toNanos();
      for (int i = 0; i < games.size() && System.nanoTime() - end < 0; i++) {
        if (i > 0 && !games.get(i).start().equals(games.get(i - 1).start())) {
          session.newGame();
        }
        session.ask(games.get(i), go, hint);
      }
    };
  }

  /** The traps come first, so that a slow engine meets them too. */
  private static Function<TestPositions, List<Game>> withTraps(
      List<Game> traps, Function<TestPositions, List<Game>> source) {
    return generator -> Stream.concat(traps.stream(), source.apply(generator).stream()).toList();
  }

  private static void games(EngineUnderTest session, String go) throws EngineFailure {
    TestPositions opponent = new TestPositions();
    String hint =
        "Each position command replaces the last: start again from its board, and keep nothing"
            + " from an earlier move or game. If a check of the rules failed too, correct that"
            + " first.";
    for (int number = 0; number < GAMES; number++) {
      Side side = number % 2 == 0 ? Side.SOUTH : Side.NORTH;
      session.newGame();
      long end = System.nanoTime() + BUDGET.toNanos() / 2;
      Game game = TestPositions.START;
      while (!game.isOver() && game.plies() < PLIES_OF_A_GAME && System.nanoTime() - end < 0) {
        game =
            game.position().mover() == side
                ? game.play(session.ask(game, go, hint).move())
                : game.play(opponent.anyMove(game));
      }
    }
  }

  private static void fewSeeds(EngineUnderTest session) throws EngineFailure {
    if (session.identity().option("Rules").isPresent()) {
      session.engine().send("setoption name Rules value abapa");
    }
    session.newGame();
    session.ask(
        new Game(RuleSet.ABAPA.rules(), Fen.parse("0-1-0-0-0-0-0-0-2-0-0-0-22-23-S")),
        QUICK_GO,
        "Whenever a legal move exists, play one: it is the referee that ends a game.");
  }
}
