package org.awale.referee.arbiter.process;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.player.PausableJob;

/** A link to a local process, over its standard streams. */
public final class ProcessLink implements Link {
  private static final int SHORT_LINE = 24;

  /**
   * The errors by which a system refuses this very program: ENOENT, E2BIG, ENOEXEC and EACCES, and
   * on Windows a file that is missing, denied, no program, for another processor, or in need of an
   * administrator.
   */
  private static final Pattern UNFIT_PROGRAM =
      Pattern.compile(
          "CreateProcess error=(2|5|193|216|740),|(?<!CreateProcess )error(=|: )(2|7|8|13)\\b");

  private final Reaper.Tree tree;
  private final Process process;
  private final InputStream stdout;
  private final OutputStream stdin;
  private final OutputTail stderr;
  private volatile boolean killedAlive;
  private boolean inBulk;

  public ProcessLink(Reaper.Tree tree) {
    this.tree = tree;
    this.process = tree.root();
    this.stdout = process.getInputStream();
    this.stdin = process.getOutputStream();
    this.stderr = new OutputTail(process.getErrorStream());
    PausableJob.adopt(new StoppableTree(process));
  }

  /** Starts a command in a folder, from which a relative path to its program starts too. */
  public static ProcessLink start(List<String> command, Path dir, Reaper reaper)
      throws EngineFailure {
    return start(command, dir, Environment.NONE, reaper);
  }

  public static ProcessLink start(
      List<String> command, Path dir, Environment environment, Reaper reaper) throws EngineFailure {
    String program = environment.program(command.get(0)).map(Path::toString).orElse(command.get(0));
    List<String> resolved = new ArrayList<>(command);
    resolved.set(0, Programs.resolve(program, dir).toString());
    return start(environment.process(resolved).directory(dir.toFile()), reaper);
  }

  public static ProcessLink start(ProcessBuilder builder, Reaper reaper) throws EngineFailure {
    return new ProcessLink(startTree(builder, reaper));
  }

  /**
   * Starts an entry's program, and blames the entry only if the system refuses that very program.
   */
  public static Reaper.Tree startTree(ProcessBuilder builder, Reaper reaper) throws EngineFailure {
    try {
      return reaper.start(builder);
    } catch (IOException e) {
      if (!UNFIT_PROGRAM.matcher(String.valueOf(e.getMessage())).find()) {
        throw MachineFailure.cannotStart(e);
      }
      throw new EngineFailure(
          Cause.of(CauseKind.UNFIT_PROGRAM).with(Argument.DETAIL, String.valueOf(e.getMessage())));
    }
  }

  @Override
  public void write(byte[] bytes) throws IOException {
    PausableJob.nextStep();
    stdin.write(bytes);
    stdin.flush();
  }

  /**
   * The JDK buffers the pipe, and ends each bulk read by asking whether more has come. Those two
   * system calls are a tenth of a move's cost, so a short line is taken byte by byte.
   */
  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (inBulk) {
      inBulk = false;
      return stdout.read(buffer, offset, length);
    }
    int count = 0;
    for (int next = 0; next != '\n' && count < Math.min(length, SHORT_LINE); count++) {
      next = stdout.read();
      if (next < 0) {
        return count == 0 ? -1 : count;
      }
      buffer[offset + count] = (byte) next;
    }
    inBulk = count == SHORT_LINE;
    return count;
  }

  @Override
  public boolean hasInput() throws IOException {
    inBulk = stdout.available() > 0;
    return inBulk;
  }

  @Override
  public void copyStderrTo(Consumer<String> listener) {
    stderr.copyTo(listener);
  }

  @Override
  public boolean endInput() {
    closeQuietly(stdin);
    return true;
  }

  @Override
  public void abort() {
    if (process.isAlive()) {
      killedAlive = true;
    }
    tree.kill();
  }

  @Override
  public ExitReport close(Duration grace) {
    PausableJob.unpaused(
        () -> {
          closeQuietly(stdin);
          awaitExit(grace);
        });
    abort();
    Integer status = killedAlive ? null : process.exitValue();
    awaitExit(Duration.ofSeconds(1));
    closeQuietly(stdout);
    return new ExitReport(status, stderr.finish(), false);
  }

  private void awaitExit(Duration limit) {
    try {
      process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void closeQuietly(Closeable stream) {
    try {
      stream.close();
    } catch (IOException e) {
      // Bytes for a process that is gone have nowhere to go; the descriptor is closed all the same.
    }
  }
}
