package org.awale.referee.arbiter.process;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;

/** A link that adds to what another one reports when it closes. */
public class ReportingLink implements Link {
  private final Link link;
  private final UnaryOperator<ExitReport> addition;

  public ReportingLink(Link link, UnaryOperator<ExitReport> addition) {
    this.link = link;
    this.addition = addition;
  }

  @Override
  public ExitReport close(Duration grace) {
    return addition.apply(link.close(grace));
  }

  @Override
  public void write(byte[] bytes) throws IOException {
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
