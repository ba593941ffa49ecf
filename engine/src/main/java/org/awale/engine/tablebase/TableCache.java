package org.awale.engine.tablebase;

import java.nio.file.Path;

/** The folder in the user's cache in which the engine looks for larger tables. */
public final class TableCache {
  /** A smaller table would reach less far than the built-in estimates. */
  public static final int MIN_SEEDS = Estimates.MAX_SEEDS;

  private TableCache() {}

  public static Path folder() {
    return variableOr("XDG_CACHE_HOME", usualCache()).resolve("awale").resolve("tables");
  }

  private static Path usualCache() {
    Path home = Path.of(System.getProperty("user.home"));
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      return variableOr("LOCALAPPDATA", home.resolve("AppData/Local"));
    }
    return home.resolve(system.startsWith("Mac") ? "Library/Caches" : ".cache");
  }

  /** The XDG specification has an empty or a relative path ignored. */
  private static Path variableOr(String name, Path usual) {
    Path named = Path.of(System.getenv().getOrDefault(name, ""));
    return named.isAbsolute() ? named : usual;
  }
}
