package org.awale.referee.arbiter.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;

/** Makes engines from the Python starter. */
public final class PythonStarter {
  private PythonStarter() {}

  /** Returns the starter's source with one mistake in it. */
  public static String with(String right, String wrong) {
    try {
      String source = Files.readString(Awale.ROOT.resolve("tournaments/starters/python/engine.py"));
      assertThat(source).contains(right);
      return source.replace(right, wrong);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
