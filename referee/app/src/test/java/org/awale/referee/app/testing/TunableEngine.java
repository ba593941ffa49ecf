package org.awale.referee.app.testing;

import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.testing.Awale;

/** The engine of {@code tunable.c}. */
public final class TunableEngine {
  private TunableEngine() {}

  /** Builds it as {@code e} in a folder. */
  public static void buildIn(Path dir) {
    Awale.start(
            dir,
            List.of(
                "cc",
                "-O2",
                "-o",
                "e",
                Awale.ROOT.resolve("referee/fixtures/engines/tunable.c").toString()))
        .end()
        .succeeded();
  }
}
