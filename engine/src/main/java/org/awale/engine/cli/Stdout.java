package org.awale.engine.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.awale.engine.io.Destination;
import org.jspecify.annotations.Nullable;

/** Standard output that remembers a failed write, which {@code System.out} keeps to itself. */
final class Stdout extends OutputStream {
  /** Ends a tool whose output is being lost. {@link #toolStatus} says why. */
  static final class LostException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
  private volatile @Nullable IOException failure;

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  /** If a tool's output file is stdout, sends all that the tool prints besides to stderr. */
  static void reserveFor(Path output) throws IOException {
    if (Destination.isStdout(output)) {
      System.setOut(System.err);
    }
  }

  /** Returns the exit status of a tool, which has failed if any of its output was lost. */
  int toolStatus(int status) {
    IOException lost = failure;
    if (lost == null) {
      return status;
    }
    // A reader that has had enough, such as `head`, needs no explanation.
    if (!isPipe()) {
      System.err.println(
          "awale engine: cannot write to stdout: "
              + lost.getMessage()
              + ". The output is incomplete");
    }
    return Math.max(1, status);
  }

  /** The same for a session, which a client may end by going away. */
  int sessionStatus() {
    return failure == null || isPipe() ? 0 : toolStatus(0);
  }

  /** A pipe has no position. The failure's own words would depend on the locale. */
  private boolean isPipe() {
    try {
      out.getChannel().position();
      return false;
    } catch (IOException e) {
      return true;
    }
  }
}
