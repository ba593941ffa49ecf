package org.awale.referee.submission.archive;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntConsumer;

/** Tells a meter of every byte that is read or skipped. The meter stops the reading by throwing. */
final class MeteredStream extends InputStream {
  private final InputStream in;
  private final IntConsumer meter;

  MeteredStream(InputStream in, IntConsumer meter) {
    this.in = in;
    this.meter = meter;
  }

  @Override
  public int read() throws IOException {
    int next = in.read();
    meter.accept(next < 0 ? 0 : 1);
    return next;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = in.read(buffer, offset, length);
    meter.accept(Math.max(0, count));
    return count;
  }
}
