package org.awale.referee.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.awale.referee.player.MachineFailure;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;
import org.awale.referee.text.TextFiles;

/** Reads a submission as a course site delivers it, and leaves out what is no part of it. */
final class FileTreeReader {
  static final int MAX_MIB = 64;
  static final int MAX_FILES = 2_000;

  private static final int MAX_ARCHIVE_DEPTH = 3;
  private static final Pattern CLUTTER =
      Pattern.compile(
          "__MACOSX|__pycache__|\\._.*|\\.(DS_Store|git|idea|vscode)|\\.?venv|Thumbs\\.db"
              + "|desktop\\.ini");
  private static final Pattern TEXT =
      Pattern.compile("(?i).*(\\.(py|java|c|h|cc|cpp|cxx|hh|hpp|hxx|sh|json)|makefile)");
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  private final SortedMap<String, String> files = new TreeMap<>();
  private final Quota quota = new Quota(MAX_MIB, MAX_FILES);

  private FileTreeReader() {}

  /** Reads a folder or a file, and opens the archive in it if that is all the code it has. */
  static FileTree read(Path source) {
    return read(new LocalUpload(source));
  }

  static FileTree read(Upload source) {
    try {
      FileTree tree = new FileTreeReader().fromUpload(source);
      for (int depth = 0; depth < MAX_ARCHIVE_DEPTH; depth++) {
        List<String> archives = Layout.candidateArchives(tree);
        if (archives.size() != 1) {
          break;
        }
        tree = new FileTreeReader().fromZip(archives.get(0), tree.content(archives.get(0)));
      }
      return tree;
    } catch (IOException e) {
      throw new MachineFailure(
          "cannot read the submission " + source.place() + ": " + TextFiles.reason(e) + ".", e);
    }
  }

  static ZipFile openZip(String content) throws IOException {
    return ZipFile.builder()
        .setSeekableByteChannel(new SeekableInMemoryByteChannel(content.getBytes(ISO_8859_1)))
        .setCharset("IBM437")
        .get();
  }

  private FileTree fromUpload(Upload upload) throws IOException {
    upload.forEachFile(
        (name, in) -> {
          String path = Folders.safePath(name);
          if (!path.isEmpty() && !isClutter(path)) {
            add(path, in);
          }
        });
    refuseClashes();
    return new FileTree(files);
  }

  private FileTree fromZip(String name, String content) {
    try (ZipFile zip = openZip(content)) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        // Windows flags its UTF-8 names or uses its code page; macOS writes UTF-8 unflagged.
        String utf8 = new String(entry.getRawName(), UTF_8);
        String written = utf8.contains("\uFFFD") ? entry.getName() : utf8;
        boolean isFolder = written.endsWith("/") || written.endsWith("\\");
        String path = Folders.safePath(written);
        if (!isFolder && !entry.isUnixSymlink() && !path.isEmpty() && !isClutter(path)) {
          try (InputStream in = zip.getInputStream(entry)) {
            add(path, in);
          }
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(
          Text.quoted(name) + " is damaged, encrypted or not a zip archive. Pack it again.", e);
    }
    refuseClashes();
    return new FileTree(files);
  }

  private void refuseClashes() {
    for (String path : files.keySet()) {
      if (!files.subMap(path + "/", path + (char) ('/' + 1)).isEmpty()) {
        throw new InputException(
            "it holds both a file and a folder " + Text.quoted(path) + ". Pack it again.");
      }
    }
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
    return List.of(path.split("/", -1)).stream().anyMatch(CLUTTER.asMatchPredicate());
  }
}
