package org.awale.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The demo of an unpacked archive. */
final class Demo {
  private Demo() {}

  /** Cuts it to one round of 12 games. {@code .ci/try-package} plays it whole. */
  static void shorten(Path home) throws IOException {
    Path demo = home.resolve("tournaments/demo.json");
    Files.writeString(
        demo, Files.readString(demo).replaceFirst("\"rounds\": \\d+", "\"rounds\": 1"));
  }
}
