package org.awale.referee.arbiter.player;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;

/** Collects the lines for an engine, so that they reach it in one write. */
final class LineWriter {
  private final Link link;
  private byte[] buffer = new byte[256];
  private int length;

  LineWriter(Link link) {
    this.link = link;
  }

  void add(String line) {
    add(line.getBytes(UTF_8));
  }

  private void add(byte[] line) {
    int end = length + line.length;
    if (end >= buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * end);
    }
    System.arraycopy(line, 0, buffer, length, line.length);
    buffer[end] = '\n';
    length = end + 1;
  }

  /** Adds a line that is known to be ASCII, which Java can copy without looking at each byte. */
  void addAscii(String line) {
    add(line.getBytes(ISO_8859_1));
  }

  /** Writes the lines, and forgets them even if that fails. */
  void flush() throws IOException {
    byte[] lines = Arrays.copyOf(buffer, length);
    length = 0;
    link.write(lines);
  }
}
