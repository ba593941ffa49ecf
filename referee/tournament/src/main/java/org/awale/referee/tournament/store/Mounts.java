package org.awale.referee.tournament.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.Windows;

/** Tells whether a folder is on a file system that other machines may share. */
public final class Mounts {
  private static final Path TABLE = Path.of("/proc/self/mountinfo");
  private static final int DEVICE_COLUMN = 2;

  /** With autofs, which only stands in for what it mounts, and that is nearly always NFS. */
  private static final Pattern NETWORK_FILE_SYSTEM =
      Pattern.compile(
          "nfs.*|cifs|smb.*|lustre|gpfs|beegfs|ceph|afs|9p|panfs|wekafs|virtiofs|fuse.*|autofs");

  private Mounts() {}

  public static boolean isOnNetwork(Path folder) {
    try {
      // Windows reports the server's own file system for a UNC path.
      return folder.toRealPath().toString().startsWith("\\\\")
          || NETWORK_FILE_SYSTEM.matcher(typeOf(folder)).matches();
    } catch (IOException e) {
      return true;
    }
  }

  /** The JDK names the first of the mounts stacked at a path, but the files are in the last. */
  private static String typeOf(Path folder) throws IOException {
    // Wine shows the table too, but a Windows JDK knows no devices.
    Optional<String> type =
        !Windows.isHost() && Files.isReadable(TABLE)
            ? typeOf(
                (Long) Files.getAttribute(folder, "unix:dev"),
                new String(Files.readAllBytes(TABLE), UTF_8).lines().toList())
            : Optional.empty();
    // A btrfs subvolume has a device that the table does not list.
    return type.isPresent() ? type.get() : Files.getFileStore(folder).type();
  }

  /** Finds a device, packed as by makedev(3), in lines that are laid out as in proc(5). */
  static Optional<String> typeOf(long device, List<String> table) {
    long major = ((device >>> 8) & 0xfff) | ((device >>> 32) & 0xfffff000L);
    long minor = (device & 0xff) | ((device >>> 12) & 0xffffff00L);
    return table.stream()
        .map(line -> List.of(line.split(" ", -1)))
        .filter(columns -> columns.get(DEVICE_COLUMN).equals(major + ":" + minor))
        .map(columns -> columns.get(columns.indexOf("-") + 1))
        .findFirst();
  }
}
