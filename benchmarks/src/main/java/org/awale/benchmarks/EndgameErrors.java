package org.awale.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Side;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Player;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.TableEntry;
import org.awale.engine.tablebase.Tablebase;

/**
 * Measures how often the engine, with its built-in table, fails to win an ending that a larger
 * table has proved won. That table defends.
 */
public final class EndgameErrors {
  private static final int MIN_SEEDS = 18;
  private static final int MAX_SEEDS = 20;
  private static final int RANDOM_PLIES = 8;
  private static final Limits SAMPLING = Limits.NONE.withNodes(2000);
  private static final Limits DEFENDING = Limits.NONE.withNodes(20_000);

  private final Player engine = PlayerKind.AWALE.create();
  private final Player defender = PlayerKind.AWALE.create();
  private final Settings settings;
  private final Settings withLargeTable;

  private EndgameErrors(RuleSet rules, Tablebase table) {
    settings =
        new Settings().rules(rules.rules()).ownBook(false).tablebase(Tablebase.builtIn(rules));
    // Played out, it holds on to every seed even where the game is lost.
    withLargeTable =
        new Settings().rules(rules.rules().withPlayOut(true)).ownBook(false).tablebase(table);
    engine.prepare(settings);
  }

  public static void main(String[] args) throws IOException {
    if (args.length != 4
        || !args[1].matches("awale|abapa")
        || !(args[2] + " " + args[3]).matches("[1-9]\\d{0,5} [1-9]\\d{0,5}")) {
      refuse("Usage: EndgameErrors TABLES awale|abapa POSITIONS MILLISECONDS");
    }
    RuleSet rules = RuleSet.valueOf(args[1].toUpperCase(Locale.ROOT));
    Tablebase table = Tablebase.open(Path.of(args[0]), rules);
    if (table.maxSeeds() < MAX_SEEDS) {
      refuse(args[0] + " needs the " + rules + " tables of " + MAX_SEEDS + " seeds");
    }
    new EndgameErrors(rules, table)
        .run(
            Integer.parseInt(args[2]),
            Limits.NONE.withMoveTime(Duration.ofMillis(Long.parseLong(args[3]))));
  }

  private static void refuse(String message) {
    System.err.println(message);
    System.exit(2);
  }

  private void run(int count, Limits limits) {
    Set<Position> won = new LinkedHashSet<>();
    Random random = new Random(1);
    while (won.size() < count) {
      playToAnEnding(random).flatMap(this::barelyProvedWon).ifPresent(won::add);
    }
    List<Position> slipped = won.stream().filter(start -> !wins(start, limits)).toList();
    slipped.forEach(System.err::println);
    System.out.printf(Locale.ROOT, "Of %d proved wins, %d slipped%n", count, slipped.size());
  }

  /** The same board, if its lower bound is its value, with stores that leave no seed to spare. */
  private Optional<Position> barelyProvedWon(Position position) {
    int entry = withLargeTable.tablebase().probe(position.own(), position.opp());
    int own = Board.HALF + 1 - (position.seedsOnBoard() + TableEntry.lower(entry)) / 2;
    int other = Board.SEEDS - position.seedsOnBoard() - own;
    boolean isOpen = own <= Board.HALF && TableEntry.estimate(entry) == TableEntry.lower(entry);
    return isOpen
        ? Optional.of(new Position(position.own(), position.opp(), own, other, position.side()))
        : Optional.empty();
  }

  /** One position from each game, so that the samples are independent. */
  private Optional<Position> playToAnEnding(Random random) {
    List<Position> endings = new ArrayList<>();
    Game game = Game.START;
    while (game.ending(settings.rules()).isEmpty() && game.position().seedsOnBoard() >= MIN_SEEDS) {
      if (game.position().seedsOnBoard() <= MAX_SEEDS) {
        endings.add(game.position());
      }
      boolean opening = game.plies() < RANDOM_PLIES;
      game =
          game.play(
              opening
                  ? Workload.randomMove(game.position(), random)
                  : choose(engine, game, settings, SAMPLING));
    }
    return endings.isEmpty()
        ? Optional.empty()
        : Optional.of(endings.get(random.nextInt(endings.size())));
  }

  private boolean wins(Position start, Limits limits) {
    engine.newGame();
    Side side = start.side();
    Game game = Game.from(start);
    while (game.ending(settings.rules()).isEmpty()) {
      game =
          game.play(
              game.position().side() == side
                  ? choose(engine, game, settings, limits)
                  : choose(defender, game, withLargeTable, DEFENDING));
    }

    return game.score(side, settings.rules()) > Board.HALF;
  }

  private static int choose(Player player, Game game, Settings settings, Limits limits) {
    String line =
        player.choose(game, settings, limits, SearchControl.started(), progress -> {}).moves();
    return game.position().side().pit(line.charAt(0));
  }
}
