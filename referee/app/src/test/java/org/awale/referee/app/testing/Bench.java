package org.awale.referee.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.testing.Awale;

/** An author's folder, with {@link TunableEngine} in it. */
public record Bench(Path dir) {
  public Bench {
    TunableEngine.buildIn(dir);
  }

  /** Runs a command line in this JVM, as a shell would split it. */
  public Awale.Ended run(String line) {
    return InProcess.run(dir, ShellWords.split(line).toArray(String[]::new));
  }

  public Awale.Running start(String line) {
    return Awale.start(dir, Awale.command(ShellWords.split(line).toArray(String[]::new)));
  }

  public void write(String name, String text) {
    try {
      Files.writeString(dir.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String read(String name) {
    return Awale.read(dir.resolve(name));
  }

  public JsonObject results(String folder) {
    return JsonParser.parseString(read(folder + "/results.json")).getAsJsonObject();
  }

  /** Returns one key of each item of a list in {@code results.json}. */
  public List<String> column(String folder, String list, String key) {
    return results(folder).getAsJsonArray(list).asList().stream()
        .map(item -> item.getAsJsonObject().get(key).getAsString())
        .toList();
  }

  /** Returns the one folder that a match has made by default. */
  public String onlyResults() {
    String[] names = dir.resolve("results").toFile().list();
    assertThat(names).hasSize(1);
    return "results/" + names[0];
  }
}
