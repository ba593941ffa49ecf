package org.awale.referee.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.sun.jna.LastErrorException;
import com.sun.jna.Library;
import com.sun.jna.Native;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import org.awale.referee.app.cli.Main;
import org.awale.referee.arbiter.testing.Awale;

/**
 * Runs a command of the referee in the tests' own JVM, in a tenth of the time that a new JVM takes.
 * Its engines, files and sockets are real. A test of the referee's own process, such as its heap,
 * its signals or what it leaves when it exits, uses {@link Awale} instead.
 */
public final class InProcess {
  private static final String CLASS_PATH = "java.class.path";
  private static final CLibrary C = Native.load("c", CLibrary.class);

  /** Java has no call that changes the working directory. */
  public interface CLibrary extends Library {
    void chdir(String path) throws LastErrorException;
  }

  private InProcess() {}

  /** Skips the test if the command needs a sandbox that this machine cannot make. */
  public static synchronized Awale.Ended run(Path dir, String... arguments) {
    assertThat(arguments)
        .as("a file named - is the process's own stdout, so the command needs Awale.run")
        .noneMatch(word -> word.equals("-") || word.endsWith("=-"));
    PrintStream ownOut = System.out;
    PrintStream ownErr = System.err;
    Path ownDir = Path.of("").toAbsolutePath();
    // The referee starts the built-in engines from its class path.
    String ownClassPath = System.setProperty(CLASS_PATH, Awale.JAR.toString());
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try {
      System.setOut(new PrintStream(out, true, UTF_8));
      System.setErr(new PrintStream(err, true, UTF_8));
      changeDirectory(dir);
      int status = Main.commandLine(arguments).execute(arguments);
      String complaints = err.toString(UTF_8);
      assumeFalse(complaints.contains("awale: this machine cannot confine"), complaints);
      return new Awale.Ended(status, out.toString(UTF_8), complaints);
    } finally {
      System.setOut(ownOut);
      System.setErr(ownErr);
      System.setProperty(CLASS_PATH, ownClassPath);
      changeDirectory(ownDir);
    }
  }

  /** The file system remembers the folder in which the JVM started, so it has to be told too. */
  private static void changeDirectory(Path dir) {
    try {
      String real = dir.toRealPath().toString();
      C.chdir(real);
      FileSystem files = FileSystems.getDefault();
      Field remembered =
          Class.forName("sun.nio.fs.UnixFileSystem").getDeclaredField("defaultDirectory");
      remembered.setAccessible(true);
      remembered.set(files, real.getBytes(UTF_8));
    } catch (IOException | ReflectiveOperationException e) {
      throw new LinkageError("cannot change to " + dir, e);
    }
  }
}
