package org.awale.referee.tournament.settings.file;

import java.util.LinkedHashMap;
import java.util.Map;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.tournament.play.Handling;
import org.awale.referee.tournament.settings.EngineSource;
import org.awale.referee.tournament.settings.EntryConfig;

/** What a tournament file says for every entry that does not say otherwise. */
record EntryDefaults(TimeControl timeControl, Map<String, String> options, boolean restart) {
  static EntryDefaults read(JsonValue file) {
    return new EntryDefaults(
        TournamentFile.timeControl(file),
        options(file),
        file.get("restart").map(JsonValue::flag).orElse(false));
  }

  EntryConfig entry(String name, EngineSource source) {
    return new EntryConfig(name, source, options, timeControl, new Handling(null, restart));
  }

  /** Takes the entry's object in {@code engines}. */
  EntryConfig entry(String name, EngineSource source, JsonValue own) {
    return new EntryConfig(
        name,
        source,
        EntryConfig.overlaid(options, options(own)),
        own.get("timeControl").map(value -> value.text(TimeControl::parse)).orElse(timeControl),
        new Handling(
            TournamentFile.millis(own, "marginMs", 0).orElse(null),
            own.get("restart").map(JsonValue::flag).orElse(restart)));
  }

  private static Map<String, String> options(JsonValue owner) {
    Map<String, String> options = new LinkedHashMap<>();
    owner
        .get("options")
        .map(JsonValue::members)
        .orElse(Map.of())
        .forEach(
            (name, value) -> {
              String text = value.scalar();
              options.put(value.placed(() -> EntryConfig.checkedOption(name, text)), text);
            });
    return options;
  }
}
