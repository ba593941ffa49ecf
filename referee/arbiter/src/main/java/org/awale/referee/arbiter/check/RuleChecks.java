package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.PausableJob;
import org.awale.referee.arbiter.player.RuleOptions;
import org.awale.referee.arbiter.player.UciClient;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;

/** The checks of positions and rules. They ask for legal moves, and leave the time to others. */
final class RuleChecks {
  static final String QUICK_GO = "go movetime 10";
  static final String EMPTY_PIT_HINT = "Choose a pit of the side to move that has seeds in it.";

  /** An engine that takes long over each move gets fewer positions. */
  static final Duration BUDGET = Duration.ofSeconds(5);

  /** The checks whose positions are sent as a FEN. */
  static final Set<String> FROM_FENS =
      Set.of("fen", "moves", "capture", "feeding", "chain", "grand-slam", "laps", "abapa");

  private static final int LONG_GAME_PLIES = 990;
  private static final int GAMES = 4;
  private static final int PLIES_OF_A_GAME = 100;

  private RuleChecks() {}

  /** Returns the checks, which ask for each move with the given {@code go}. */
  static List<Check> all(String go, Rules rules) {
    List<Check> checks = new ArrayList<>();
    if (!rules.start().equals(Position.STARTPOS)) {
      checks.add(allSeeds(go, rules));
    }
    checks.addAll(ofAnyRules(go, rules));
    if (!RuleOptions.haveUsualMoves(rules)) {
      checks.add(forbiddenSlams(go, rules));
      checks.add(
          Check.optional(
              "rule-option", "2.10", "offers the option GrandSlam", RuleChecks::ruleOption));
    }
    if (rules.fewSeeds() < Rules.DEFAULT.fewSeeds()) {
      checks.add(
          Check.required(
              "abapa", "2.8", "plays on with 3 seeds", session -> fewSeeds(session, rules, go)));
    } else if (rules.equals(Rules.DEFAULT)) {
      checks.add(
          Check.optional(
              "abapa",
              "2.8",
              "plays on with 3 seeds, as abapa needs",
              session -> fewSeeds(session, RuleSet.ABAPA.rules(), QUICK_GO)));
    }
    return checks;
  }

  static Check allSeeds(String go, Rules rules) {
    return Check.required(
        "seeds",
        "2.10",
        "plays with " + rules.seeds() + " seeds",
        positions(
            go,
            TestPositions::allSeeds,
            "%s Each game comes as a FEN whose counts add up to %s, and it takes %s seeds to win."
                .formatted(
                    HouseRule.SEEDS_PER_PIT.sentence(rules), rules.seeds(), rules.majority())));
  }

  static Check forbiddenSlams(String go, Rules rules) {
    // They take a while to find, and a class has many engines to try.
    List<Game> games = new TestPositions(rules).forbiddenSlams();
    return Check.required(
        "forbidden-slam",
        "2.10",
        "leaves out a grand slam that is forbidden",
        positions(go, generator -> games, HouseRule.GRAND_SLAM.sentence(rules)));
  }

  private static List<Check> ofAnyRules(String go, Rules rules) {
    int longGame = Math.min(LONG_GAME_PLIES, rules.maxPlies() - 1);
    boolean usualSlam = rules.grandSlam() == GrandSlam.NO_CAPTURE;
    return List.of(
        Check.required(
            "south",
            "5.5",
            "moves as South",
            positions(go, generator -> List.of(generator.start()), EMPTY_PIT_HINT)),
        Check.required(
            "north",
            "5.5",
            "moves as North",
            positions(go, generator -> List.of(generator.start().play("C")), EMPTY_PIT_HINT)),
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
            usualSlam ? "2.5" : "2.10",
            "knows the grand slam",
            positions(
                go,
                withTraps(Traps.GRAND_SLAMS, TestPositions::grandSlams),
                usualSlam
                    ? "A move that would take the opponent's whole row is legal, and captures nothing."
                    : HouseRule.GRAND_SLAM.sentence(rules))),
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
            "follows a game of " + Text.count(longGame, "move"),
            positions(
                go,
                generator -> generator.longGame(longGame),
                "Read the whole line, however long, and keep no history in a small array. If a"
                    + " check of the rules failed too, correct that first.")),
        Check.required(
            "games", "4.2", "plays several games, on both sides", session -> games(session, go)));
  }

  private static Check.Procedure positions(
      String go, Function<TestPositions, List<Game>> source, String hint) {
    return session -> {
      List<Game> games = source.apply(session.positions());
      session.newGame();
      long end = PausableJob.nanoTime() + BUDGET.toNanos();
      for (int i = 0; i < games.size() && PausableJob.nanoTime() - end < 0; i++) {
        if (i > 0 && !games.get(i).start().equals(games.get(i - 1).start())) {
          session.newGame();
        }
        session.ask(games.get(i), go, hint);
      }
    };
  }

  /** The traps come first, so that a slow engine meets them too. */
  private static Function<TestPositions, List<Game>> withTraps(
      List<Opening> traps, Function<TestPositions, List<Game>> source) {
    return generator ->
        Stream.concat(generator.traps(traps).stream(), source.apply(generator).stream()).toList();
  }

  private static void games(EngineUnderTest session, String go) throws EngineFailure {
    TestPositions opponent = session.positions();
    String hint =
        "Each position command replaces the last: start again from its board, and keep nothing"
            + " from an earlier move or game. If a check of the rules failed too, correct that"
            + " first.";
    for (int number = 0; number < GAMES; number++) {
      Side side = number % 2 == 0 ? Side.SOUTH : Side.NORTH;
      session.newGame();
      long end = PausableJob.nanoTime() + BUDGET.toNanos() / 2;
      Game game = opponent.start();
      while (!game.isOver()
          && game.plies() < Math.min(PLIES_OF_A_GAME, session.rules().maxPlies())
          && PausableJob.nanoTime() - end < 0) {
        game =
            game.position().mover() == side
                ? game.play(session.ask(game, go, hint).move())
                : game.play(opponent.anyMove(game));
      }
    }
  }

  private static void ruleOption(EngineUnderTest session) throws EngineFailure {
    session.engine();
    if (!RuleOptions.of(session.identity(), session.rules()).tellsTheMoves()) {
      throw new EngineFailure(Cause.of(CauseKind.NO_GRAND_SLAM_OPTION));
    }
  }

  private static void fewSeeds(EngineUnderTest session, Rules rules, String go)
      throws EngineFailure {
    UciClient engine = session.engine();
    RuleOptions.of(session.identity(), rules).commands().forEach(engine::send);
    session.newGame();
    int half = rules.seeds() / 2;
    session.ask(
        new Game(
            rules, Fen.parse("0-1-0-0-0-0-0-0-2-0-0-0-" + (half - 2) + "-" + (half - 1) + "-S")),
        go,
        "Whenever a legal move exists, play one: it is the referee that ends a game.");
  }
}
