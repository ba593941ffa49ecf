package org.awale.engine.uci;

import java.util.List;
import java.util.function.Consumer;
import org.awale.engine.search.Line;
import org.awale.engine.search.Progress;
import org.awale.engine.search.Score;
import org.awale.engine.search.Wdl;
import org.jspecify.annotations.Nullable;

/** Writes the engine's lines, from any thread. None is ever empty or holds a control character. */
final class Replies {
  private static final int MAX_QUOTED = 40;

  /** A longer line pushes the score off Aualé's status bar. */
  private static final int MAX_PV_PLIES = 24;

  private final Consumer<String> out;

  Replies(Consumer<String> out) {
    this.out = out;
  }

  /** Somebody else's text, shortened for a message. */
  static String quote(String text) {
    return "'" + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + "'";
  }

  synchronized void send(String line) {
    out.accept(line);
  }

  synchronized void send(List<String> lines) {
    lines.forEach(out);
  }

  void note(String text) {
    send("info string " + text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?"));
  }

  void progress(Progress progress, boolean multiPv, @Nullable Wdl wdl) {
    StringBuilder line = new StringBuilder("info depth ").append(progress.depth());
    if (multiPv) {
      line.append(" multipv ").append(progress.rank());
    }
    if (progress.line().score() instanceof Score.Forced forced) {
      line.append(" score mate ").append(forced.moves());
    } else if (progress.line().score() instanceof Score.Estimate estimate) {
      line.append(" score cp ").append(estimate.centiseeds());
    } else if (progress.line().score() instanceof Score.Proved proved) {
      // Not a mate, whose distance is unknown, and which Aualé would show as 0.
      line.append(" score cp ").append(proved.centiseeds()).append(" proved");
    }
    if (wdl != null) {
      line.append(" wdl ")
          .append(wdl.wins())
          .append(' ')
          .append(wdl.draws())
          .append(' ')
          .append(wdl.losses());
    }
    long millis = progress.elapsed().toMillis();
    line.append(" nodes ").append(progress.nodes());
    line.append(" nps ").append(progress.nodes() * 1000 / Math.max(1, millis));
    if (progress.tableHits() > 0) {
      line.append(" tbhits ").append(progress.tableHits());
    }
    line.append(" time ").append(millis);
    if (!progress.line().moves().isEmpty()) {
      String moves = progress.line().moves();
      line.append(" pv ").append(moves, 0, Math.min(moves.length(), MAX_PV_PLIES));
    }
    send(line.toString());
  }

  static String bestMove(Line best) {
    String moves = best.moves();
    if (moves.isEmpty()) {
      return "bestmove 0000";
    }
    return "bestmove " + moves.charAt(0) + (moves.length() > 1 ? " ponder " + moves.charAt(1) : "");
  }
}
