package org.awale.referee.submission.detect;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.TreePaths;
import org.awale.referee.submission.archive.Zips;

/** Distinguishes a runnable jar from a library, or from sources that were packed as a jar. */
final class Jars {
  private static final int MAX_MANIFEST_BYTES = 64 << 10;
  private static final Pattern LIBRARY_FOLDER = Pattern.compile("(?<![^/])(libs?|wrapper)/");
  private static final int MOST_SEARCHED_BYTES = 16 << 20;

  /** A jar in one of these folders was made from the sources beside it. */
  private static final Pattern BUILD_FOLDER = Pattern.compile("(?<![^/])(target|build|out)/");

  private Jars() {}

  static boolean isRunnable(String path, Content content) {
    if (!FileKinds.isJar(path)) {
      return false;
    }
    try (ZipFile jar = Zips.open(content)) {
      ZipArchiveEntry manifest = jar.getEntry("META-INF/MANIFEST.MF");
      // Java reads no other methods.
      if (manifest == null || manifest.getMethod() > ZipArchiveEntry.DEFLATED) {
        return false;
      }
      try (InputStream in = jar.getInputStream(manifest)) {
        return new Content(in.readNBytes(MAX_MANIFEST_BYTES)).contains("Main-Class:");
      }
    } catch (IOException | RuntimeException damaged) {
      return false;
    }
  }

  /** Tells a student's engine from a tool that lies beside it, such as the referee or JUnit. */
  static boolean isOwnEngine(String path, Content content) {
    return !TreePaths.nameOf(path).matches("awale-(referee|engine).*")
        && !isInLibraryFolder(path)
        && !BUILD_FOLDER.matcher(path).find()
        && saysUciok(content);
  }

  /**
   * Tells whether a jar is only there for others to use, although it may have a main class. One
   * that speaks the protocol is then a framework, if a Java program comes with it.
   */
  static boolean isLibrary(String path, Content content, boolean hasJavaProgram) {
    return isInLibraryFolder(path)
        && !BUILD_FOLDER.matcher(path).find()
        && (hasJavaProgram || !saysUciok(content));
  }

  private static boolean saysUciok(Content content) {
    try (ZipFile jar = Zips.open(content)) {
      int left = MOST_SEARCHED_BYTES;
      for (ZipArchiveEntry entry : Collections.list(jar.getEntries())) {
        if (left > 0
            && entry.getName().endsWith(".class")
            && entry.getMethod() <= ZipArchiveEntry.DEFLATED) {
          try (InputStream in = jar.getInputStream(entry)) {
            Content compiled = new Content(in.readNBytes(left));
            if (compiled.contains("uciok")) {
              return true;
            }
            left -= compiled.size();
          }
        }
      }
      return false;
    } catch (IOException | RuntimeException damaged) {
      return false;
    }
  }

  static boolean isIntact(Content content) {
    try (ZipFile jar = Zips.open(content)) {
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
