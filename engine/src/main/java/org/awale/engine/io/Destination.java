package org.awale.engine.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** What a name for output leads to: stdout for "-", a pipe or a device, or a file. */
public final class Destination {
  private static final int MOST_LINKS = 40;

  private Destination() {}

  /** Returns the end of any links, which need not exist. */
  public static Path behindLinks(Path name) throws IOException {
    Path path = name;
    for (int i = 0; i < MOST_LINKS && Files.isSymbolicLink(path) && !isDescriptor(path); i++) {
      path = path.toAbsolutePath().resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  public static boolean isStdout(Path name) throws IOException {
    Path path = behindLinks(name);
    return name.toString().equals("-") || (isDescriptor(path) && path.endsWith("1"));
  }

  /** Tells whether it can only be written once, from start to end. */
  public static boolean isStream(Path name) throws IOException {
    Path path = behindLinks(name);
    return isStdout(name)
        || isDescriptor(path)
        || Files.isSymbolicLink(path)
        || (Files.exists(path) && !Files.isRegularFile(path));
  }

  public static FileChannel openStream(Path name) throws IOException {
    return isStdout(name)
        ? new FileOutputStream(FileDescriptor.out).getChannel()
        : FileChannel.open(name, StandardOpenOption.APPEND);
  }

  /** As /dev/stdout and /dev/fd/3 are, which the shell has opened. */
  private static boolean isDescriptor(Path path) throws IOException {
    Path folder = path.toAbsolutePath().getParent();
    return folder != null
        && folder.endsWith("fd")
        && folder
            .toRealPath()
            .toString()
            .matches("/dev/fd|/proc/" + ProcessHandle.current().pid() + "/fd");
  }
}
