package org.awale.engine.search;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.book.Book;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.eval.Kernels;
import org.awale.engine.eval.NetworkFile;
import org.jspecify.annotations.Nullable;

/** The full-strength player: the network, the selective search, the tablebase and the book. */
final class AwalePlayer implements Player {
  private static final long WARM_UP_NODES = 300_000;

  /**
   * With more time than this for a move, the search goes deeper than the one that built the book.
   */
  private static final Duration MAX_BOOK_MOVE_TIME = Duration.ofSeconds(4);

  /** The JIT compiles for the whole process, so only its first player warms up. */
  private static final AtomicBoolean WARMED_UP = new AtomicBoolean();

  private @Nullable Book book;
  private @Nullable SearchThreads searchThreads;

  @Override
  public void prepare(Settings settings) {
    Kernels.accelerate();
    searchThreads(settings);
    book();
    if (!WARMED_UP.getAndSet(true)) {
      SearchWarmUp.run(evaluator(settings), settings, WARM_UP_NODES);
    }
  }

  @Override
  public void newGame() {
    if (searchThreads != null) {
      searchThreads.clearTable();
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
    if (settings.level() < Settings.MAX_LEVEL) {
      return chooseWithHandicap(game, settings, limits, control, listener);
    }
    Optional<Progress> bookMove = fromBook(game.position(), settings, limits);
    if (bookMove.isPresent()) {
      listener.accept(bookMove.get());
      return bookMove.get().line();
    }
    int pits =
        settings.multiPv() > 1 ? moves : TablebaseProber.filterRootMoves(game, settings, moves);
    IterativeDeepening deepening = new IterativeDeepening(limits, settings, control, listener);
    return searchThreads(settings)
        .search(game, settings, pits, settings.multiPv(), deepening)
        .line(0);
  }

  private Line chooseWithHandicap(
      Game game,
      Settings settings,
      Limits limits,
      SearchControl control,
      Consumer<Progress> listener) {
    Level level = Level.of(settings.level());
    AtomicReference<@Nullable Progress> best = new AtomicReference<>();
    Consumer<Progress> filteredListener =
        progress -> {
          if (progress.rank() == 1) {
            best.set(progress);
          }
          if (progress.rank() <= settings.multiPv()) {
            listener.accept(progress);
          }
        };
    IterativeDeepening deepening =
        new IterativeDeepening(level.restrict(limits), settings, control, filteredListener);
    int moves = limits.candidates(game.position().legalMoves());
    // What earlier searches remember would let it see deeper than its level.
    newGame();
    RootSearch root = searchThreads(settings).search(game, settings, moves, Row.PITS, deepening);
    Line picked = level.pick(root, SeededRandom.forMove(game, settings.seed()));
    Progress last = best.get();
    // Referees expect the last pv to begin with the move that is played.
    if (settings.multiPv() == 1 && last != null && !last.line().equals(picked)) {
      listener.accept(
          new Progress(last.depth(), 1, picked, last.nodes(), last.tableHits(), last.elapsed()));
    }
    return picked;
  }

  /** The book is used only in timed play, not for a search by depth or nodes or for an analysis. */
  private Optional<Progress> fromBook(Position position, Settings settings, Limits limits) {
    boolean limitedByTimeOnly =
        settings.multiPv() == 1
            && limits.searchMoves() == 0
            && limits.depth() == Limits.MAX_DEPTH
            && limits.nodes() == Long.MAX_VALUE;
    long time = TimePlan.of(limits, Duration.ZERO).maximumNanos();
    if (!settings.ownBook() || !limitedByTimeOnly || time > MAX_BOOK_MOVE_TIME.toNanos()) {
      return Optional.empty();
    }
    return book().find(position).map(AwalePlayer::asProgress);
  }

  private static Progress asProgress(Book.Entry entry) {
    Line line = new Line(String.valueOf(entry.move()), new Score.Estimate(entry.score()));
    return new Progress(entry.depth(), 1, line, 0, 0, Duration.ZERO);
  }

  private SearchThreads searchThreads(Settings settings) {
    Evaluator evaluator = evaluator(settings);
    int threads = settings.level() < Settings.MAX_LEVEL ? 1 : settings.threads();
    int megabytes = settings.level() < Settings.MAX_LEVEL ? 1 : settings.hashMegabytes();
    if (searchThreads == null || !searchThreads.matches(evaluator, megabytes, threads)) {
      searchThreads = null; // the old table's memory may be needed for the new one
      searchThreads = new SearchThreads(new TranspositionTable(megabytes), evaluator, threads);
    }
    return searchThreads;
  }

  private static Evaluator evaluator(Settings settings) {
    return Objects.requireNonNullElseGet(settings.network(), NetworkFile::builtIn);
  }

  private Book book() {
    if (book == null) {
      book = Book.builtIn();
    }
    return book;
  }
}
