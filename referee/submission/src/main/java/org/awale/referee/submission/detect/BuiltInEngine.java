package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.awale.referee.submission.archive.ArchiveReader;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.build.CopyDetection;

/** Finds our own engine, of any release, in a submission, however it is named or packed. */
public final class BuiltInEngine {
  /** The first outlasts a move to another package, and the second an edit of the engine's name. */
  private static final List<String> MARKS =
      List.of("id author the Awale developers", "org/awale/engine/uci/EngineOptions");

  private static final Pattern RELEASED_NAME = Pattern.compile("awale-(referee|engine).*\\.jar");
  private static final Pattern USE = Pattern.compile("awale-(referee|engine)|org[./]awale[./]");
  private static final String CLASS = "\u00ca\u00fe\u00ba\u00be";
  private static final String ZIP = "PK\3\4";
  private static final int LARGEST_ENTRY = 64 << 20;
  private static final int DEEPEST_NESTING = 3;

  private int bytesLeft = 128 << 20;

  private BuiltInEngine() {}

  public static boolean playsIn(DetectedEngine layout) {
    FileTree files = layout.files();
    BuiltInEngine search = new BuiltInEngine();
    return files.paths().stream()
        .filter(path -> !isIdleTool(layout, path))
        .anyMatch(
            path ->
                path.endsWith(".java")
                    ? isMarked(files.content(path))
                    : search.holds(files.content(path), 0));
  }

  /** Students keep our jars beside their own engine, to test it with. */
  private static boolean isIdleTool(DetectedEngine layout, String jar) {
    if (!RELEASED_NAME.matcher(FileTree.nameOf(jar)).matches() || jar.equals(layout.start())) {
      return false;
    }
    FileTree files = layout.files();
    String command =
        layout.recipe().kind().equals(EngineJson.NAME)
            ? String.join(" ", layout.recipe().command())
            : "";
    return !USE.matcher(command).find()
        && files.paths().stream()
            .filter(path -> !RELEASED_NAME.matcher(FileTree.nameOf(path)).matches())
            .filter(
                path ->
                    command.contains(FileTree.nameOf(path))
                        || (CopyDetection.CODE.test(path) && !AuxiliaryFiles.isTest(path)))
            .map(
                path ->
                    CopyDetection.CODE.test(path)
                        ? BareCode.of(path, files.content(path))
                        : files.content(path))
            .noneMatch(USE.asPredicate());
  }

  private boolean holds(String content, int depth) {
    if (content.startsWith(CLASS)) {
      return isMarked(content);
    }
    // A jar still runs with a script in front of it.
    if (depth > DEEPEST_NESTING || !content.contains(ZIP)) {
      return false;
    }
    try (ZipFile zip = ArchiveReader.openZip(content)) {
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

  /** Returns an entry's content, or "" if it is of another kind. */
  private String classOrZip(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    try (InputStream in = zip.getInputStream(entry)) {
      String start = new String(in.readNBytes(CLASS.length()), ISO_8859_1);
      if (!start.equals(CLASS) && !start.equals(ZIP)) {
        return "";
      }
      String content =
          start + new String(in.readNBytes(Math.min(bytesLeft, LARGEST_ENTRY)), ISO_8859_1);
      bytesLeft -= content.length();
      return content;
    }
  }

  private static boolean isMarked(String content) {
    return MARKS.stream().anyMatch(content::contains);
  }
}
