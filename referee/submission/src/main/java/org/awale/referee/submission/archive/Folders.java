package org.awale.referee.submission.archive;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.Windows;

/**
 * Handles files whose names students chose. Names pass through URIs, which are UTF-8 whatever the
 * locale, so that accents survive in a cron job or a container too.
 */
public final class Folders {
  private static final int PAGE_BYTES = 4096;

  private Folders() {}

  /** Deletes a folder with all that is in it, without following links. */
  public static void delete(Path folder) throws IOException {
    Windows.onceClosed(() -> deleteNow(folder));
  }

  private static void deleteNow(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  public static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  public static String nameOf(Path file) {
    String path = file.toAbsolutePath().normalize().toUri().getPath();
    return Normalizer.normalize(TreePaths.nameOf(path.replaceFirst("/$", "")), Normalizer.Form.NFC);
  }

  /** Writes a file durably. Every file gets the run bit, since archives lose it. */
  public static void write(Path folder, String safePath, byte[] content) throws IOException {
    Path file = resolve(folder, safePath);
    create(Objects.requireNonNull(file.getParent()));
    Files.write(file, content, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
    openToAll(file);
  }

  /** Creates a folder that a sandbox can read whichever user it runs as. */
  public static Path create(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      create(Objects.requireNonNull(folder.toAbsolutePath().getParent()));
      openToAll(Files.createDirectory(folder));
    }
    return folder;
  }

  /** Returns the room that a copy of a folder takes in memory. */
  public static long footprint(Path folder) throws IOException {
    long bytes = 0;
    for (Path child : list(folder)) {
      boolean isFolder = Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS);
      bytes += PAGE_BYTES + (isFolder ? footprint(child) : Files.size(child));
    }
    return bytes;
  }

  public static Path resolve(Path folder, String path) throws IOException {
    try {
      String escaped = new URI(null, null, "/" + path, null).toASCIIString();
      return Path.of(new URI(folder.toUri() + escaped.substring(1)));
    } catch (URISyntaxException e) {
      throw new IOException(Text.quoted(path) + " cannot be a file's name", e);
    }
  }

  private static void openToAll(Path path) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(PosixFilePermissions.fromString("rwxr-xr-x"));
    }
  }
}
