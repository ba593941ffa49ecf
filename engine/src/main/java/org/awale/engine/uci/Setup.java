package org.awale.engine.uci;

import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.search.Settings;
import org.awale.engine.tablebase.TablebaseSet;

/**
 * What an engine starts with, and how much of the machine its client may ask for.
 *
 * @param tuning whether the search's constants are options
 */
public record Setup(
    PlayerKind player,
    Rules rules,
    TablebaseSet tables,
    ResourceLimits resourceLimits,
    boolean tuning) {
  public Setup(PlayerKind player, Rules rules, TablebaseSet tables, ResourceLimits resourceLimits) {
    this(player, rules, tables, resourceLimits, false);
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
