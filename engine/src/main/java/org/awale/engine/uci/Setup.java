package org.awale.engine.uci;

import java.util.LinkedHashMap;
import java.util.Map;
import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.TablebaseSet;

/**
 * What an engine starts with, and how much of the machine its client may ask for.
 *
 * @param tuning whether the search's constants are options
 * @param options the values that options start with, in the order in which they are set
 */
public record Setup(
    PlayerKind player,
    Rules rules,
    TablebaseSet tables,
    ResourceLimits resourceLimits,
    boolean tuning,
    Map<String, String> options) {
  public Setup(PlayerKind player, Rules rules, TablebaseSet tables, ResourceLimits resourceLimits) {
    this(player, rules, tables, resourceLimits, false, Map.of());
  }

  /**
   * The same with one more option, written as {@code NAME=VALUE}. Only one of the rules is checked
   * here, and the others when a player starts.
   *
   * @throws OptionException if it is refused
   */
  public Setup withOption(String assignment) {
    String[] halves = assignment.split("=", 2);
    if (halves.length < 2) {
      throw new OptionException(
          "write an option as NAME=VALUE, as in Hash=64, not " + Replies.quote(assignment), null);
    }
    String name = halves[0].strip();
    String value = halves[1].strip();
    if (RuleOptions.has(name)) {
      Rules changed = RuleOptions.set(rules, name, value);
      return new Setup(player, changed, tables, resourceLimits, tuning, options);
    }
    Map<String, String> more = new LinkedHashMap<>(options);
    if (name.equalsIgnoreCase("UCI_Elo")) {
      more.putIfAbsent("UCI_LimitStrength", "true"); // or the rating would do nothing
    }
    more.remove(name);
    more.put(name, value);
    return new Setup(player, rules, tables, resourceLimits, tuning, more);
  }

  /** The largest {@code Hash} and {@code Threads}, and whether the client may name files. */
  public record ResourceLimits(int hashMegabytes, int threads, boolean mayNameFiles) {
    public static final int MAX_THREADS = 256;

    /** For a client on standard input, which owns the process. */
    public static ResourceLimits local() {
      return new ResourceLimits(
          Math.min(Settings.MAX_HASH_MEGABYTES, spareMegabytes()), MAX_THREADS, true);
    }

    /** The memory that hash tables may share. Half the heap fits any collector's old space. */
    public static int spareMegabytes() {
      return (int) Math.max(1, (Runtime.getRuntime().maxMemory() / 2) >> 20);
    }
  }
}
