package org.awale.engine.training;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.awale.engine.board.HouseRule;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Rules;
import org.awale.engine.eval.Network;
import org.awale.engine.eval.NetworkFile;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.Tablebase;

/** The parameters of a self-play run. They give the same games however many threads play them. */
public record SelfPlay(
    Network network, RuleSet rules, Tablebase tablebase, int depth, int seed, int exploration) {
  private static final int GAMES_PER_BATCH = 64;

  /** A run whose only exploration is a few moves at random. */
  public SelfPlay(Network network, RuleSet rules, Tablebase tablebase, int depth, int seed) {
    this(network, rules, tablebase, depth, seed, 0);
  }

  /** The parameters as text, which a file keeps so that only the same run resumes it. */
  public String describe() {
    return "network %s, rules %s, table of %s seeds, depth %s, seed %s"
            .formatted(
                NetworkFile.fingerprint(network),
                rules,
                Math.max(0, tablebase.maxSeeds()),
                depth,
                seed)
        + (exploration == 0 ? "" : ", exploration " + exploration);
  }

  /** Plays until the file has that many games, and tells how many each round of batches adds. */
  public void fill(SampleFile file, int games, int threads, IntConsumer progress)
      throws IOException {
    network.accelerate();
    // A sample has no count of plies, so no move limit may bear on its label.
    Rules endless = rules.rules().with(HouseRule.MAX_PLIES, HouseRule.MAX_PLIES.max());
    Settings settings =
        new Settings().rules(endless.withPlayOut(true)).tablebase(tablebase).network(network);
    settings.ownBook(false).hashMegabytes(1).seed(seed);
    List<SelfPlayGame> players = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      players.add(new SelfPlayGame(settings, depth, new Exploration(network, exploration)));
    }
    while (file.games() < games) {
      int first = file.games();
      List<List<Samples>> batches =
          IntStream.range(0, threads)
              .parallel()
              .mapToObj(i -> playBatch(players.get(i), first + i * GAMES_PER_BATCH, games))
              .toList();
      for (List<Samples> batch : batches) {
        for (Samples game : batch) {
          file.append(game);
        }
      }
      progress.accept(file.games() - first);
    }
  }

  private static List<Samples> playBatch(SelfPlayGame player, int first, int games) {
    int end = Math.min(first + GAMES_PER_BATCH, games);
    return IntStream.range(first, end).mapToObj(player::play).toList();
  }
}
