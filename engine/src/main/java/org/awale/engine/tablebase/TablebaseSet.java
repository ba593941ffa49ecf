package org.awale.engine.tablebase;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The largest available tablebase for each rule set. The engines of one process can share a set.
 */
public final class TablebaseSet {
  private final Map<RuleSet, Tablebase> tables = new EnumMap<>(RuleSet.class);

  /** The seeds of each table in the cache that goes as far as the built-in estimates. */
  private final Map<RuleSet, Integer> cachedSeeds = new EnumMap<>(RuleSet.class);

  private final @Nullable Path cache;

  /** The built-in tables, each unpacked when it is first asked for. */
  public TablebaseSet() {
    cache = null;
  }

  /** The same, but for those of which a cache folder has a larger one. It reads no file yet. */
  public TablebaseSet(Path cache) {
    this.cache = cache;
    for (RuleSet rules : RuleSet.values()) {
      int seeds = Tablebase.largestIn(cache, rules);
      if (seeds >= TableCache.MIN_SEEDS) {
        cachedSeeds.put(rules, seeds);
      }
    }
  }

  /**
   * A folder's tables, and the built-in ones where those are larger.
   *
   * @throws DamagedTableException if the folder has no table, or a damaged one
   */
  public static TablebaseSet open(Path folder) throws IOException {
    TablebaseSet set = new TablebaseSet();
    boolean found = false;
    for (RuleSet rules : RuleSet.values()) {
      Tablebase table = Tablebase.open(folder, rules);
      found |= table.maxSeeds() >= 0;
      if (table.maxSeeds() >= BuiltInTable.SEEDS) {
        // The estimates score cycles as the tables of today's format do, so only those get them.
        boolean isShort = table.maxSeeds() < Estimates.MAX_SEEDS && !table.splitsCyclesEvenly();
        set.tables.put(rules, isShort ? table.withEstimatesOf(Tablebase.builtIn(rules)) : table);
      }
    }
    if (!found) {
      throw new DamagedTableException(
          folder
              + (Files.isDirectory(folder) ? " holds no tables" : " is not a folder")
              + ". Name the folder that awale engine tablebase wrote");
    }
    return set;
  }

  /** How far each rule set's table goes. */
  public synchronized String summary() {
    StringJoiner summary = new StringJoiner(", ");
    for (RuleSet rules : RuleSet.values()) {
      Tablebase table = tables.get(rules);
      int seeds =
          table == null ? cachedSeeds.getOrDefault(rules, BuiltInTable.SEEDS) : table.maxSeeds();
      boolean isOutdated = table != null && table.splitsCyclesEvenly();
      summary.add(
          rules
              + " "
              + seeds
              + " seeds"
              + (isOutdated ? " (of format 1; a new build is more exact)" : ""));
    }
    return summary.toString();
  }

  /** Names the tables that were found in the cache, if any. */
  public Optional<String> cached() {
    StringJoiner found = new StringJoiner(", ");
    for (Map.Entry<RuleSet, Integer> table : cachedSeeds.entrySet()) {
      found.add(table.getKey() + " " + table.getValue());
    }
    return cachedSeeds.isEmpty() ? Optional.empty() : Optional.of(found.toString());
  }

  /** The table of the {@link RuleSet#nearest} set, which under house rules may prove nothing. */
  public Tablebase forRules(Rules rules, Consumer<String> notices) {
    return forRules(RuleSet.nearest(rules), notices);
  }

  /** Opens the table at the first call, and then says so if it is one from the cache. */
  public synchronized Tablebase forRules(RuleSet rules, Consumer<String> notices) {
    Tablebase table = tables.get(rules);
    if (table == null) {
      table =
          cache != null && cachedSeeds.containsKey(rules)
              ? fromCache(cache, rules, notices)
              : Tablebase.builtIn(rules);
      tables.put(rules, table);
    }
    return table;
  }

  /** Nobody has asked for this table, so its damage must not keep the engine from playing. */
  private static Tablebase fromCache(Path folder, RuleSet rules, Consumer<String> notices) {
    try {
      Tablebase table = Tablebase.open(folder, rules);
      notices.accept(
          "using the " + rules + " table of " + table.maxSeeds() + " seeds in " + folder);
      return table;
    } catch (IOException e) {
      notices.accept("using the built-in table, since that in the cache fails: " + e.getMessage());
      return Tablebase.builtIn(rules);
    }
  }
}
