package org.awale.referee.tournament.output;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Where output goes when it is given a name: to stdout for "-", and otherwise to whatever the name
 * leads to.
 *
 * @param path the end of any links, which need not exist
 */
public record Destination(Path path) {
  private static final int MOST_LINKS = 40;

  public static Destination of(Path name) {
    Destination at = new Destination(name);
    for (int links = 0; links < MOST_LINKS && at.isLinkToFollow(); links++) {
      try {
        at = new Destination(at.path.resolveSibling(Files.readSymbolicLink(at.path)));
      } catch (IOException gone) {
        break;
      }
      // A link to a file called "-" does not mean stdout.
      at = new Destination(at.path.toAbsolutePath());
    }
    return at;
  }

  public boolean isStdout() {
    return path.toString().equals("-") || (isOpenDescriptor() && path.endsWith("1"));
  }

  /** Tells a pipe, a device or an open descriptor from a file that another can replace. */
  public boolean isStream() {
    return isStdout()
        || isOpenDescriptor()
        || Files.isSymbolicLink(path)
        || (Files.exists(path) && !Files.isRegularFile(path));
  }

  /** Opens it in place. A stream is never emptied, and stdout is never closed. */
  public OutputStream open(boolean append) throws IOException {
    if (isStdout()) {
      return CloseShieldOutputStream.wrap(new FileOutputStream(FileDescriptor.out));
    }
    return append || isStream()
        ? Files.newOutputStream(path, StandardOpenOption.APPEND)
        : Files.newOutputStream(path);
  }

  @Override
  public String toString() {
    return isStdout() ? "stdout" : path.toString();
  }

  private boolean isLinkToFollow() {
    return !isStdout() && !isOpenDescriptor() && Files.isSymbolicLink(path);
  }

  /** The shell has opened it, perhaps to append, as with /dev/stderr or /dev/fd/3. */
  private boolean isOpenDescriptor() {
    Path folder = path.toAbsolutePath().getParent();
    try {
      return folder != null
          && folder.endsWith("fd")
          && folder
              .toRealPath()
              .toString()
              .matches("/dev/fd|/proc/" + ProcessHandle.current().pid() + "/fd");
    } catch (IOException noSuchFolder) {
      return false;
    }
  }
}
