package org.awale.referee.league.finals;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.tournament.settings.Key;
import org.awale.referee.tournament.settings.SettingsExtension;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.file.JsonValue;

/**
 * Adds the key {@code finalOf} to a tournament's file. It names a league's file and folder, from
 * which the tournament then has its settings and its entries.
 */
public final class FinalSettings implements SettingsExtension {
  static final String NAME = "finalOf";
  static final Key<HandedIn> FINAL_OF = Key.of(NAME, FinalSettings::handedIn);

  /** Reads any tournament's file, a class's or a final's too. */
  public static final SettingsReader READER =
      new SettingsReader(
          new ClassSettings(settings -> settings.find(FINAL_OF).map(HandedIn::download)),
          new FinalSettings());

  private FinalSettings() {}

  @Override
  public List<Key<?>> keys() {
    return List.of(FINAL_OF);
  }

  @Override
  public Map<String, String> refusedKeys() {
    return LeagueFile.REFUSED_ELSEWHERE;
  }

  @Override
  public JsonObject inherited(JsonValue json, Path folder) {
    Optional<JsonValue> league = json.get(NAME);
    if (league.isEmpty()) {
      return new JsonObject();
    }
    for (Key<?> key :
        List.of(ClassSettings.SUBMISSIONS, ClassSettings.ROSTER, ClassSettings.SITE)) {
      if (json.get(key.name()).isPresent()) {
        throw json.refusal(
            "a final has its entries from the league. Remove \"" + key.name() + "\".");
      }
    }
    Path file = leagueFile(league.get(), folder);
    // A mistake in that file is to be named as one in that file.
    var unused = LeagueFile.read(file);
    return LeagueFile.keysOfFinal(file);
  }

  @Override
  public List<Path> hidden(Specification settings) {
    return settings.find(FINAL_OF).stream()
        .flatMap(
            league ->
                Stream.concat(Stream.of(league.folder()), league.config().privateFiles().stream()))
        .filter(path -> !Confinement.isNeededByAll(path))
        .toList();
  }

  private static HandedIn handedIn(JsonValue json, Specification settings) {
    return HandedIn.read(
        LeagueFile.read(leagueFile(json, settings.folder())),
        json.require("folder").path(settings.folder()),
        settings.file().orElseThrow());
  }

  /** The paths in the league's file must mean the same in the final's. */
  private static Path leagueFile(JsonValue json, Path folder) {
    JsonValue named = json.withKeys(List.of("file", "folder")).require("file");
    Path file = named.path(folder);
    if (!folder.normalize().equals(file.getParent())) {
      throw named.refusal("keep the final's file in the same folder as the league's.");
    }
    return file;
  }
}
