package org.awale.referee.classroom.sites;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.submission.archive.Folders;
import org.awale.referee.submission.archive.LocalUpload;
import org.awale.referee.submission.archive.Upload;

/** A file or a folder on the disk. */
record DiskItem(Path path) implements Item {
  private static final int DATED_DEPTH = 3;

  @Override
  public String name() {
    return Folders.nameOf(path);
  }

  @Override
  public boolean isFolder() {
    return Files.isDirectory(path);
  }

  @Override
  public List<Item> children() {
    try (Stream<Path> children = Files.list(path)) {
      return children
          .sorted()
          .filter(child -> Files.isDirectory(child) || Files.isRegularFile(child))
          .<Item>map(DiskItem::new)
          .filter(child -> !Item.isHidden(child.name()))
          .toList();
    } catch (IOException e) {
      throw unreadable(e);
    } catch (UncheckedIOException e) {
      throw unreadable(new IOException(e.getMessage(), e));
    }
  }

  @Override
  public boolean holds(String child) {
    return Files.exists(path.resolve(child));
  }

  /** Folders do not count, since unpacking dates them anew. */
  @Override
  public long modified() {
    try (Stream<Path> files = Files.find(path, DATED_DEPTH, (file, is) -> is.isRegularFile())) {
      return files.mapToLong(file -> file.toFile().lastModified()).max().orElse(0);
    } catch (IOException | UncheckedIOException e) {
      return 0; // Reading the upload reports it.
    }
  }

  @Override
  public void forEachFile(String ownName, Upload.Visitor visitor) throws IOException {
    if (isFolder()) {
      new LocalUpload(path).forEachFile(visitor);
    } else {
      try (InputStream in = Files.newInputStream(path)) {
        visitor.file(ownName, in);
      }
    }
  }

  @Override
  public String place() {
    return path.toString();
  }

  private InputException unreadable(IOException cause) {
    return new InputException(
        "cannot read the submissions in " + path + ": " + TextFiles.reason(cause) + ".", cause);
  }
}
