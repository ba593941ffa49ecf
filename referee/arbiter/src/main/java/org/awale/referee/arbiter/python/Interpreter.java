package org.awale.referee.arbiter.python;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.text.Text;

/**
 * A Python that can be asked what it has. It is started as an engine would be, since a sandbox sees
 * other packages than its user does.
 *
 * @param command the word that starts it
 * @param runner gives the way to run a command line
 */
public record Interpreter(String command, Function<List<String>, Connector> runner) {
  public static final String USUAL = "python3";

  private static final Pattern PROGRAM =
      Pattern.compile("(.*[/\\\\])?(py|(python|pypy)[0-9.]*)(\\.exe)?");
  private static final String READ_SCRIPT =
      "import sys; sys.path = list(filter(None, sys.path)); exec(eval(input()))";
  private static final Pattern ANSWER = Pattern.compile("(?m)^answer (\\{.*})\\r?\\n");
  private static final Duration LIMIT = Duration.ofSeconds(60);
  private static final int MOST_BYTES = 1 << 20;

  /**
   * What a Python says of itself.
   *
   * @param userFolders the base and the packages of {@code pip install --user}, or nothing
   */
  public record Answer(
      String path,
      String version,
      List<String> userFolders,
      boolean lacksModule,
      List<Unmet> unmet) {
    @Override
    public String toString() {
      return "Python " + version + " at " + path;
    }
  }

  /** A line of a requirements.txt, and what there is in its place, such as "numpy 1.24.2". */
  public record Unmet(String line, String found) {
    /** Returns the name that most packages are imported by. */
    String library() {
      return line.replaceFirst("[^\\w-].*", "").replace('-', '_').toLowerCase(Locale.ROOT);
    }
  }

  /** Tells whether the first word of a command starts Python. */
  public static boolean isProgram(String word) {
    return PROGRAM.matcher(word).matches();
  }

  /** Asks who it is, or throws with the reason why it does not run. */
  public Answer ask() throws IOException {
    return ask("", "", 0);
  }

  /** Also asks for a module and for the lines of a requirements.txt. Either may be "". */
  Answer ask(String module, String requirements, int slot) throws IOException {
    Gson gson = new Gson();
    // A string of JSON is one of Python too, and in ASCII no locale can misread it.
    String call = "answer(" + gson.toJson(module) + ", " + gson.toJson(requirements) + ")";
    byte[] script = (gson.toJson(script() + call) + "\n").getBytes(US_ASCII);
    Link link;
    try {
      link = runner.apply(List.of(command, "-c", READ_SCRIPT)).open(slot, LIMIT);
    } catch (EngineFailure failure) {
      throw new IOException(failure.getMessage(), failure);
    }
    Matcher answer = ANSWER.matcher(exchange(link, script));
    ExitReport left = link.close(Duration.ofSeconds(1));
    try {
      if (answer.find()) {
        return gson.fromJson(answer.group(1), Answer.class);
      }
    } catch (JsonParseException e) {
      throw new IOException("its answer cannot be read", e);
    }
    String said = left.stderr().strip().lines().reduce("no answer", (earlier, last) -> last);
    throw new IOException(Text.printable(Text.shortened(said, 200)));
  }

  private static String exchange(Link link, byte[] script) {
    CompletableFuture<Void> done = new CompletableFuture<>();
    var unused =
        done.orTimeout(LIMIT.toSeconds(), TimeUnit.SECONDS)
            .exceptionally(
                late -> {
                  link.abort();
                  return null;
                });
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    try {
      link.write(script);
      for (int count = 0; count >= 0 && output.size() < MOST_BYTES; ) {
        output.write(buffer, 0, count);
        count = link.read(buffer, 0, buffer.length);
      }
    } catch (IOException gone) {
      // Its stderr says why.
    }
    done.complete(null);
    return output.toString(US_ASCII);
  }

  private static String script() throws IOException {
    try (InputStream in = Interpreter.class.getResourceAsStream("inquiry.py")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), US_ASCII);
    }
  }
}
