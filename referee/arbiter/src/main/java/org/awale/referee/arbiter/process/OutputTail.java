package org.awale.referee.arbiter.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.function.Consumer;
import org.awale.referee.arbiter.player.Daemons;
import org.jspecify.annotations.Nullable;

/** Drains a stream on its own thread, so that the writer never blocks, and keeps only its end. */
public final class OutputTail {
  private static final int KEPT = 8 << 10;
  private static final Duration END_OF_STREAM_WAIT = Duration.ofMillis(300);

  private final byte[] tail = new byte[KEPT];
  private final Thread drainer;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private @Nullable Consumer<String> listener;
  private int length;
  private boolean ended;

  public OutputTail(InputStream stream) {
    drainer = Daemons.start("stderr", () -> drain(stream));
  }

  /**
   * Passes each line from now on to a listener. The first listener also gets what is kept so far.
   */
  synchronized void copyTo(Consumer<String> next) {
    boolean first = listener == null;
    listener = next;
    if (first) {
      copy(tail, length);
    }
    if (ended) {
      endLine();
    }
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
    synchronized (this) {
      ended = true;
      endLine();
    }
  }

  private synchronized void append(byte[] chunk, int count) {
    int kept = Math.min(length, KEPT - count);
    System.arraycopy(tail, length - kept, tail, 0, kept);
    System.arraycopy(chunk, 0, tail, kept, count);
    length = kept + count;
    if (listener != null) {
      copy(chunk, count);
    }
  }

  private void copy(byte[] bytes, int count) {
    int start = 0;
    while (start < count) {
      int limit = Math.min(count, start + KEPT - line.size());
      int end = start + 1;
      while (end < limit && bytes[end - 1] != '\n') {
        end++;
      }
      line.write(bytes, start, end - start);
      if (bytes[end - 1] == '\n' || line.size() == KEPT) {
        endLine();
      }
      start = end;
    }
  }

  private void endLine() {
    if (listener != null && line.size() > 0) {
      listener.accept(line.toString(UTF_8).stripTrailing());
    }
    line.reset();
  }
}
