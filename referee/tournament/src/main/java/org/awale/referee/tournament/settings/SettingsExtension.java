package org.awale.referee.tournament.settings;

import com.google.gson.JsonObject;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.tournament.settings.file.JsonValue;
import org.awale.referee.tournament.source.ConnectableSource;

/** What a product adds to a tournament's settings: keys of its own, and entries. */
public interface SettingsExtension {
  default List<Key<?>> keys() {
    return List.of();
  }

  /** Returns the names of keys that the file may not have, each with the sentence that says why. */
  default Map<String, String> refusedKeys() {
    return Map.of();
  }

  /**
   * Returns the keys that a file takes from another in its folder. They hold where the file does
   * not have the key itself.
   */
  default JsonObject inherited(JsonValue json, Path folder) {
    return new JsonObject();
  }

  /** Returns the entries that its keys add to the {@code engines}. */
  default List<EntryConfig> entries(Specification settings) {
    return List.of();
  }

  /** Returns the folders that its keys name, and that no entry may see. */
  default List<Path> hidden(Specification settings) {
    return List.of();
  }

  /** Returns the engine that a word of a command line names, if its file has to be built first. */
  default Optional<ConnectableSource> unbuiltEngine(
      String typed, File file, Specification settings) {
    return Optional.empty();
  }
}
