package org.awale.referee.tournament.settings;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.awale.referee.tournament.settings.file.JsonValue;

/** Makes specifications that know the tournament's {@link Keys} and those of some extensions. */
public record SettingsReader(List<SettingsExtension> extensions) {
  public SettingsReader(SettingsExtension... extensions) {
    this(List.of(extensions));
  }

  /** Returns a specification for flags alone to fill. */
  public Specification blank() {
    return new Specification(this, null, new JsonValue(new JsonObject(), ""));
  }

  public TournamentConfig tournament(Path file) {
    return TournamentConfig.of(read(file));
  }

  /** Reads a tournament file, and refuses a bad one with the place and the likely fix. */
  public Specification read(Path file) {
    return read(file, Map.of(Keys.TUNE.name(), "a file with \"tune\" is for `awale tune`."));
  }

  /** Takes the keys that this kind of file may not have, each with the sentence that says why. */
  public Specification read(Path file, Map<String, String> refusedKeys) {

    Map<String, String> refused = new HashMap<>(refusedKeys);
    for (SettingsExtension extension : extensions) {

      refused.putAll(extension.refusedKeys());
    }
    return readPart(
        file,
        settings -> {
          settings.check(keys(), refused);
          return settings;
        });
  }

  List<Key<?>> keys() {
    List<Key<?>> keys = new ArrayList<>(Keys.all());
    extensions.forEach(extension -> keys.addAll(extension.keys()));
    return keys;
  }

  /** Reads only the keys that a function asks for, so the others may be wrong or unknown. */
  public <T> T readPart(Path file, Function<Specification, T> part) {
    return TournamentFile.read(
        file,
        (json, base) -> {
          Specification settings = new Specification(this, file, withInherited(json, base));
          int version = settings.get(Keys.FORMAT_VERSION);
          if (version > TournamentFile.VERSION) {
            throw json.refusal(
                "its formatVersion is "
                    + version
                    + ", and this release reads up to "
                    + TournamentFile.VERSION
                    + ". Use a newer release.");
          }
          return part.apply(settings);
        });
  }

  private JsonValue withInherited(JsonValue json, Path folder) {
    JsonObject all = new JsonObject();
    extensions.forEach(extension -> all.asMap().putAll(extension.inherited(json, folder).asMap()));
    if (all.isEmpty()) {
      return json;
    }
    all.asMap().putAll(json.element().getAsJsonObject().asMap());
    return new JsonValue(all, "");
  }
}
