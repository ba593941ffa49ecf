package org.awale.referee.app.cli.terminal;

import java.util.Locale;
import org.awale.referee.arbiter.text.InputException;

/** Checks the values of flags where picocli cannot. */
public final class Flags {
  private Flags() {}

  public static int inRange(String flag, int value, int lowest, int highest) {
    if (value < lowest || value > highest) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s takes a number from %,d to %,d, not %d.",
              flag,
              lowest,
              highest,
              value));
    }
    return value;
  }
}
