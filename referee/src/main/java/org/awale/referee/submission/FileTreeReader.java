package org.awale.referee.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.awale.referee.player.MachineFailure;
import org.awale.referee.text.TextFiles;

/** Reads the files of an upload or of one archive, within a quota and without the clutter. */
final class FileTreeReader implements ArchiveReader.Visitor {
  static final int MAX_MIB = 64;
  static final int MAX_FILES = 2_000;

  private static final Pattern TEXT =
      Pattern.compile("(?i).*(\\.(py|java|c|h|cc|cpp|cxx|hh|hpp|hxx|sh|json)|makefile)");
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  private final SortedMap<String, String> files = new TreeMap<>();
  private final Quota quota = new Quota(MAX_MIB, MAX_FILES);
  private final BiConsumer<String, String> leftOut;

  private FileTreeReader(BiConsumer<String, String> leftOut) {
    this.leftOut = leftOut;
  }

  /** Reads an upload, and opens no archive. It passes on each path left out, with the reason. */
  static FileTree read(Upload upload, BiConsumer<String, String> leftOut) {
    FileTreeReader reader = new FileTreeReader(leftOut);
    try {
      if (upload instanceof LocalUpload local) {
        local.forEachFile(reader, leftOut);
      } else {
        upload.forEachFile(reader);
      }
    } catch (IOException e) {
      throw new MachineFailure(
          "cannot read the submission " + upload.place() + ": " + TextFiles.reason(e) + ".", e);
    }
    return new FileTree(reader.files).withoutClashes();
  }

  /** The same for an archive. */
  static FileTree read(
      ArchiveReader archives, String name, String content, BiConsumer<String, String> leftOut) {
    FileTreeReader reader = new FileTreeReader(leftOut);
    archives.read(name, content, reader);
    return new FileTree(reader.files).withoutClashes();
  }

  @Override
  public void file(String name, InputStream in) throws IOException {
    if (!skipsAsClutter(name)) {
      String path = Folders.safePath(name);
      if (!path.isEmpty()) {
        add(path, in);
      }
    }
  }

  @Override
  public void link(String name) {
    if (!skipsAsClutter(name)) {
      leftOut.accept(name.replaceFirst("^\\./", ""), LeftOut.LINK);
    }
  }

  private boolean skipsAsClutter(String name) {
    Optional<String> clutter =
        FileKinds.clutterIn(name.replace('\\', '/').replaceFirst("^\\./", ""));
    clutter.ifPresent(path -> leftOut.accept(path, LeftOut.CLUTTER));
    return clutter.isPresent();
  }

  /** A byte order mark stops javac, and a carriage return stops a script. */
  private void add(String path, InputStream in) throws IOException {
    String content = new String(quota.read(in), ISO_8859_1);
    if (TEXT.matcher(path).matches() || (content.startsWith("#!") && content.indexOf(0) < 0)) {
      int start = content.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
      content = content.substring(start).replace("\r\n", "\n");
    }
    files.put(path, content);
  }

  static boolean isClutter(String path) {
    return FileKinds.clutterIn(path).isPresent();
  }
}
