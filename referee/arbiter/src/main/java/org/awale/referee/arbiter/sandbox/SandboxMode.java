package org.awale.referee.arbiter.sandbox;

import java.util.Locale;
import org.awale.referee.arbiter.text.Spelling;

/** Which entries are confined. */
public enum SandboxMode {
  /** Submissions. Only a user's own may run where the machine cannot confine them. */
  AUTO,
  /** Every local entry, or the run is refused. */
  REQUIRED,
  /** A single submission runs in bubblewrap, or else as another user, or the run is refused. */
  CONTAINER,
  OFF;

  public static SandboxMode parse(String label) {
    return Spelling.choose("sandbox setting", label, values(), SandboxMode::label);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
