package org.awale.referee.player.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import org.awale.referee.player.Daemons;

/** Drains a stream on its own thread, so that the writer never blocks, and keeps only its end. */
public final class OutputTail {
  private static final int KEPT = 8 << 10;
  private static final Duration END_OF_STREAM_WAIT = Duration.ofMillis(300);

  private final byte[] tail = new byte[KEPT];
  private final Thread drainer;
  private int length;

  public OutputTail(InputStream stream) {
    drainer = Daemons.start("stderr", () -> drain(stream));
  }

  /** Returns the tail, after a short wait for the stream to end. */
  public String finish() {
    Daemons.join(drainer, END_OF_STREAM_WAIT);
    synchronized (this) {
      return new String(tail, 0, length, UTF_8);
    }
  }

  private void drain(InputStream stream) {
    byte[] chunk = new byte[KEPT];
    try (stream) {
      for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
        append(chunk, count);
      }
    } catch (IOException e) {
      // The process is gone, and what it wrote until then is kept.
    }
  }

  private synchronized void append(byte[] chunk, int count) {
    int kept = Math.min(length, KEPT - count);
    System.arraycopy(tail, length - kept, tail, 0, kept);
    System.arraycopy(chunk, 0, tail, kept, count);
    length = kept + count;
  }
}
