package org.awale.engine.eval;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** Files of each format version. They are mostly zeros, so they are kept compressed. */
public final class Fixtures {
  private Fixtures() {}

  /** Unpacks one into a folder. */
  public static Path unpack(String name, Path folder) throws IOException {
    try (InputStream in = new GZIPInputStream(Fixtures.class.getResourceAsStream(name + ".gz"))) {
      Files.copy(in, folder.resolve(name));
    }
    return folder.resolve(name);
  }
}
