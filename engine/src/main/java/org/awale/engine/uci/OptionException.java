package org.awale.engine.uci;

import org.jspecify.annotations.Nullable;

/** An option that does not exist, or a value that it does not take. */
public final class OptionException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  OptionException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  static OptionException unchanged(String option, @Nullable String why, Throwable cause) {
    return new OptionException(option + " is unchanged: " + why, cause);
  }
}
