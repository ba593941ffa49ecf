package org.awale.referee.submission.build;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;

/**
 * Appends the command that was run to the stderr of an engine that gets no further than the
 * handshake. The referee chose which file to run, and the wrong one often exits with no output.
 */
record CommandNoteConnector(Connector connector, String note) implements Connector {
  @Override
  public Link open(int slot, Duration limit) throws EngineFailure {
    return new CommandNoteLink(connector.open(slot, limit), note);
  }

  @Override
  public int capacity() {
    return connector.capacity();
  }

  private static final class CommandNoteLink implements Link {
    private final Link link;
    private final String note;
    private long writes;

    CommandNoteLink(Link link, String note) {
      this.link = link;
      this.note = note;
    }

    @Override
    public void write(byte[] bytes) throws IOException {
      writes++;
      link.write(bytes);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      return link.read(buffer, offset, length);
    }

    @Override
    public boolean hasInput() throws IOException {
      return link.hasInput();
    }

    @Override
    public void copyStderrTo(Consumer<String> listener) {
      link.copyStderrTo(listener);
    }

    @Override
    public void abort() {
      link.abort();
    }

    @Override
    public ExitReport close(Duration grace) {
      ExitReport left = link.close(grace);
      if (writes > 1) {
        return left;
      }
      return new ExitReport(
          left.exitStatus(), left.output().strip(), left.notes() + note + "\n", left.outOfMemory());
    }

    @Override
    public void resume() {
      link.resume();
    }

    @Override
    public void pause() {
      link.pause();
    }

    @Override
    public boolean moveTo(int slot) {
      return link.moveTo(slot);
    }

    @Override
    public OptionalLong suspendedMemory() {
      return link.suspendedMemory();
    }
  }
}
