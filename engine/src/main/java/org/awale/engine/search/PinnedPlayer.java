package org.awale.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.awale.engine.board.Game;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Network;
import org.awale.engine.eval.NetworkFile;
import org.jspecify.annotations.Nullable;

/**
 * Plays by the {@link PinnedSearcher}: with a handicap at levels 1 to 9, and otherwise as well as
 * that can, for self-play.
 */
public final class PinnedPlayer implements Player {
  private static final int HASH_MEGABYTES = 1;

  /** The JIT compiles for the whole process, so only its first player warms up. */
  private static final AtomicBoolean WARMED_UP = new AtomicBoolean();

  private @Nullable Network network;
  private @Nullable Searcher searcher;

  @Override
  public void prepare(Settings settings) {
    networkOf(settings).accelerate();
    if (!WARMED_UP.getAndSet(true)) {
      SearchWarmUp.run(new PinnedPlayer(), settings);
    }
    searcher(settings);
  }

  @Override
  public void newGame() {
    if (searcher != null) {
      searcher.table.clear();
    }
  }

  @Override
  public Line choose(
      Game game,
      Settings settings,
      Limits limits,
      SearchControl control,
      Consumer<Progress> listener) {
    int moves = limits.candidates(game.position().legalMoves());
    if (moves == 0) {
      return Line.NONE;
    }
    if (!settings.isFullStrength()) {
      return chooseWithHandicap(game, settings, limits, control, listener);
    }
    int pits = TableMoves.makingProgress(game, settings, moves);
    return search(
            game,
            settings,
            moves,
            pits,
            1,
            new IterativeDeepening(limits, settings, control, listener))
        .played(0);
  }

  private Line chooseWithHandicap(
      Game game,
      Settings settings,
      Limits limits,
      SearchControl control,
      Consumer<Progress> listener) {
    Level level = Level.forMove(game, settings);
    List<Progress> shown = new ArrayList<>();
    Consumer<Progress> filteredListener =
        progress -> {
          if (progress.rank() == 1) {
            shown.clear();
          }
          if (progress.rank() <= settings.multiPv()) {
            shown.add(progress);
            listener.accept(progress);
          }
        };
    IterativeDeepening deepening =
        new IterativeDeepening(level.restrict(limits), settings, control, filteredListener);
    int moves = limits.candidates(game.position().legalMoves());
    // What earlier searches remember would let it see deeper than its level.
    newGame();
    RootLines lines = search(game, settings, moves, moves, Row.PITS, deepening);
    Line picked =
        lines.played(level.pick(lines.root(), SeededRandom.forMove(game, settings.seed())));
    showFirst(picked, shown, listener);
    return picked;
  }

  /** GUIs and referees expect the first of the last lines to begin with the move that is played. */
  private static void showFirst(Line picked, List<Progress> shown, Consumer<Progress> listener) {
    if (shown.get(0).line().equals(picked)) {
      return;
    }
    List<Line> lines = new ArrayList<>(List.of(picked));
    for (Progress other : shown) {
      if (other.line().moves().charAt(0) != picked.moves().charAt(0)) {
        lines.add(other.line());
      }
    }
    for (int rank = 0; rank < shown.size(); rank++) {
      listener.accept(shown.get(rank).with(lines.get(rank)));
    }
  }

  private RootLines search(
      Game game,
      Settings settings,
      int candidates,
      int pits,
      int ranks,
      IterativeDeepening deepening) {
    Searcher current = searcher(settings);
    current.table.nextSearch();
    current.begin(game, settings);
    RootSearch root = new RootSearch(current, game.position(), pits);
    RootLines lines =
        new RootLines(current, root, game, settings, candidates, ranks, /* isPinned= */ true);
    deepening.run(lines);
    return lines;
  }

  private Searcher searcher(Settings settings) {
    Network wanted = networkOf(settings);
    if (searcher == null || !wanted.equals(network)) {
      network = wanted;
      searcher = new PinnedSearcher(new TranspositionTable(HASH_MEGABYTES), wanted);
    }
    return searcher;
  }

  private static Network networkOf(Settings settings) {
    return Objects.requireNonNullElseGet(settings.network(), NetworkFile::ofLevels);
  }
}
