package org.awale.benchmarks;

import java.util.Random;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Rules;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The moves of seeded random games: too many for the branch predictor to learn by heart. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public abstract class Workload {
  static final int SIZE = 1 << 14;

  final long[] own = new long[SIZE];
  final long[] opp = new long[SIZE];
  final int[] pit = new int[SIZE];

  Workload() {
    Random random = new Random(1);
    Game game = Game.START;
    for (int i = 0; i < SIZE; i++) {
      if (game.ending(Rules.AWALE).isPresent()) {
        game = Game.START;
      }
      own[i] = game.position().own();
      opp[i] = game.position().opp();
      pit[i] = randomMove(game.position(), random);
      game = game.play(pit[i]);
    }
  }

  static int randomMove(Position position, Random random) {
    String legal = position.legalLetters();
    return position.side().pit(legal.charAt(random.nextInt(legal.length())));
  }
}
