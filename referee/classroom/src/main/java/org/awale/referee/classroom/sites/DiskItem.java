package org.awale.referee.classroom.sites;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.submission.archive.LocalUpload;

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
          .filter(child -> !isSpecial(child))
          .<Item>map(DiskItem::new)
          .filter(child -> !child.isHidden())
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
  public void forEachFile(Visitor visitor) throws IOException {
    new LocalUpload(path).forEachFile(visitor);
  }

  @Override
  public String place() {
    return path.toString();
  }

  /** Reading a pipe or a device may never end. A link that leads nowhere stays, to be reported. */
  private static boolean isSpecial(Path file) {
    return Files.exists(file) && !Files.isDirectory(file) && !Files.isRegularFile(file);
  }

  private InputException unreadable(IOException cause) {
    return new InputException(
        "cannot read the submissions in " + path + ": " + TextFiles.reason(cause) + ".", cause);
  }
}
