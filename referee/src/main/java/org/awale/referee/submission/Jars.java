package org.awale.referee.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Distinguishes a runnable jar from a library, or from sources that were packed as a jar. */
final class Jars {
  private static final int MAX_MANIFEST_BYTES = 64 << 10;
  private static final Pattern LIBRARY_FOLDER = Pattern.compile("(?<![^/])(libs?|wrapper)/");

  private Jars() {}

  static boolean isRunnable(String path, String content) {
    if (!FileKinds.isJar(path)) {
      return false;
    }
    try (ZipFile jar = ArchiveReader.openZip(content)) {
      ZipArchiveEntry manifest = jar.getEntry("META-INF/MANIFEST.MF");
      // Java reads no other methods.
      if (manifest == null || manifest.getMethod() > ZipArchiveEntry.DEFLATED) {
        return false;
      }
      try (InputStream in = jar.getInputStream(manifest)) {
        return new String(in.readNBytes(MAX_MANIFEST_BYTES), ISO_8859_1).contains("Main-Class:");
      }
    } catch (IOException | RuntimeException damaged) {
      return false;
    }
  }

  static boolean isIntact(String content) {
    try (ZipFile jar = ArchiveReader.openZip(content)) {
      return jar.getEntries().hasMoreElements();
    } catch (IOException | RuntimeException damaged) {
      return false;
    }
  }

  /** Tells whether a jar lies among libraries, or is a build tool's own. */
  static boolean isInLibraryFolder(String path) {
    return LIBRARY_FOLDER.matcher(path).find();
  }
}
