package org.awale.referee.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Distinguishes a runnable jar from a library, or from sources that were packed as a jar. */
final class Jars {
  private static final int MAX_MANIFEST_BYTES = 64 << 10;

  private Jars() {}

  static boolean isRunnable(String path, String content) {
    if (!path.toLowerCase(Locale.ROOT).endsWith(".jar")) {
      return false;
    }
    try (ZipFile jar = FileTreeReader.openZip(content)) {
      ZipArchiveEntry manifest = jar.getEntry("META-INF/MANIFEST.MF");
      if (manifest == null) {
        return false;
      }
      try (InputStream in = jar.getInputStream(manifest)) {
        return new String(in.readNBytes(MAX_MANIFEST_BYTES), ISO_8859_1).contains("Main-Class:");
      }
    } catch (IOException | IllegalArgumentException damaged) {
      return false;
    }
  }
}
