package org.awale.engine.search;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.awale.engine.board.Game;
import org.awale.engine.book.Book;
import org.awale.engine.eval.Network;
import org.awale.engine.eval.NetworkFile;
import org.jspecify.annotations.Nullable;

/** The full-strength player: the network, the selective search, the tablebase and the book. */
final class AwalePlayer implements Player {

  /**
   * With more time than this for a move, the search goes deeper than the one that built the book.
   */
  private static final Duration MAX_BOOK_MOVE_TIME = Duration.ofSeconds(4);

  /** The JIT compiles for the whole process, so only its first player warms up. */
  private static final AtomicBoolean WARMED_UP = new AtomicBoolean();

  private static final AtomicBoolean ACCELERATED = new AtomicBoolean();

  private final Player lowerLevels = new PinnedPlayer();
  private @Nullable Book book;
  private @Nullable SearchThreads searchThreads;

  @Override
  public void prepare(Settings settings) {
    if (!settings.isFullStrength()) {
      lowerLevels.prepare(settings);
      return;
    }
    ACCELERATED.set(true);
    network(settings).accelerate();
    searchThreads(settings);
    book();
    if (!WARMED_UP.getAndSet(true)) {
      SearchWarmUp.run(new AwalePlayer(), settings);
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
    if (!settings.isFullStrength()) {
      return lowerLevels.choose(game, settings, limits, control, listener);
    }
    if (!ACCELERATED.getAndSet(true)) {
      // Nobody has prepared this strength, and the search must not wait for that.
      Thread accelerating = new Thread(network(settings)::accelerate, "accelerate");
      accelerating.setDaemon(true);
      accelerating.start();
    }
    Optional<Progress> bookMove = fromBook(game, settings, limits);
    if (bookMove.isPresent()) {
      listener.accept(bookMove.get());
      return bookMove.get().line();
    }
    Consumer<Progress> withVerdict =
        progress ->
            listener.accept(progress.with(TableVerdict.applyTo(progress.line(), game, settings)));
    IterativeDeepening deepening = new IterativeDeepening(limits, settings, control, withVerdict);
    int pits =
        settings.multiPv() > 1
            ? moves
            : TableMoves.narrow(game, settings, moves, deepening::isHalfOutOfTime);
    Line best = searchThreads(settings).search(game, settings, moves, pits, deepening);
    return TableVerdict.applyTo(best, game, settings);
  }

  /** The book is used only in timed play, not for a search by depth or nodes or for an analysis. */
  private Optional<Progress> fromBook(Game game, Settings settings, Limits limits) {
    boolean limitedByTimeOnly =
        settings.multiPv() == 1
            && limits.searchMoves() == 0
            && limits.depth() == Limits.MAX_DEPTH
            && limits.nodes() == Long.MAX_VALUE;
    long time = TimePlan.of(limits, Duration.ZERO).maximumNanos();
    if (!settings.ownBook()
        || settings.analyses()
        || !limitedByTimeOnly
        || time > MAX_BOOK_MOVE_TIME.toNanos()) {
      return Optional.empty();
    }
    return settings.isUsual(game)
        ? book().find(game.position()).map(AwalePlayer::asProgress)
        : Optional.empty();
  }

  private static Progress asProgress(Book.Entry entry) {
    Line line = new Line(String.valueOf(entry.move()), new Score.Estimate(entry.score()));
    return new Progress(entry.depth(), 1, line, Progress.Effort.ofNodes(0));
  }

  private SearchThreads searchThreads(Settings settings) {
    Network network = network(settings);
    int megabytes = settings.hashMegabytes();
    if (searchThreads == null || !searchThreads.matches(network, megabytes, settings.threads())) {
      searchThreads = null; // the old table's memory may be needed for the new one
      searchThreads =
          new SearchThreads(new TranspositionTable(megabytes), network, settings.threads());
    }
    return searchThreads;
  }

  private static Network network(Settings settings) {
    return Objects.requireNonNullElseGet(settings.network(), NetworkFile::builtIn);
  }

  private Book book() {
    if (book == null) {
      book = Book.builtIn();
    }
    return book;
  }
}
