package org.awale.referee.arbiter.text;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/** Whether this is Windows, and what it forbids of files. */
public final class Windows {
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|(com|lpt)[0-9\u00b9\u00b2\u00b3]) *(\\..*)?");
  private static final Pattern MALFORMED = Pattern.compile(".*([<>:\"|?*].*|[. ])");
  private static final int ATTEMPTS = 20;
  private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  /** A rename or a deletion. */
  @FunctionalInterface
  public interface FileChange {
    void make() throws IOException;
  }

  private Windows() {}

  public static boolean isHost() {
    return File.separatorChar == '\\';
  }

  /** Tells whether Windows would refuse a file's name, alter it, or take it for a device. */
  public static boolean forbids(String fileName) {
    return DEVICE.matcher(fileName).matches() || MALFORMED.matcher(fileName).matches();
  }

  /**
   * Windows neither replaces nor deletes what a program has open. A virus scanner or an engine that
   * is ending lets go soon, so there the change is tried for two seconds.
   */
  public static void onceClosed(FileChange change) throws IOException {
    for (int attempt = 1; isHost() && attempt < ATTEMPTS; attempt++) {
      try {
        change.make();
        return;
      } catch (FileSystemException stillOpen) {
        LockSupport.parkNanos(PAUSE_NANOS);
      }
    }
    change.make();
  }
}
