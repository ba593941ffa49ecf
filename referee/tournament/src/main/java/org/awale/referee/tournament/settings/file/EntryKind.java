package org.awale.referee.tournament.settings.file;

import java.nio.file.Path;
import java.util.List;
import org.awale.referee.tournament.settings.EngineSource;

/** Reads one kind of entry of a tournament file. */
public interface EntryKind {
  /** Returns the key that makes an entry one of this kind. */
  String key();

  /** Returns the other keys that only this kind takes. */
  default List<String> otherKeys() {
    return List.of();
  }

  /** Returns the name of an entry that gives none. */
  String defaultName(JsonValue entry);

  /** Reads the entry. Relative paths start from the base folder. */
  EngineSource read(String name, JsonValue entry, Path base);
}
