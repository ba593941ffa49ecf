package org.awale.referee.arbiter.sandbox;

import java.util.Locale;

/** What keeps a run's entries from the machine. The labels are stored. */
public enum Protection {
  BUBBLEWRAP,
  OTHER_USER,
  NONE,
  /** Of games that were played before runs recorded it. */
  UNKNOWN;

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
