package org.awale.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongToIntFunction;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.awale.engine.board.Board;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.eval.Tempi;
import org.awale.engine.training.SampleFile;
import org.awale.engine.training.Samples;

/** Measures the worth of the ideas that players are taught, in files from {@code selfplay}. */
public final class StrategyStatistics {
  private static final int GRANARY = 12;
  private static final int[][] STAGES = {{35, 48}, {21, 34}, {13, 20}, {10, 12}};

  /**
   * The samples are split into this many runs of whole games, whose spread gives the error margins.
   */
  private static final int PARTS = 10;

  private static final double STUDENT_95 = 2.262;

  private final Samples samples;

  private StrategyStatistics(Samples samples) {
    this.samples = samples;
  }

  public static void main(String[] args) throws IOException {
    StrategyStatistics statistics =
        new StrategyStatistics(
            SampleFile.read(Arrays.stream(args).map(Path::of).toList(), System.err::println));
    System.out.println(
        statistics.samples.size() + " positions; by seeds " + Arrays.deepToString(STAGES));
    statistics.printWorth("a seed in the row", (own, opp) -> Row.sum(own), false);
    ideas().forEach((name, idea) -> statistics.printWorth(name, idea, true));
    statistics.printAnswers();
  }

  private static Map<String, ToIntBiFunction<Long, Long>> ideas() {
    Map<String, ToIntBiFunction<Long, Long>> ideas = new LinkedHashMap<>();
    ideas.put("a move in hand", net(Tempi::of));
    for (int i = 0; i < Row.PITS; i++) {
      int pit = i;
      ideas.put("a granary in " + (char) ('A' + pit), net(row -> isGranary(row, pit) ? 1 : 0));
    }
    ideas.put("a granary that lands across", net(row -> granaries(row, true)));
    ideas.put("a granary that lands at home", net(row -> granaries(row, false)));
    ideas.put("a full pit beside an empty one", net(StrategyStatistics::alternations));
    ideas.put("two neighbours of 1 or 2", net(StrategyStatistics::chains));
    ideas.put("a seed that the mover can take", StrategyStatistics::largestCapture);
    ideas.put("a seed that the other threatens", (own, opp) -> largestCapture(opp, own));
    return ideas;
  }

  private static ToIntBiFunction<Long, Long> net(LongToIntFunction count) {
    return (own, opp) -> count.applyAsInt(own) - count.applyAsInt(opp);
  }

  private static boolean isGranary(long row, int pit) {
    return Row.seeds(row, pit) >= GRANARY;
  }

  private static int granaries(long row, boolean across) {
    return (int)
        IntStream.range(0, Row.PITS)
            .filter(pit -> isGranary(row, pit))
            .filter(pit -> (Board.lastPit(pit, Row.seeds(row, pit)) >= Row.PITS) == across)
            .count();
  }

  private static int alternations(long row) {
    long full = Row.occupied(row);
    return Long.bitCount((full ^ (full >>> 8)) & (Row.FLAGS >>> 8));
  }

  private static int chains(long row) {
    long open = Row.occupied(row) & ~Row.atLeast(row, 3 * Row.ONES);
    return Long.bitCount(open & (open >>> 8));
  }

  private static int largestCapture(long row, long across) {
    return IntStream.range(0, Row.PITS)
        .map(pit -> Board.captured(row, across, pit))
        .max()
        .orElse(0);
  }

  private void printWorth(String name, ToIntBiFunction<Long, Long> idea, boolean sameRowSums) {
    StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "%-32s", name));
    for (int[] stage : STAGES) {
      double[] slopes =
          IntStream.range(0, PARTS).mapToDouble(n -> slope(idea, sameRowSums, stage, n)).toArray();
      double mean = Arrays.stream(slopes).sum() / PARTS;
      double squares = Arrays.stream(slopes).map(slope -> Math.pow(slope - mean, 2)).sum();
      double margin = STUDENT_95 * Math.sqrt(squares / (PARTS - 1) / PARTS);
      String cell = String.format(Locale.ROOT, "%+.2f +/- %.2f", mean, margin);
      line.append("%16s".formatted(Double.isNaN(mean) ? "too rare" : cell));
    }
    System.out.println(line);
  }

  /**
   * The regression slope of seeds won on an idea's count, within groups of boards with the same
   * number of seeds and, if {@code sameRowSums}, the same number in each row.
   */
  private double slope(
      ToIntBiFunction<Long, Long> idea, boolean sameRowSums, int[] stage, int part) {
    Moments[] groups = new Moments[64 * 64];
    Arrays.setAll(groups, group -> new Moments());
    int length = samples.size() / PARTS;
    for (int i = part * length; i < (part + 1) * length; i++) {
      long own = samples.own(i);
      long opp = samples.opp(i);
      int seeds = Row.sum(own + opp);
      if (seeds >= stage[0] && seeds <= stage[1]) {
        double won = (double) samples.target(i) / Evaluator.SEED;
        groups[64 * seeds + (sameRowSums ? Row.sum(own) : 0)].add(idea.applyAsInt(own, opp), won);
      }
    }
    return Arrays.stream(groups).mapToDouble(Moments::covariation).sum()
        / Arrays.stream(groups).mapToDouble(Moments::variation).sum();
  }

  // A file holds each game from its end backwards.
  private void printAnswers() {
    Map<String, Integer> answers = new TreeMap<>();
    int captures = 0;
    int exchanges = 0;
    for (int i = 2; i < samples.size(); i++) {
      int pit = played(i);
      int reply = played(i - 1);
      if (pit < 0 || reply < 0) {
        continue;
      }
      if (Board.captured(samples.own(i), samples.opp(i), pit) > 0) {
        captures++;
        exchanges += Board.captured(samples.own(i - 1), samples.opp(i - 1), reply) > 0 ? 1 : 0;
      }
      int[] threats = capturingPits(samples.opp(i), samples.own(i));
      if (threats.length == 1) {
        answers.merge(answer(i, pit, threats[0]), 1, Integer::sum);
      }
    }
    System.out.println(exchanges + " of " + captures + " captures were answered by a capture");
    System.out.println("answers to a single threat: " + answers);
  }

  /** The pit that leads to the next position of a sample's game, or -1 at its end. */
  private int played(int index) {
    long own = samples.own(index);
    long opp = samples.opp(index);
    return IntStream.range(0, Row.PITS)
        .filter(pit -> Board.sowOwn(own, pit) == samples.opp(index - 1))
        .filter(
            pit ->
                Board.afterCapture(own, Board.sowOpp(own, opp, pit), pit) == samples.own(index - 1))
        .findFirst()
        .orElse(-1);
  }

  private static int[] capturingPits(long row, long across) {
    return IntStream.range(0, Row.PITS)
        .filter(pit -> Board.captured(row, across, pit) > 0)
        .toArray();
  }

  private String answer(int index, int pit, int threat) {
    int seeds = Row.seeds(samples.opp(index), threat);
    if (Board.captured(samples.own(index - 1), samples.opp(index - 1), threat) > 0) {
      boolean counters = largestCapture(samples.opp(index - 1), samples.own(index - 1)) > 0;
      return counters ? "left, with a counter-threat" : "left";
    }
    if (pit == Board.lastPit(threat, seeds) - Row.PITS) {
      return "emptied";
    }
    return Row.seeds(samples.own(index - 1), threat) == seeds ? "raised" : "changed its source";
  }

  private static final class Moments {
    private double count;
    private double sumX;
    private double sumY;
    private double sumXx;
    private double sumXy;

    void add(double x, double y) {
      count++;
      sumX += x;
      sumY += y;
      sumXx += x * x;
      sumXy += x * y;
    }

    double covariation() {
      return count == 0 ? 0 : sumXy - sumX * sumY / count;
    }

    double variation() {
      return count == 0 ? 0 : sumXx - sumX * sumX / count;
    }
  }
}
