package org.awale.referee.arbiter.player;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * A two-way stream of bytes to one running engine. One thread uses it; another may write while that
 * one reads, and any may abort it.
 */
public interface Link {
  /** Sends bytes at once. It may block until the link is aborted. */
  void write(byte[] bytes) throws IOException;

  /**
   * Returns how many bytes came, or -1 when the engine is gone. It waits for at least one and,
   * unless {@link #hasInput} has just said yes, perhaps for the end of a line.
   */
  int read(byte[] buffer, int offset, int length) throws IOException;

  /** Tells whether a read would return bytes without waiting. */
  boolean hasInput() throws IOException;

  /**
   * Ends the engine's input and leaves its output open, and tells whether this link can do that.
   */
  default boolean endInput() {
    return false;
  }

  /** Ends the engine by force, so that a blocked read or write returns. Safe to repeat. */
  void abort();

  /** Gives the engine a moment to end by itself, then aborts it and frees all that it held. */
  ExitReport close(Duration grace);

  /**
   * Passes each line of a local engine's stderr from now on to a listener, in place of the last
   * one.
   */
  default void copyStderrTo(Consumer<String> listener) {}

  /** Called, off the clock, before the engine is asked anything. A new link is already running. */
  default void resume() {}

  /** Called, off the clock, when the engine has answered and has nothing to do. */
  default void pause() {}

  /**
   * Returns the bytes of memory that the engine holds while it is paused, or nothing if a pause
   * does not suspend it.
   */
  default OptionalLong suspendedMemory() {
    return OptionalLong.empty();
  }

  /** Hands a paused engine to another slot, off the clock, and tells whether that worked. */
  default boolean moveTo(int slot) {
    return true;
  }
}
