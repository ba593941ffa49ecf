package org.awale.referee.report;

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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.text.Windows;

/** A file that takes the place of its old version only when it is whole. */
public final class ExportFile implements Closeable {
  private static final int BUFFER = 1 << 16;

  private final Path target;
  private final Path draft;
  private final OutputStream bytes;
  private final Writer writer;

  public ExportFile(Path target) throws IOException {
    this.target = target;
    // A run and a report may write at once, each to its own draft.
    this.draft =
        target.resolveSibling(
            "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".draft");
    this.bytes = Files.newOutputStream(draft);
    this.writer = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8), BUFFER);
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
  static void removeAbandonedDrafts(Path folder) throws IOException {
    Pattern drafts = Pattern.compile("\\..*\\.([0-9]{1,10})\\.draft");
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Matcher name = drafts.matcher(String.valueOf(file.getFileName()));
        if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  public Writer writer() {
    return writer;
  }

  public void publish() throws IOException {
    writer.close();
    try {
      Windows.onceClosed(() -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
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
      Files.deleteIfExists(draft);
    }
  }
}
