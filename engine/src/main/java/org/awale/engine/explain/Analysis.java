package org.awale.engine.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.Sowing;
import org.awale.engine.search.Limits;
import org.awale.engine.search.Line;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.Progress;
import org.awale.engine.search.Score;
import org.awale.engine.search.SearchControl;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.TableEntry;
import org.awale.engine.tablebase.Tablebase;

/**
 * The engine's own analysis of a position: each move's score and line, and the tablebase's value.
 */
final class Analysis {

  private static final int LONGEST_LINE = 20;

  private Analysis() {}

  static List<String> moves(Game game, Settings settings, Limits limits) {
    SortedMap<Integer, Progress> byRank = new TreeMap<>();
    PlayerKind.AWALE
        .create()
        .choose(
            game,
            settings.multiPv(Row.PITS).ownBook(false),
            limits,
            SearchControl.started(),
            progress -> byRank.put(progress.rank(), progress));
    List<String> rows = new ArrayList<>();
    for (Progress progress : byRank.values()) {
      rows.add(row(game.position(), progress));
    }
    for (int pit = 0; pit < Row.PITS; pit++) {
      Sowing move = new Sowing(game.position(), pit);
      if (move.seeds() > 0 && game.position().opp() != 0 && !game.position().isLegal(pit)) {
        rows.add(
            move.letter() + "  is a grand slam, which is forbidden while another move is legal.");
      }
    }
    return rows;
  }

  static List<String> table(Position position, Tablebase table) {
    if (position.seedsOnBoard() > table.maxSeeds()) {
      return List.of();
    }
    int entry = table.probe(position.own(), position.opp());
    int lead = position.lead();
    String ending = "With best play " + Wording.name(position.side()) + " ends ";
    if (TableEntry.isProved(entry)) {
      return List.of(ending + margin(lead + TableEntry.lower(entry)) + ": proved.");
    }
    return List.of(
        ending + "about " + margin(lead + TableEntry.estimate(entry)) + ".",
        "That depends on a cycle. Proved: from "
            + (signed(lead + TableEntry.lower(entry)) + " to ")
            + (signed(lead + TableEntry.upper(entry)) + "."));
  }

  private static String row(Position position, Progress progress) {
    Line line = progress.line();
    Sowing move = new Sowing(position, position.side().pit(line.moves().charAt(0)));
    String capture = move.captured() > 0 ? "takes " + move.captured() : "";
    String remark =
        move.isGrandSlam()
            ? "grand slam: " + (capture.isEmpty() ? "takes nothing" : capture)
            : capture;
    return String.format(
            Locale.ROOT,
            "%s  %12s  depth %-3d  %-" + LONGEST_LINE + "." + LONGEST_LINE + "s  %s",
            move.letter(),
            score(line.score()),
            progress.depth(),
            line.moves(),
            remark)
        .stripTrailing();
  }

  private static String score(Score score) {
    if (score instanceof Score.Forced forced) {
      return (forced.moves() > 0 ? "wins in " : "loses in ") + Math.abs(forced.moves());
    }
    if (score instanceof Score.Proved proved) {
      return proved.centiseeds() > 0 ? "proved win" : "proved loss";
    }
    return String.format(Locale.ROOT, "%+.2f", ((Score.Estimate) score).centiseeds() / 100.0);
  }

  private static String margin(int lead) {
    if (lead == 0) {
      return "level";
    }
    String seeds = Wording.count(Math.abs(lead), "seed");
    return lead > 0 ? "+" + seeds + " ahead" : seeds + " behind";
  }

  private static String signed(int seeds) {
    return (seeds > 0 ? "+" : "") + seeds;
  }
}
