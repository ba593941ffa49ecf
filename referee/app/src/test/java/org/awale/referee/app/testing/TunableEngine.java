package org.awale.referee.app.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.awale.referee.arbiter.testing.Awale;

/** The engine of {@code tunable.c}. */
public final class TunableEngine {
  private static byte[] compiled;

  private TunableEngine() {}

  /** Puts it as {@code e} in a folder. Only the first call compiles it. */
  public static synchronized void buildIn(Path dir) {
    Path engine = dir.resolve("e");
    try {
      if (compiled == null) {
        String source = Awale.ROOT.resolve("referee/fixtures/engines/tunable.c").toString();
        Awale.start(dir, List.of("cc", "-O2", "-o", "e", source)).end().succeeded();
        compiled = Files.readAllBytes(engine);
      } else {
        Files.write(engine, compiled);
        Files.setPosixFilePermissions(engine, PosixFilePermissions.fromString("rwxr-xr-x"));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
