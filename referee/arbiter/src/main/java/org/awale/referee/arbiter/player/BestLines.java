package org.awale.referee.arbiter.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.rules.Game;

/**
 * The best lines of one search so far, each for another move. One thread may read them while
 * another adds to them.
 */
public final class BestLines {
  private final Game game;
  private final int wanted;
  private final List<Info> lines = new ArrayList<>();
  private int ranksSeen = 1;

  public BestLines(Game game, int wanted) {
    this.game = game;
    this.wanted = wanted;
  }

  /** Takes note of an {@code info}, unless it has only a bound, or begins with an illegal move. */
  public void read(String line) {
    int rank = Info.rank(line);
    if (rank >= 1 && rank <= wanted && !Info.isBound(line)) {
      Info info = Info.parse(line);
      if (info.pv().isEmpty() ? hasScore(info) : game.isLegal(info.pv().charAt(0))) {
        add(rank, info);
      }
    }
  }

  /** Puts the move that the engine has chosen first, whether or not it has reported on that. */
  public synchronized void conclude(Reply reply) {
    place(1, lineOf(reply.move()).orElse(reply.info().withPv(reply.move())));
  }

  /** Returns the lines, the best first, each as far as it is legal. A pv may be empty. */
  public List<Info> list() {
    List<Info> now;
    synchronized (this) {
      now = List.copyOf(lines);
    }
    return now.stream().map(info -> info.withPv(legalPart(info.pv()))).toList();
  }

  private synchronized void add(int rank, Info info) {
    if (hasScore(info) || lines.stream().noneMatch(BestLines::hasScore)) {
      place(rank, info);
    }
  }

  /** A move that rises pushes the others down, until the engine has reported on those again. */
  private void place(int rank, Info info) {
    ranksSeen = Math.max(ranksSeen, rank);
    lineOf(firstMove(info)).ifPresent(lines::remove);
    lines.add(Math.min(rank - 1, lines.size()), info);
    if (lines.size() > ranksSeen) {
      lines.remove(ranksSeen);
    }
  }

  private Optional<Info> lineOf(String move) {
    return lines.stream().filter(line -> firstMove(line).equals(move)).findFirst();
  }

  private String legalPart(String pv) {
    return pv.substring(0, game.playWhileLegal(pv).plies() - game.plies());
  }

  private static String firstMove(Info info) {
    return info.pv().isEmpty() ? "" : info.pv().substring(0, 1);
  }

  private static boolean hasScore(Info info) {
    return info.score() != Info.NO_SCORE;
  }
}
