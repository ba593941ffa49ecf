package org.awale.referee.arbiter.player;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Knows how to start, or reach, one entry's engine. Several threads use it at once. */
@FunctionalInterface
public interface Connector {
  /**
   * Opens a new link.
   *
   * @param slot which of the games that run at once it is for, counted from 0
   * @param limit how long it may wait for a peer
   */
  Link open(int slot, Duration limit) throws EngineFailure;

  /** Returns a connector that blames the machine if a folder that exists now has gone. */
  default Connector needing(Path folder) {
    boolean existed = Files.isDirectory(folder);
    return (slot, limit) -> {
      if (existed && !Files.isDirectory(folder)) {
        throw new MachineFailure(
            "the folder " + folder + " has gone. Bring it back, if it was an engine's own.");
      }
      return open(slot, limit);
    };
  }

  /** Returns how many links can be open at once, and so how many games the entry plays at once. */
  default int capacity() {
    return Integer.MAX_VALUE;
  }
}
