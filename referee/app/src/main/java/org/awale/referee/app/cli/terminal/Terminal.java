package org.awale.referee.app.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import org.awale.referee.arbiter.process.OpenFiles;

/** What is known of the terminal that this command may be running on. */
public final class Terminal {
  private static final int STDIN = 0;
  private static final int STDOUT = 1;
  private static final int STDERR = 2;

  /**
   * In /proc/PID/stat, the place of the terminal's foreground group among the fields after the
   * name.
   */
  private static final int FOREGROUND_FIELD = 5;

  private Terminal() {}

  static boolean showsStderr() {
    return isTerminal(STDERR);
  }

  /**
   * Tells whether a person typed this command and waits at it. A script may share their terminal,
   * but then it is the script that leads the terminal's foreground process group.
   */
  public static boolean wasTypedHere() {
    if (!isTerminal(STDIN) || !isTerminal(STDOUT)) {
      return false;
    }
    long foreground = foregroundGroup();
    return foreground <= 0 || foreground == ProcessHandle.current().pid();
  }

  /** Waits for Ctrl-C, which then does not end the program, and so leaves it its exit status. */
  public static void awaitCtrlC() throws InterruptedException {
    CountDownLatch pressed = new CountDownLatch(1);
    try {
      // The class is supported, but javac warns of each mention of it and cannot be told not to.
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      Object onSignal =
          Proxy.newProxyInstance(
              Terminal.class.getClassLoader(),
              new Class<?>[] {handler},
              (proxy, method, arguments) -> {
                pressed.countDown();
                return null;
              });
      signal
          .getMethod("handle", signal, handler)
          .invoke(null, signal.getConstructor(String.class).newInstance("INT"), onSignal);
    } catch (ReflectiveOperationException e) {
      // Ctrl-C then ends the program in the usual way.
    }
    pressed.await();
  }

  /**
   * Java can only tell of stdin and stdout together, so on Linux the stream itself is looked up.
   */
  @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
  private static boolean isTerminal(int stream) {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/" + stream))
          .toString()
          .matches("/dev/(pts/|tty).*");
    } catch (IOException e) {
      return System.console() != null;
    }
  }

  /** Returns 0 or less where it is unknown, as on Windows. */
  private static long foregroundGroup() {
    Path stat = Path.of("/proc/self/stat");
    try {
      if (Files.exists(stat)) {
        String text = Files.readString(stat);
        return Long.parseLong(
            text.substring(text.lastIndexOf(')') + 2).split(" ", -1)[FOREGROUND_FIELD]);
      }
      Process ps =
          OpenFiles.start(
              new ProcessBuilder(
                  "ps", "-o", "tpgid=", "-p", String.valueOf(ProcessHandle.current().pid())));
      return Long.parseLong(new String(ps.getInputStream().readAllBytes(), UTF_8).strip());
    } catch (IOException | NumberFormatException e) {
      return 0;
    }
  }
}
