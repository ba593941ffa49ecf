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
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.RuleSet;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Player;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.Tablebase;

/** Measures how often the engine, with its built-in table, spoils what a larger one has proved. */
public final class EndgameErrors {
  private static final int MIN_SEEDS = 18;
  private static final int MAX_SEEDS = 20;
  private static final int RANDOM_PLIES = 8;
  private static final Limits SAMPLING = Limits.NONE.withNodes(2000);

  private final Player engine = PlayerKind.AWALE.create();
  private final Settings settings;
  private final Oracle oracle;

  private EndgameErrors(RuleSet rules, Oracle oracle) {
    this.settings = new Settings().rules(rules).ownBook(false).tablebase(Tablebase.builtIn(rules));
    this.oracle = oracle;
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
    new EndgameErrors(rules, new Oracle(table))
        .run(
            Integer.parseInt(args[2]),
            Limits.NONE.withMoveTime(Duration.ofMillis(Long.parseLong(args[3]))));
  }

  private static void refuse(String message) {
    System.err.println(message);
    System.exit(2);
  }

  private void run(int count, Limits limits) {
    Set<Position> played = new LinkedHashSet<>();
    Set<Position> narrowed = new LinkedHashSet<>();
    Random random = new Random(1);
    while (played.size() < count || narrowed.size() < count) {
      Optional<Position> ending = playToAnEnding(random);
      ending.filter(oracle::hasBlunder).ifPresent(played::add);
      ending.flatMap(oracle::wonByOneSeed).filter(oracle::hasBlunder).ifPresent(narrowed::add);
    }
    measure("Stores as played", played.stream().limit(count).toList(), limits);
    measure("Stores set for a win by 25-23", narrowed.stream().limit(count).toList(), limits);
  }

  /** One position from each game, so that the samples are independent. */
  private Optional<Position> playToAnEnding(Random random) {
    List<Position> endings = new ArrayList<>();
    Game game = Game.START;
    while (game.ending(settings.rules(), false).isEmpty()
        && game.position().seedsOnBoard() >= MIN_SEEDS) {
      if (game.position().seedsOnBoard() <= MAX_SEEDS) {
        endings.add(game.position());
      }
      boolean opening = game.plies() < RANDOM_PLIES;
      game =
          game.play(
              opening ? Workload.randomMove(game.position(), random) : choose(game, SAMPLING));
    }
    return endings.isEmpty()
        ? Optional.empty()
        : Optional.of(endings.get(random.nextInt(endings.size())));
  }

  private void measure(String title, List<Position> positions, Limits limits) {
    int blunders = 0;
    int unproved = 0;
    double byChance = 0;
    for (Position position : positions) {
      engine.newGame();
      int pit = choose(Game.from(position), limits);
      if (oracle.isBlunder(position, pit)) {
        blunders++;
        System.err.println(position + ": " + position.side().letter(pit) + " spoils it");
      } else if (!oracle.keepsResult(position, pit)) {
        unproved++;
      }
      byChance += oracle.blunderShare(position);
    }
    System.out.printf(
        Locale.ROOT,
        "%s: of %d results, %d thrown away and %d left to a cycle; random moves throw away %.0f%n",
        title,
        positions.size(),
        blunders,
        unproved,
        byChance);
  }

  private int choose(Game game, Limits limits) {
    String line =
        engine.choose(game, settings, limits, SearchControl.started(), progress -> {}).moves();
    return game.position().side().pit(line.charAt(0));
  }
}
