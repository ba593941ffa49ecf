package org.awale.referee.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.testing.Awale;

/** What the tests of engines behind a socket share. */
public final class Remote {
  private static final Pattern LISTENING = Pattern.compile("listening on \\S+:([0-9]+)\n");

  private Remote() {}

  /** Waits until a command says on which port it listens. */
  public static int portOf(Awale.Running server) {
    await()
        .atMost(Awale.PATIENCE)
        .until(() -> !server.process().isAlive() || LISTENING.matcher(said(server)).find());
    Matcher port = LISTENING.matcher(said(server));
    assertThat(port.find()).as("it listens: %s", said(server)).isTrue();
    return Integer.parseInt(port.group(1));
  }

  /** Starts {@code awale bridge} with some flags, separated by spaces, and an engine's words. */
  public static Awale.Running bridge(Path dir, String flags, List<String> engine) {
    String[] words = ("bridge " + flags + " --").split(" ", -1);
    return Awale.start(dir, Stream.concat(Awale.command(words).stream(), engine.stream()).toList());
  }

  /** Returns an engine that hangs at its first move, and is sound once it has been seen to. */
  public static List<String> hangingOnce(Arena arena) {
    String choice = "if [ -e thinking ]; then exec \"$@\" good; else exec \"$@\" hang; fi";
    return Stream.concat(Stream.of("sh", "-c", choice, "sh"), arena.scripted().stream()).toList();
  }

  /** Starts our engine with some flags, separated by spaces. */
  public static Awale.Running ourEngine(Path dir, String flags) {
    String jar = Awale.ROOT.resolve("engine/target/awale-engine.jar").toString();
    Stream<String> java = Stream.of(Awale.JAVA, "-XX:TieredStopAtLevel=1", "-jar", jar);
    return Awale.start(dir, Stream.concat(java, Stream.of(flags.split(" ", -1))).toList());
  }

  public static void assertNowhereIn(Path folder, String secret) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      assertThat(all.filter(Files::isRegularFile))
          .isNotEmpty()
          .noneMatch(file -> Awale.read(file).contains(secret));
    }
  }

  private static String said(Awale.Running server) {
    return server.out() + server.err();
  }
}
