package org.awale.benchmarks;

import java.util.Random;
import org.awale.engine.board.Game;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Rules;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Line;
import org.awale.engine.search.Player;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.Tablebase;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Searches along a random game. The {@code nodes} rows of the result are nodes a second. */
public class SearchBenchmark extends Workload {
  private static final Limits LIMITS = Limits.NONE.withNodes(200_000);

  private final Settings settings =
      new Settings().ownBook(false).tablebase(Tablebase.builtIn(RuleSet.AWALE));
  private final Player classic = PlayerKind.CLASSIC.create();
  private final Player awale = PlayerKind.AWALE.create();
  private final Random random = new Random(1);
  private Game game = Game.START;

  /** JMH reports a public field of this class as a rate. */
  @State(Scope.Thread)
  @AuxCounters
  public static class Count {
    public long nodes;

    @Setup(Level.Iteration)
    public void reset() {
      nodes = 0;
    }
  }

  @Benchmark
  public Line classic(Count count) {
    return searchNext(classic, count);
  }

  @Benchmark
  public Line awale(Count count) {
    return searchNext(awale, count);
  }

  private Line searchNext(Player player, Count count) {
    game = game.play(randomMove(game.position(), random));
    if (game.ending(Rules.AWALE).isPresent()) {
      game = Game.START;
    }
    long before = count.nodes;
    return player.choose(
        game,
        settings,
        LIMITS,
        SearchControl.started(),
        done -> count.nodes = before + done.effort().nodes());
  }
}
