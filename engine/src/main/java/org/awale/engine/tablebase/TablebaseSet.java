package org.awale.engine.tablebase;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;
import org.awale.engine.board.RuleSet;

/**
 * The largest available tablebase for each rule set. The engines of one process can share a set.
 */
public final class TablebaseSet {
  private final Map<RuleSet, Tablebase> tables = new EnumMap<>(RuleSet.class);

  /** The built-in tables, each unpacked when it is first asked for. */
  public TablebaseSet() {}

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
        set.tables.put(rules, table);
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
      summary.add(rules + " " + (table == null ? BuiltInTable.SEEDS : table.maxSeeds()) + " seeds");
    }
    return summary.toString();
  }

  public synchronized Tablebase forRules(RuleSet rules) {
    return tables.computeIfAbsent(rules, Tablebase::builtIn);
  }
}
