package org.awale.referee.arbiter.player;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.jspecify.annotations.Nullable;

/** Cuts an engine's output into stripped lines, within the protocol's limits and in flat memory. */
final class LineReader {
  static final int LONGEST_LINE = 64 << 10;
  static final int MOST_CHATTER = 4 << 20;
  static final int MOST_OUTPUT = 64 << 20;

  private final Link link;
  // Room for the longest line and its CRLF.
  private final byte[] buffer = new byte[LONGEST_LINE + 2];
  private int start;
  private int scanned;
  private int end;
  private long output;
  private long chatter;

  LineReader(Link link) {
    this.link = link;
  }

  /** Waits for a line, and returns null when the engine is gone. */
  @Nullable String next() throws IOException, EngineFailure {
    String line = buffered();
    while (line == null && fill()) {
      line = buffered();
    }
    return line;
  }

  /** Returns a line that has come already, or null. */
  @Nullable String poll() throws IOException, EngineFailure {
    String line = buffered();
    while (line == null && link.hasInput() && fill()) {
      line = buffered();
    }
    return line;
  }

  /** Returns what has come of a line whose end has not. */
  String unfinished() {
    return start == end ? "" : decode(start, end);
  }

  /** Starts the count towards the flood limits again. */
  void replied() {
    output = 0;
    chatter = 0;
  }

  private @Nullable String buffered() throws EngineFailure {
    while (scanned < end) {
      if (buffer[scanned++] == '\n') {
        String line = decode(start, scanned - 1);
        count(line, scanned - start);
        start = scanned;
        return line;
      }
    }
    return null;
  }

  private boolean fill() throws IOException, EngineFailure {
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, end - start);
      end -= start;
      scanned -= start;
      start = 0;
    }
    if (end == buffer.length) {
      throw new EngineFailure(Cause.of(CauseKind.LONG_LINE));
    }
    int count = link.read(buffer, end, buffer.length - end);
    end += Math.max(0, count);
    return count >= 0;
  }

  private void count(String line, int bytes) throws EngineFailure {
    output += bytes;
    chatter += Words.startsWith(line, "info") ? 0 : bytes;
    if (output > MOST_OUTPUT || chatter > MOST_CHATTER) {
      throw new EngineFailure(
          Cause.of(output > MOST_OUTPUT ? CauseKind.FLOOD : CauseKind.FLOOD_OUTSIDE_PROTOCOL));
    }
  }

  /** Some runtimes start their output with a byte order mark. */
  private String decode(int from, int to) {
    return new String(buffer, from, to - from, UTF_8).replace('\uFEFF', ' ').strip();
  }
}
