package org.awale.referee.arbiter.process;

import java.io.IOException;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;

/** Passes every call to another link. A subclass overrides those that it changes. */
public abstract class ForwardingLink implements Link {
  private final Link link;

  protected ForwardingLink(Link link) {
    this.link = link;
  }

  @Override
  public ExitReport close(Duration grace) {
    return link.close(grace);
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
  public boolean endInput() {
    return link.endInput();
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
