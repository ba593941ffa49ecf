package org.awale.referee.arbiter.text;

/** Finds the reason in a library's failure, which its wrappers often leave out. */
public final class Throwables {
  private Throwables() {}

  public static Throwable rootCause(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    return root;
  }
}
