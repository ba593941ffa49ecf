package org.awale.referee.app.handout;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.submission.testing.Deliveries;

/**
 * A harness with a player in it, built by its own engine.json, to be sent lines with no referee.
 */
record HarnessFolder(Path dir, String command) {

  static HarnessFolder build(Path dir, Starter language, Rules rules, String player)
      throws IOException {
    Deliveries.assumeInstalled(
        switch (language) {
          case PYTHON -> "python3";
          case JAVA -> "javac";
          case C -> "cc";
        });
    Map<String, String> files = language.harness(rules);
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.createDirectories(dir.resolve(file.getKey()).getParent());
      Files.writeString(dir.resolve(file.getKey()), file.getValue());
    }
    Files.writeString(dir.resolve(language.playerFile()), player);
    JsonObject recipe = JsonParser.parseString(files.get("engine.json")).getAsJsonObject();
    if (recipe.has("build")) {
      Awale.start(dir, List.of("sh", "-c", line(recipe.get("build")))).end().succeeded();
    }
    return new HarnessFolder(dir, line(recipe.get("command")));
  }

  Awale.Ended send(String lines) throws IOException {
    Path input = Files.writeString(Files.createTempFile(dir, "input", ""), lines);
    return Awale.start(dir, List.of("sh", "-c", "exec " + command + " <" + input.getFileName()))
        .end();
  }

  private static String line(JsonElement words) {
    return words.isJsonArray()
        ? words.getAsJsonArray().asList().stream()
            .map(JsonElement::getAsString)
            .collect(Collectors.joining(" "))
        : words.getAsString();
  }
}
