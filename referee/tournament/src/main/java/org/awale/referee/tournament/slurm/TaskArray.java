package org.awale.referee.tournament.slurm;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/**
 * One job array. Slurm limits how high an index may be, so a later array counts from 1 again.
 *
 * @param offset what a task adds to its index to get the number of its shard
 * @param indices the value of {@code --array}
 * @param size how many tasks it has
 */
public record TaskArray(int offset, String indices, int size) {
  /** One less than the default of MaxArraySize, which counts the index 0. */
  public static final int DEFAULT_HIGHEST_INDEX = 1_000;

  private static final Pattern THROTTLED = Pattern.compile("\\[?([^%\\]]*)]?(%[0-9]{1,9})?");
  private static final Pattern RANGE =
      Pattern.compile("([0-9]{1,9})(?:-([0-9]{1,9})(?::([1-9][0-9]{0,8}))?)?");

  /**
   * Returns the arrays that play some of the shards.
   *
   * @param shards their numbers as {@code --array} takes them, such as {@code 1-9:2,12%4}
   */
  public static List<TaskArray> of(String shards, int tasks, int highestIndex) {
    Matcher form = THROTTLED.matcher(shards);
    if (!form.matches()) {
      throw refusal(shards, tasks);
    }
    BitSet chosen = new BitSet();
    for (String item : form.group(1).split(",", -1)) {
      Matcher range = RANGE.matcher(item);
      if (!range.matches()) {
        throw refusal(shards, tasks);
      }
      int first = Integer.parseInt(range.group(1));
      int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
      int step = range.group(3) == null ? 1 : Integer.parseInt(range.group(3));
      if (first < 1 || last < first || last > tasks) {
        throw refusal(shards, tasks);
      }
      for (int shard = first; shard <= last; shard += step) {
        chosen.set(shard - 1);
      }
    }
    String throttle = form.group(2) == null ? "" : form.group(2);
    List<TaskArray> arrays = new ArrayList<>();
    for (int offset = 0; offset < tasks; offset += highestIndex) {
      BitSet part = chosen.get(offset, offset + highestIndex);
      if (!part.isEmpty()) {
        arrays.add(new TaskArray(offset, ranges(part) + throttle, part.cardinality()));
      }
    }
    return arrays;
  }

  /** Tells whether only so many of its tasks may run at once. */
  public boolean isThrottled() {
    return indices.contains("%");
  }

  /** Bit 0 stands for the index 1. */
  private static String ranges(BitSet bits) {
    StringJoiner ranges = new StringJoiner(",");
    for (int from = bits.nextSetBit(0); from >= 0; ) {
      int to = bits.nextClearBit(from);
      ranges.add(to == from + 1 ? String.valueOf(to) : (from + 1) + "-" + to);
      from = bits.nextSetBit(to);
    }
    return ranges.toString();
  }

  private static InputException refusal(String shards, int tasks) {
    return new InputException(
        Text.quoted("--array=" + shards)
            + " must name shards from 1 to "
            + tasks
            + ", as in --array=1-"
            + tasks
            + "%10, which plays them all, ten at a time.");
  }
}
