package org.awale.referee.league.state;

import java.nio.file.Path;
import java.util.function.LongSupplier;

/** How much of the disk a league uses, and whether it may use more. */
public final class DiskUse {
  private static final String PROBLEM = "disk";

  /** Games may still fit where an upload does not, so they do not clear its problem. */
  public static final String UPLOAD_PROBLEM = "room for uploads";

  /** Room to finish the games in progress, and for the teacher to act. */
  private static final long RESERVE_BYTES = 8L << 20;

  private final LeagueState state;
  private final Path folder;
  private final LongSupplier buildBytes;

  public DiskUse(LeagueState state, Path folder, LongSupplier buildBytes) {
    this.state = state;
    this.folder = folder;
    this.buildBytes = buildBytes;
  }

  public long used() {
    return state.writer.bytesInUse() + buildBytes.getAsLong();
  }

  public long limit() {
    return (long) state.config.quotas().diskMib() << 20;
  }

  public long free() {
    return folder.toFile().getUsableSpace();
  }

  /**
   * Tells whether there is room for some more bytes, and has the teacher know while there is none.
   */
  public boolean hasRoomFor(long bytes) {
    // On its way, an upload is also in a scratch file and in SQLite's log.
    boolean full = free() < RESERVE_BYTES + 3 * bytes;
    if (!full && used() + bytes <= limit()) {
      state.clearProblem(PROBLEM);
      if (bytes > 0) {
        state.clearProblem(UPLOAD_PROBLEM);
      }
      return true;
    }
    state.noteProblem(
        bytes > 0 ? UPLOAD_PROBLEM : PROBLEM,
        (full
                ? "the disk is full. Free some space"
                : "the league uses all the disk that it may. Raise \"diskMiB\" in its file, and start it again")
            + (bytes > 0
                ? "; an upload has been refused."
                : "; until then, uploads and games wait."));
    return false;
  }
}
