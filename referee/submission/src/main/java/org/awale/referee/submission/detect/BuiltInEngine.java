package org.awale.referee.submission.detect;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;
import org.awale.referee.submission.archive.Zips;

/** Finds our own engine, of any release, in a submission, however it is named or packed. */
final class BuiltInEngine {
  /**
   * The first mark outlasts a move to another package, and the second an edit of the engine's name.
   */
  private static final List<String> MARKS =
      List.of("id author the Awale developers", "org/awale/engine/uci/EngineOptions");

  private static final Pattern RELEASED_NAME = Pattern.compile("awale-(referee|engine).*\\.jar");
  private static final Pattern USE = Pattern.compile("awale-(referee|engine)|org[./]awale[./]");
  private static final byte[] CLASS = HexFormat.of().parseHex("cafebabe");
  private static final String ZIP = "PK\3\4";
  private static final int LARGEST_ENTRY = 64 << 20;
  private static final int DEEPEST_NESTING = 3;

  private int bytesLeft = 128 << 20;

  private BuiltInEngine() {}

  /** Searches those of an engine's files that are its student's. */
  static boolean playsIn(DetectedEngine engine, FileTree files) {
    BuiltInEngine search = new BuiltInEngine();
    return files.paths().stream()
        .filter(path -> !isIdleTool(engine, path))
        .anyMatch(
            path ->
                path.endsWith(".java")
                    ? isMarked(files.content(path))
                    : search.holds(files.content(path), 0));
  }

  /** Students keep our jars beside their own engine, to test it with. */
  private static boolean isIdleTool(DetectedEngine engine, String jar) {
    if (!RELEASED_NAME.matcher(TreePaths.nameOf(jar)).matches() || jar.equals(engine.start())) {
      return false;
    }
    FileTree files = engine.files();
    String command =
        engine.recipe().isFromEngineJson() ? String.join(" ", engine.recipe().command()) : "";
    return !USE.matcher(command).find()
        && files.paths().stream()
            .filter(path -> !RELEASED_NAME.matcher(TreePaths.nameOf(path)).matches())
            .filter(
                path ->
                    command.contains(TreePaths.nameOf(path))
                        || (FileKinds.isCode(path) && !AuxiliaryFiles.isTest(path)))
            .map(
                path ->
                    FileKinds.isCode(path)
                        ? BareCode.of(path, files.content(path)).text()
                        : files.text(path))
            .noneMatch(USE.asPredicate());
  }

  private boolean holds(Content content, int depth) {
    if (content.startsWith(CLASS)) {
      return isMarked(content);
    }
    // A jar still runs with a script in front of it.
    if (depth > DEEPEST_NESTING || !content.contains(ZIP)) {
      return false;
    }
    try (ZipFile zip = Zips.open(content)) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (bytesLeft > 0
            && entry.getMethod() <= ZipArchiveEntry.DEFLATED
            && holds(classOrZip(zip, entry), depth + 1)) {
          return true;
        }
      }
      return false;
    } catch (IOException | RuntimeException noArchive) {
      return false;
    }
  }

  /** Returns an entry's content if it is a class or a zip, and else only its first bytes. */
  private Content classOrZip(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    try (InputStream in = new BufferedInputStream(zip.getInputStream(entry))) {
      in.mark(CLASS.length);
      Content start = new Content(in.readNBytes(CLASS.length));
      if (!start.startsWith(CLASS) && !start.startsWith(ZIP)) {
        return start;
      }
      in.reset();
      Content content = new Content(in.readNBytes(Math.min(bytesLeft, LARGEST_ENTRY)));
      bytesLeft -= content.size();
      return content;
    }
  }

  private static boolean isMarked(Content content) {
    return MARKS.stream().anyMatch(content::contains);
  }
}
