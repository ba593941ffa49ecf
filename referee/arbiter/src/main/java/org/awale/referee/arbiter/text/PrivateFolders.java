package org.awale.referee.arbiter.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Set;

/** Folders that only their owner can enter, for other people's work and for secrets. */
public final class PrivateFolders {
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rwx------");

  private PrivateFolders() {}

  /** Makes one, unless the folder is there. */
  public static Path create(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(Objects.requireNonNull(folder.toAbsolutePath().getParent()));
      Files.createDirectory(
          folder,
          Windows.isHost()
              ? new FileAttribute<?>[0]
              : new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(OWNER_ONLY)});
    }
    return folder;
  }

  /** Closes a folder to others. On Windows it keeps the rights of its parent. */
  public static void close(Path folder) throws IOException {
    if (!Windows.isHost()) {
      Files.setPosixFilePermissions(folder, OWNER_ONLY);
    }
  }
}
