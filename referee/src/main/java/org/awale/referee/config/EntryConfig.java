package org.awale.referee.config;

import java.util.Map;
import java.util.TreeMap;
import org.awale.referee.match.TimeControl;
import org.awale.referee.player.process.Builtin;
import org.awale.referee.tournament.StoredEntry;

/** An engine as it is entered: under a name, with its options and its time. */
public record EntryConfig(
    String name, EngineSource source, Map<String, String> options, TimeControl timeControl) {
  public static final int LONGEST_NAME = 100;

  /** Returns what is stored of the entry. It reads the engine's files. */
  public StoredEntry describe() {
    Map<String, String> fingerprint = new TreeMap<>(source.fingerprint());
    fingerprint.putAll(source.fingerprintOfFiles(options.values()));
    fingerprint.put("timeControl", timeControl.toString());
    fingerprint.put("options", new TreeMap<>(options).toString());
    return new StoredEntry(name, timeControl.toString(), isRung(), fingerprint);
  }

  private boolean isRung() {
    return source
        .builtin()
        .filter(builtin -> builtin != Builtin.AWALE)
        .filter(builtin -> builtin != Builtin.CLASSIC || timeControl instanceof TimeControl.Depth)
        .isPresent();
  }
}
