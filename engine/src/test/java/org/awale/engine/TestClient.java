package org.awale.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A test's end of a conversation with an engine. It fails on silence and on an empty line. */
public final class TestClient {
  public static final String END = "<end of output>";

  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final BlockingQueue<String> heard;
  private final Consumer<String> engine;

  public TestClient(BlockingQueue<String> heard, Consumer<String> engine) {
    this.heard = heard;
    this.engine = engine;
  }

  public static TestClient over(InputStream in, OutputStream out) {
    BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    Thread reader = new Thread(() -> listen(in, heard));
    reader.setDaemon(true);
    reader.start();
    return new TestClient(heard, line -> write(out, line));
  }

  public TestClient send(String... lines) {
    List.of(lines).forEach(engine);
    return this;
  }

  public String next() {
    try {
      String line = heard.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
      assertThat(line).as("the engine's next line").isNotBlank();
      return line;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** The lines up to and including the first that starts so. */
  public List<String> through(String start) {
    List<String> lines = new ArrayList<>();
    do {
      assertThat(lines).as("the lines before %s", start).doesNotContain(END);
      lines.add(next());
    } while (!lines.get(lines.size() - 1).startsWith(start));
    return lines;
  }

  /** The next line that starts so. */
  public String await(String start) {
    List<String> lines = through(start);
    return lines.get(lines.size() - 1);
  }

  private static void listen(InputStream in, BlockingQueue<String> heard) {
    try {
      new BufferedReader(new InputStreamReader(in, UTF_8)).lines().forEach(heard::add);
      heard.add(END);
    } catch (UncheckedIOException reset) {
      heard.add(END);
    }
  }

  private static void write(OutputStream out, String line) {
    try {
      out.write((line + "\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
