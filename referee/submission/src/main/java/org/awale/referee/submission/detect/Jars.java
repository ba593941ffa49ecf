package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.awale.referee.submission.archive.ArchiveReader;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;

/** Distinguishes a runnable jar from a library, or from sources that were packed as a jar. */
final class Jars {
  private static final int MAX_MANIFEST_BYTES = 64 << 10;
  private static final Pattern LIBRARY_FOLDER = Pattern.compile("(?<![^/])(libs?|wrapper)/");
  private static final int MOST_SEARCHED_BYTES = 16 << 20;

  /** A jar in one of these was made from the sources beside it. */
  private static final Pattern BUILD_FOLDER = Pattern.compile("(?<![^/])(target|build|out)/");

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

  /** Tells a student's engine from a tool that lies beside it, such as the referee or JUnit. */
  static boolean isOwnEngine(String path, String content) {
    return !FileTree.nameOf(path).matches("awale-(referee|engine).*")
        && !isInLibraryFolder(path)
        && !BUILD_FOLDER.matcher(path).find()
        && saysUciok(content);
  }

  /**
   * Tells whether a jar is only there for others to use, although it may have a main class. One
   * that speaks the protocol is then a framework, if a Java program comes with it.
   */
  static boolean isLibrary(String path, String content, boolean hasJavaProgram) {
    return isInLibraryFolder(path)
        && !BUILD_FOLDER.matcher(path).find()
        && (hasJavaProgram || !saysUciok(content));
  }

  private static boolean saysUciok(String content) {
    try (ZipFile jar = ArchiveReader.openZip(content)) {
      int left = MOST_SEARCHED_BYTES;
      for (ZipArchiveEntry entry : Collections.list(jar.getEntries())) {
        if (left > 0
            && entry.getName().endsWith(".class")
            && entry.getMethod() <= ZipArchiveEntry.DEFLATED) {
          try (InputStream in = jar.getInputStream(entry)) {
            String bytes = new String(in.readNBytes(left), ISO_8859_1);
            if (bytes.contains("uciok")) {
              return true;
            }
            left -= bytes.length();
          }
        }
      }
      return false;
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
