package org.awale.engine.cli;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.board.RuleSet;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Line;
import org.awale.engine.search.Player;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.Settings;
import org.awale.engine.uci.Setup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Times the search. On one thread, the signature changes only when the search's results do. */
@Command(name = "bench", description = "Searches fixed positions, and prints nodes and speed.")
final class BenchCommand implements Runnable {
  private static final int WARM_UP_SHARE = 4;
  private static final List<String> POSITIONS =
      List.of(
          "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
          "5-5-5-5-4-0-5-5-5-5-4-0-0-0-S",
          "0-7-1-8-2-8-1-8-0-3-8-2-0-0-N",
          "1-2-0-3-11-1-2-0-1-4-13-3-3-4-S",
          "1-6-1-0-2-0-0-2-4-4-9-2-8-9-N",
          "2-0-3-1-1-14-0-1-3-0-6-2-7-8-S",
          "3-1-0-2-5-1-1-2-0-7-1-2-11-12-N",
          "1-2-3-0-1-4-2-1-0-3-2-1-14-14-S");

  @Option(names = "--rules", paramLabel = "RULES", description = "${COMPLETION-CANDIDATES}.")
  private RuleSet rules = RuleSet.AWALE;

  @Mixin private SearchOptions search = new SearchOptions();

  @Option(names = "--nodes", paramLabel = "N", description = "The nodes for each position.")
  private long nodes = 1_000_000;

  @Option(names = "--threads", paramLabel = "N", description = "The search's threads.")
  private int threads = 1;

  @Option(names = "--player", paramLabel = "NAME", description = "${COMPLETION-CANDIDATES}.")
  private PlayerKind kind = PlayerKind.AWALE;

  private record Total(long nodes, long nanos, int signature) {}

  @Override
  public void run() {
    UsageException.requireRange("--nodes", nodes, 1, Long.MAX_VALUE);
    UsageException.requireRange("--threads", threads, 1, Setup.ResourceLimits.MAX_THREADS);
    Settings settings = search.settings(rules.rules()).threads(threads);
    Player player = kind.create();
    player.prepare(settings);
    searchAll(player, settings, Limits.NONE.withNodes(nodes / WARM_UP_SHARE));
    Total total = searchAll(player, settings, Limits.NONE.withNodes(nodes));
    System.out.printf(
        Locale.ROOT,
        "Signature: %08x%nNodes searched: %d%nTime (ms): %d%nNodes/second: %.0f%n",
        total.signature(),
        total.nodes(),
        total.nanos() / 1_000_000,
        total.nodes() * 1e9 / total.nanos());
  }

  private static Total searchAll(Player player, Settings settings, Limits limits) {
    long searched = 0;
    long nanos = 0;
    StringBuilder lines = new StringBuilder();
    for (String fen : POSITIONS) {
      Game game = Game.from(Fen.parse(fen));
      AtomicLong count = new AtomicLong();
      player.newGame();
      long start = System.nanoTime();
      Line best =
          player.choose(
              game,
              settings,
              limits,
              SearchControl.started(),
              progress -> count.set(progress.effort().nodes()));
      nanos += System.nanoTime() - start;
      searched += count.get();
      lines.append(best);
    }
    return new Total(searched, nanos, lines.toString().hashCode());
  }
}
