package org.awale.referee.arbiter.bridge;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;
import org.jspecify.annotations.Nullable;

/**
 * The standard streams as a link. The program that started the bridge uses them as it would an
 * engine's.
 */
public final class Console implements Link {
  private static final String QUIT = "quit";

  private final InputStream in;
  private final OutputStream out;
  private String inputTail = "";
  private volatile boolean done;
  private volatile boolean quit;
  private volatile @Nullable IOException writeFailure;

  public Console(InputStream in, OutputStream out) {
    this.in = in;
    this.out = out;
  }

  /** Tells whether the program has said {@code quit} or closed its end. */
  boolean isDone() {
    return done;
  }

  boolean hasQuit() {
    return quit;
  }

  /** Returns why output was lost, unless the program had finished and stopped reading. */
  public Optional<IOException> lostOutput() {
    return Optional.ofNullable(writeFailure)
        .filter(failure -> !(done && "Broken pipe".equals(failure.getMessage())));
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    try {
      out.write(bytes);
      out.flush();
    } catch (IOException e) {
      writeFailure = e;
      throw e;
    }
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = in.read(buffer, offset, length);
    String text = inputTail + new String(buffer, offset, Math.max(0, count), US_ASCII);
    inputTail = text.substring(Math.max(0, text.length() - QUIT.length()));
    if (text.contains(QUIT)) {
      quit = true;
    }
    if (count < 0 || quit) {
      done = true;
    }
    return count;
  }

  @Override
  public boolean hasInput() throws IOException {
    return in.available() > 0;
  }

  @Override
  public void abort() {
    // Nothing can wake a read of the standard input; its thread ends with the program.
  }

  @Override
  public ExitReport close(Duration grace) {
    return ExitReport.NONE;
  }
}
