package org.awale.engine.training;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.book.Book;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Player;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.Progress;
import org.awale.engine.search.Score;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.Settings;

/**
 * Grows a book for both sides by drop-out expansion (Lincke, 2000): we follow our own move, and the
 * opponent's good moves deeper than the poor ones.
 */
public final class BookBuilder {
  /** Two more plies cost a line as much as an opponent's error of this many centiseeds. */
  private static final int COST_OF_A_TURN = 40;

  /** Replies only need ranking, so they get this fraction of the nodes of our own move. */
  private static final int REPLY_NODES_DIVISOR = 50;

  /** A position to expand, with us to move. The cheapest is the likeliest to be met. */
  private record Leaf(String moves, int cost) {}

  private final Player player = PlayerKind.AWALE.create();
  private final Queue<Leaf> leaves =
      new PriorityQueue<>(Comparator.comparingInt(Leaf::cost).thenComparing(Leaf::moves));
  private final Settings settings;
  private final long nodes;

  /** Takes over the settings, and searches that many nodes for each entry. */
  public BookBuilder(Settings settings, long nodes) {
    this.settings = settings.ownBook(false);
    this.nodes = nodes;
  }

  /** Produces up to that many entries, the most useful first. */
  public void build(int positions, Consumer<Book.Entry> out) {
    Set<Long> seen = new HashSet<>();
    leaves.add(new Leaf("", 0));
    // Any first move may be met, however poor.
    Game.START
        .position()
        .legalLetters()
        .chars()
        .forEach(move -> leaves.add(new Leaf(Character.toString(move), 0)));
    while (seen.size() < positions && !leaves.isEmpty()) {
      Leaf leaf = leaves.remove();
      Game game = Game.START.play(leaf.moves());
      if (game.ending(settings.rules()).isEmpty() && seen.add(game.position().key())) {
        Progress best = search(game, nodes, 1).values().iterator().next();
        String moves = leaf.moves() + best.line().moves().charAt(0);
        out.accept(new Book.Entry(moves, centiseeds(best), best.depth()));
        addReplies(moves, leaf.cost() + COST_OF_A_TURN);
      }
    }
  }

  private void addReplies(String moves, int cost) {
    Map<Integer, Progress> replies = search(Game.START.play(moves), nodes / REPLY_NODES_DIVISOR, 6);
    int best = replies.values().stream().mapToInt(BookBuilder::centiseeds).max().orElse(0);
    for (Progress reply : replies.values()) {
      leaves.add(new Leaf(moves + reply.line().moves().charAt(0), cost + best - centiseeds(reply)));
    }
  }

  private Map<Integer, Progress> search(Game game, long budget, int ranks) {
    Map<Integer, Progress> byRank = new HashMap<>();
    Limits limits = Limits.NONE.withNodes(budget);
    Consumer<Progress> keep = progress -> byRank.put(progress.rank(), progress);
    player.choose(game, settings.multiPv(ranks), limits, SearchControl.started(), keep);
    return byRank;
  }

  private static int centiseeds(Progress progress) {
    Score score = progress.line().score();
    if (score instanceof Score.Forced forced) {
      return Integer.signum(forced.moves()) * Board.SEEDS * Evaluator.SEED;
    }
    return score instanceof Score.Proved proved
        ? proved.centiseeds()
        : ((Score.Estimate) score).centiseeds();
  }
}
