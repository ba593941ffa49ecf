package org.awale.referee.config;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.awale.referee.match.TimeControl;
import org.awale.referee.player.process.Builtin;
import org.awale.referee.tournament.StoredEntry;
import org.awale.referee.tournament.Version;

/** An engine as it is entered: under a name, with its options and its time. */
public record EntryConfig(
    String name, EngineSource source, Map<String, String> options, TimeControl timeControl) {
  /** Returns its id, if it is new. */
  public String id() {
    return source.ownId().orElse(name);
  }

  public EntryConfig named(String newName) {
    return new EntryConfig(newName, source, options, timeControl);
  }

  /** Returns what is stored of the entry if it is new. It reads the engine's files. */
  public StoredEntry describe(boolean candidate) {
    Map<String, String> fingerprint = new TreeMap<>(source.fingerprint());
    fingerprint.putAll(source.fingerprintOfFiles(options.values()));
    fingerprint.put(Version.TIME_CONTROL, timeControl.toString());
    fingerprint.put("options", new TreeMap<>(options).toString());
    return new StoredEntry(
        id(),
        name,
        isRung() ? StoredEntry.Kind.RUNG : source.kind(),
        candidate,
        List.of(new Version(1, timeControl.toString(), fingerprint)));
  }

  private boolean isRung() {
    return source
        .builtin()
        .filter(builtin -> builtin != Builtin.AWALE)
        .filter(builtin -> builtin != Builtin.CLASSIC || timeControl instanceof TimeControl.Depth)
        .isPresent();
  }
}
