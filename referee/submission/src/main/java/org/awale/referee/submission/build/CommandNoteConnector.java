package org.awale.referee.submission.build;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.process.ReportingLink;

/**
 * Appends the command that was run to the stderr of an engine that gets no further than the
 * handshake. The referee chose which file to run, and the wrong one often exits with no output.
 */
record CommandNoteConnector(Connector connector, String note) implements Connector {
  @Override
  public Link open(int slot, Duration limit) throws EngineFailure {
    AtomicLong writes = new AtomicLong();
    UnaryOperator<ExitReport> noting =
        left ->
            writes.get() > 1
                ? left
                : left.withText(left.output().strip(), left.notes() + note + "\n");
    return new ReportingLink(connector.open(slot, limit), noting) {
      @Override
      public void write(byte[] bytes) throws IOException {
        writes.incrementAndGet();
        super.write(bytes);
      }
    };
  }

  @Override
  public int capacity() {
    return connector.capacity();
  }
}
