package org.awale.referee.tournament.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.awale.referee.arbiter.text.Windows;
import org.jspecify.annotations.Nullable;

/**
 * Output under a name. A file takes the place of its old version only when it is whole. A link, a
 * pipe, a device and stdout are written through.
 */
public final class ExportFile implements Closeable {
  private static final int BUFFER = 1 << 16;

  private final Path target;
  private final @Nullable Path draft;
  private final OutputStream bytes;
  private final Writer writer;

  public ExportFile(Path name) throws IOException {
    Destination destination = Destination.of(name);
    this.target = destination.path();
    this.draft = destination.isStream() ? null : Drafts.beside(target);
    this.bytes = draft == null ? destination.open(true) : Files.newOutputStream(draft);
    this.writer = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8), BUFFER);
    if (draft != null && isOldUnixFile()) {
      try {
        // A file that its owner has made private stays so.
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      } catch (FileSystemException e) {
        // Some file systems give all their files one mode.
      }
    }
  }

  public static void write(Path target, String text) throws IOException {
    try (ExportFile file = new ExportFile(target)) {
      file.writer.write(text);
      file.publish();
    }
  }

  public static void write(Path target, byte[] content) throws IOException {
    try (ExportFile file = new ExportFile(target)) {
      file.bytes.write(content);
      file.publish();
    }
  }

  /** Removes the drafts that killed processes left in a folder. */
  public static void removeAbandonedDrafts(Path folder) throws IOException {
    Drafts.removeAbandoned(folder);
  }

  public Writer writer() {
    return writer;
  }

  public void publish() throws IOException {
    writer.close();
    Path whole = draft;
    if (whole == null) {
      return;
    }
    if (mustStayTheSameFile(whole)) {
      try (OutputStream out = Files.newOutputStream(target)) {
        Files.copy(whole, out);
      }
      return;
    }
    try {
      Windows.onceClosed(() -> Files.move(whole, target, StandardCopyOption.ATOMIC_MOVE));
    } catch (FileSystemException e) {
      // Most often a spreadsheet has standings.csv open.
      throw Windows.isHost()
          ? new IOException(target.getFileName() + " is open in another program, or read-only", e)
          : e;
    }
  }

  @Override
  public void close() throws IOException {
    try {
      writer.close();
    } finally {
      if (draft != null) {
        Files.deleteIfExists(draft);
      }
    }
  }

  /** A new file would lose the old one's other names, or its owner or group. */
  private boolean mustStayTheSameFile(Path whole) throws IOException {
    String identity = "unix:nlink,uid,gid";
    return isOldUnixFile()
        && Files.isWritable(target)
        && !Files.readAttributes(target, identity).equals(Files.readAttributes(whole, identity));
  }

  private boolean isOldUnixFile() {
    return !Windows.isHost() && Files.exists(target);
  }
}
