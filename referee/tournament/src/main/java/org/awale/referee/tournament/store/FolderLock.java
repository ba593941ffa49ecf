package org.awale.referee.tournament.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.awale.referee.arbiter.text.FileNames;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;

/** Keeps a second run out of a results folder. The system lets go of it however the holder dies. */
public final class FolderLock implements AutoCloseable {
  static final String FILE_NAME = ".lock";

  /**
   * One byte is locked to own the folder. The next is for onlookers, who must not get in the way.
   */
  private static final long OWNER = 0;

  private static final long PLAYING = 1;

  private final Path folder;
  private final FileChannel channel;

  private FolderLock(Path folder, FileChannel channel) {
    this.folder = folder;
    this.channel = channel;
  }

  /** Makes the folder if need be, and locks it, for a command that has {@code --out}. */
  public static FolderLock take(Path folder) {
    return take(
        folder,
        "Wait for it to end, or choose another folder with --out.",
        "Choose another folder with --out.");
  }

  /** Makes and locks a folder, with the advice to give if it is in use, or cannot be written. */
  public static FolderLock take(Path folder, String ifInUse, String ifUnwritable) {
    try {
      FileChannel channel =
          FileChannel.open(
              Files.createDirectories(FileNames.reachable(folder)).resolve(FILE_NAME),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE);
      if (channel.tryLock(OWNER, 1, false) == null) {
        channel.close();
        throw new InputException("another run is using " + folder + ". " + ifInUse);
      }
      return new FolderLock(folder, channel);
    } catch (IOException e) {
      throw new InputException(
          "cannot write to " + folder + ": " + TextFiles.reason(e) + ". " + ifUnwritable, e);
    }
  }

  /**
   * Tells whether a run is playing in a folder. Only another process may ask, as closing a file
   * drops all of one's own locks on it.
   */
  public static boolean isBeingPlayed(Path folder) {
    try (FileChannel file = FileChannel.open(folder.resolve(FILE_NAME), StandardOpenOption.READ)) {
      return file.tryLock(PLAYING, 1, true) == null;
    } catch (IOException neverLocked) {
      return false;
    }
  }

  /** Shows onlookers that games are being played, until the folder is let go. */
  public void markAsPlaying() {
    try {
      var unused = channel.lock(PLAYING, 1, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path folder() {
    return folder;
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
