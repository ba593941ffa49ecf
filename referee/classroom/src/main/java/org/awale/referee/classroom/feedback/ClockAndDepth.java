package org.awale.referee.classroom.feedback;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.ClockReadings;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.output.Figures;
import org.awale.referee.tournament.output.TextTable;

/** Tells a student how their engine used its time, and how deep it searched. */
final class ClockAndDepth {
  /** The first move of each stage of a game, counted among the engine's own moves from 1. */
  private static final int[] STAGE_STARTS = {1, 11, 31, 61};

  private static final int HIGHEST_DEPTH = 99;
  private static final double SMALL_SHARE = 0.25;
  private static final double NARROW_SHARE = 0.02;

  /** The moves of one stage of all games. */
  private static final class Stage {
    private final long[] movesByDepth = new long[HIGHEST_DEPTH + 1];
    private long moves;
    private long micros;
    private long longest;

    void add(MoveNote note) {
      moves++;
      micros += note.micros();
      longest = Math.max(longest, note.micros());
      movesByDepth[Math.min(note.depth(), HIGHEST_DEPTH)]++;
    }

    /** Returns a quantile of the reported depths, which a few solved endings do not distort. */
    int depth(double share) {
      long wanted = (long) Math.ceil(share * (moves - movesByDepth[0]));
      int depth = 0;
      for (long seen = 0; seen < wanted; seen += movesByDepth[depth]) {
        depth++;
      }
      return depth;
    }
  }

  private final TimeControl control;
  private final EngineInterface writtenFor;
  private final List<Stage> stages =
      Stream.generate(Stage::new).limit(STAGE_STARTS.length).toList();
  private final Stage all = new Stage();
  private long unusedMicros;
  private long lowestMicros = Long.MAX_VALUE;

  ClockAndDepth(TimeControl control, EngineInterface writtenFor) {
    this.writtenFor = writtenFor;
    this.control = control.timeLimit().orElse(control);
  }

  void add(GameRecord game, Side side) {
    List<MoveNote> own = new ArrayList<>();
    int stage = 0;
    for (int i = game.moverAt(game.openingPlies()) == side ? 0 : 1;
        i < game.notes().size();
        i += 2) {
      MoveNote note = game.notes().get(i);
      own.add(note);
      if (stage + 1 < STAGE_STARTS.length && own.size() == STAGE_STARTS[stage + 1]) {
        stage++;
      }
      stages.get(stage).add(note);
      all.add(note);
    }
    if (control instanceof TimeControl.Clocked clocked && !own.isEmpty()) {
      ClockReadings clock = ClockReadings.of(clocked, own);
      unusedMicros += clock.last().toNanos() / 1_000;
      lowestMicros = Math.min(lowestMicros, clock.lowest().toNanos() / 1_000);
    }
  }

  /** Returns a section of the feedback, or "" if the engine made no move. */
  String text() {
    return all.moves == 0
        ? ""
        : "\nClock and depth\n\n"
            + (table() + "\n" + clock() + depth()).indent(2).replace("  \n", "\n");
  }

  private TextTable table() {
    TextTable table = new TextTable(Set.of(0));
    table.add("Your moves", "Count", "Mean ms", "Longest ms", "Median depth");
    for (int i = 0; i < stages.size(); i++) {
      boolean last = i == stages.size() - 1;
      String name = STAGE_STARTS[i] + (last ? " and later" : " to " + (STAGE_STARTS[i + 1] - 1));
      addRow(table, name, stages.get(i));
    }
    addRow(table, "All", all);
    return table;
  }

  private static void addRow(TextTable table, String name, Stage stage) {
    if (stage.moves > 0) {
      table.add(
          name,
          stage.moves,
          Figures.decimal(stage.micros / 1e3 / stage.moves, 1),
          Figures.decimal(stage.longest / 1e3, 1),
          stage.depth(0.5) == 0 ? "-" : String.valueOf(stage.depth(0.5)));
    }
  }

  private String clock() {
    if (control instanceof TimeControl.Clocked clocked) {
      boolean narrow = lowestMicros < NARROW_SHARE * clocked.base().toMillis() * 1_000;
      return used(all.micros + unusedMicros)
          + "At its lowest, its clock showed "
          + Figures.decimal(lowestMicros / 1e3, 0)
          + " ms."
          + (narrow ? " With so little left, one slow move loses the game.\n" : "\n");
    }
    return control instanceof TimeControl.MoveTime fixed
        ? used(all.moves * fixed.time().toMillis() * 1_000)
        : "Your engine played under " + control + ", so no clock ran.\n";
  }

  private String used(long availableMicros) {
    double share = (double) all.micros / Math.max(1, availableMicros);
    return "Your engine used "
        + Figures.percent(share)
        + " of the time that it had under "
        + control
        + "."
        + (share < SMALL_SHARE ? " It has time to search deeper.\n" : "\n");
  }

  private String depth() {
    if (all.depth(1) == 0) {
      return writtenFor != EngineInterface.PROTOCOL
          ? ""
          : """
          It reported no depth. To see it here, print a line such as "info depth 6 score cp 0"
          before each bestmove.
          """;
    }
    int low = all.depth(0.1);
    int high = all.depth(0.9);
    return "By its own reports, it searched "
        + (low == high ? Text.count(low, "move") : low + " to " + high + " moves")
        + " ahead in at least four searches out of five.\n";
  }
}
