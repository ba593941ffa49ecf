package org.awale.engine.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.awale.engine.board.Game;
import org.awale.engine.explain.Explanation;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Explains a position. */
@Command(name = "explain", description = "Draws a position, scores its moves, and explains it.")
final class ExplainCommand implements Callable<Integer> {
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(1);

  @Parameters(
      arity = "0..1",
      paramLabel = "MOVES|FEN|FILE",
      description = "Short for --moves, --fen or --ogn.")
  private @Nullable String shorthand;

  @Mixin private PositionOptions position = new PositionOptions();
  @Mixin private RecordedGameOptions recorded = new RecordedGameOptions();
  @Mixin private CachedTableOptions tables = new CachedTableOptions();

  @Option(names = "--movetime", paramLabel = "MS", description = "Think this long, not 1 s.")
  private @Nullable Integer millis;

  @Option(names = "--depth", paramLabel = "N", description = "Search to this depth.")
  private @Nullable Integer depth;

  @Option(names = "--nodes", paramLabel = "N", description = "Look at about this many positions.")
  private @Nullable Long nodes;

  @Override
  public Integer call() throws IOException {
    Optional<Path> file =
        Optional.ofNullable(shorthand).filter(ExplainCommand::namesAFile).map(Path::of);
    String fenOrMoves = shorthand == null || file.isPresent() ? "" : shorthand;
    boolean isRecorded = recorded.applyTo(position, file);
    Game game = position.game(fenOrMoves);
    Limits limits = limits();
    Settings settings = new Settings().rules(position.rules());
    settings.tablebase(tables.open().forRules(position.rules(), Main::say));
    Explanation.of(game, settings, limits).forEach(System.out::println);
    position.decision(fenOrMoves).ifPresent(sentence -> System.out.printf("%n%s%n", sentence));
    if (isRecorded && game.ending(position.rules()).isPresent()) {
      System.out.printf(
          "%nTo see an earlier position, add --ply N, with N below %d.%n", game.plies());
    }
    return 0;
  }

  /** Moves are letters from A to F, and a FEN begins with a number and a dash. */
  private static boolean namesAFile(String word) {
    return word.contains(".") || (!word.matches("[A-Fa-f\\s]*|\\d+-.*") && new File(word).isFile());
  }

  private Limits limits() {
    Limits limits =
        depth == null && nodes == null ? Limits.NONE.withMoveTime(DEFAULT_TIME) : Limits.NONE;
    if (nodes != null) {
      UsageException.requireRange("--nodes", nodes, 1, Long.MAX_VALUE);
      limits = limits.withNodes(nodes);
    }
    if (depth != null) {
      UsageException.requireRange("--depth", depth, 1, Limits.MAX_DEPTH);
      limits = limits.withDepth(depth);
    }
    if (millis != null) {
      UsageException.requireRange("--movetime", millis, 1, Integer.MAX_VALUE);
      limits = limits.withMoveTime(Duration.ofMillis(millis));
    }
    return limits;
  }
}
