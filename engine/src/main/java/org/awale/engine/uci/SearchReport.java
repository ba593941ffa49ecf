package org.awale.engine.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.awale.engine.board.Position;
import org.awale.engine.search.Line;
import org.awale.engine.search.Progress;
import org.awale.engine.search.Score;
import org.awale.engine.search.Settings;
import org.awale.engine.search.Wdl;

/** Writes the {@code info} lines of one search. */
final class SearchReport implements Consumer<Progress> {
  /** A longer line pushes the score off Aualé's status bar. */
  private static final int MAX_PV_PLIES = 24;

  private final Replies replies;
  private final EngineOptions options;
  private final Position position;
  private final List<String> latest = new ArrayList<>();

  SearchReport(Replies replies, EngineOptions options, Position position) {
    this.replies = replies;
    this.options = options;
    this.position = position;
  }

  static String bestMove(Line best) {
    String moves = best.moves();
    if (moves.isEmpty()) {
      return "bestmove 0000";
    }
    return "bestmove " + moves.charAt(0) + (moves.length() > 1 ? " ponder " + moves.charAt(1) : "");
  }

  @Override
  public void accept(Progress progress) {
    if (progress.rank() == 1) {
      latest.clear();
    }
    String line = format(progress);
    latest.add(line);
    replies.send(line);
  }

  /** Shows that the engine is alive, while it has nothing more to search and may not answer. */
  void repeat() {
    replies.send(latest);
  }

  private String format(Progress progress) {
    Settings settings = options.settings();
    Score score = progress.line().score();
    StringBuilder line = new StringBuilder("info depth ").append(progress.depth());
    if (settings.multiPv() > 1) {
      line.append(" multipv ").append(progress.rank());
    }
    if (score instanceof Score.Forced forced) {
      line.append(" score mate ").append(forced.moves());
    } else if (score instanceof Score.Estimate estimate) {
      line.append(" score cp ").append(estimate.centiseeds());
    } else if (score instanceof Score.Proved proved) {
      // Not a mate, whose distance is unknown, and which Aualé would show as 0.
      line.append(" score cp ").append(proved.centiseeds()).append(" proved");
    }
    if (options.showWdl()) {
      Wdl wdl = Wdl.of(score, position, settings.rules());
      line.append(" wdl " + wdl.wins() + " " + wdl.draws() + " " + wdl.losses());
    }
    Progress.Effort effort = progress.effort();
    long millis = effort.elapsed().toMillis();
    line.append(" nodes ").append(effort.nodes());
    line.append(" nps ").append(effort.nodes() * 1000 / Math.max(1, millis));
    line.append(" hashfull ").append(effort.hashPermille());
    if (effort.tableHits() > 0) {
      line.append(" tbhits ").append(effort.tableHits());
    }
    line.append(" time ").append(millis);
    String moves = progress.line().moves();
    if (!moves.isEmpty()) {
      line.append(" pv ").append(moves, 0, Math.min(moves.length(), MAX_PV_PLIES));
    }
    return line.toString();
  }
}
