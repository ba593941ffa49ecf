package org.awale.referee.arbiter.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The packaged referee, run as a user would run it. */
public final class Awale {
  public static final Path ROOT = Path.of(System.getProperty("awale.root"));
  public static final Path JAR = ROOT.resolve("referee/target/awale-referee.jar");
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  public static final Duration PATIENCE = Duration.ofMinutes(3);

  /** The build makes this archive of loaded classes, which cuts a third from each JVM's start. */
  private static final Path CLASS_DATA = ROOT.resolve("referee/app/target/classes.jsa");

  /** A command that has ended. */
  public record Ended(int status, String out, String err) {
    public Ended succeeded() {
      assertThat(status).as("exit status; stderr: %s", err).isZero();
      return this;
    }

    /** Checks the status, and that the complaint is no stack trace. Returns the complaint. */
    public String failedWith(int expected) {
      assertThat(status).as("exit status; stderr: %s", err).isEqualTo(expected);
      assertThat(err).doesNotContain("\tat ", "Exception");
      return err;
    }
  }

  /** A command that is running. Closing it kills it. */
  public record Running(Process process, Path outFile, Path errFile) implements AutoCloseable {
    public String out() {
      return read(outFile);
    }

    public String err() {
      return read(errFile);
    }

    public void signal(String name) {
      start(outFile.getParent(), List.of("sh", "-c", "kill -s " + name + " " + process.pid()))
          .end()
          .succeeded();
    }

    public Ended end() {
      try {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
            .as("it ends; stderr: %s", err())
            .isTrue();
        return new Ended(process.exitValue(), out(), err());
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      } finally {
        close();
      }
    }

    @Override
    public void close() {
      process.destroyForcibly().onExit().join();
    }
  }

  private Awale() {}

  public static List<String> command(String... arguments) {
    return Stream.of(
            List.of(JAVA, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx256m"),
            Files.exists(CLASS_DATA)
                ? List.of("-XX:SharedArchiveFile=" + CLASS_DATA, "-Xlog:cds*=off")
                : List.<String>of(),
            List.of("-jar", JAR.toString()),
            List.of(arguments))
        .flatMap(List::stream)
        .toList();
  }

  public static Ended run(Path dir, String... arguments) {
    return start(dir, command(arguments)).end();
  }

  /** Starts any command in a folder, which also takes its output. */
  public static Running start(Path dir, List<String> command) {
    try {
      Path out = Files.createTempFile(dir, ".stdout", "");
      Path err = Files.createTempFile(dir, ".stderr", "");
      return new Running(
          new ProcessBuilder(command)
              .directory(dir.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start(),
          out,
          err);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
