package org.awale.referee.league.state;

import java.nio.file.Path;
import java.util.function.LongSupplier;

/** How much of the disk a league uses, and whether it may use more. */
public final class DiskUse {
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
    return state.storedBytes() + buildBytes.getAsLong();
  }

  public long limit() {
    return (long) state.config().service().quotas().diskMib() << 20;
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
      state.clearProblem(Problem.DISK);
      if (bytes > 0) {
        state.clearProblem(Problem.ROOM_FOR_UPLOADS);
      }
      return true;
    }
    state.noteProblem(
        bytes > 0 ? Problem.ROOM_FOR_UPLOADS : Problem.DISK,
        (full
                ? "the disk is full. Free some space"
                : "the league uses all the disk that it may. Raise \"diskMiB\" in its file, and start it again")
            + (bytes > 0
                ? "; an upload has been refused."
                : "; until then, uploads and games wait."));
    return false;
  }
}
