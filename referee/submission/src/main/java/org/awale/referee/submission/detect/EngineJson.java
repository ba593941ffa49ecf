package org.awale.referee.submission.detect;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.Windows;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;

/**
 * The file in which a submission in any language, or a harness, says how it is built and started.
 *
 * @param handIn what a harness asks each student for
 */
record EngineJson(Recipe recipe, List<WantedFile> handIn) {

  private static final int MAX_BYTES = 64 << 10;
  private static final List<String> KEYS =
      List.of("build", "command", "protocol", "handIn", "name", "author");
  private static final Pattern PLACE = Pattern.compile(" at line \\d+ column \\d+");
  private static final String EXAMPLE = "{\"build\": \"make\", \"command\": \"./engine\"}";

  static EngineJson parse(Content file) {
    try {
      JsonObject json = object(file);
      return new EngineJson(recipe(json), handIn(json));
    } catch (InputException e) {
      throw e.at(FileKinds.ENGINE_JSON);
    }
  }

  private static JsonObject object(Content file) {
    if (file.size() > MAX_BYTES) {
      throw new InputException("it is larger than the limit of 64 KiB.");
    }
    if (file.contains("\0")) {
      throw new InputException("it is not UTF-8 text. Save it as UTF-8.");
    }
    try {
      JsonElement root = JsonParser.parseString(file.text());
      if (!root.isJsonObject()) {
        throw new InputException("it must be an object, such as " + EXAMPLE + ".");
      }
      return root.getAsJsonObject();
    } catch (JsonParseException e) {
      Matcher place = PLACE.matcher(String.valueOf(e.getMessage()));
      throw new InputException(
          "it is not JSON" + (place.find() ? place.group() : "") + ". Write it as " + EXAMPLE + ".",
          e);
    }
  }

  private static Recipe recipe(JsonObject json) {
    for (String key : json.keySet()) {
      if (!KEYS.contains(key)) {
        throw new InputException(
            "unknown key " + Text.quoted(key) + ". " + Spelling.suggestion(key, KEYS));
      }
    }
    List<String> command = words(json, "command");
    if (command.isEmpty()) {
      throw new InputException("it needs a \"command\", as in " + EXAMPLE + ".");
    }
    // A build often has several steps or a wildcard, so a shell runs one that is a string.
    boolean isScript = json.has("build") && isString(json.get("build"));
    List<String> build = isScript ? inShell(json.get("build").getAsString()) : words(json, "build");
    if (String.join("", command).concat(String.join("", build)).indexOf(0) >= 0) {
      throw new InputException("a command cannot hold the character \\u0000.");
    }
    String protocol = String.join(" ", words(json, "protocol"));
    return new Recipe(
        FileKinds.ENGINE_JSON,
        build,
        command,
        "",
        protocol.isEmpty() ? "" : Protocol.parse(protocol).label());
  }

  private static List<WantedFile> handIn(JsonObject json) {
    boolean isOne = json.has("handIn") && isString(json.get("handIn"));
    List<String> paths = isOne ? List.of(json.get("handIn").getAsString()) : words(json, "handIn");
    return paths.stream().map(WantedFile::parse).toList();
  }

  private static List<String> inShell(String script) {
    return Windows.isHost()
        ? List.of("cmd", "/d", "/s", "/c", script)
        : List.of("sh", "-c", script);
  }

  private static List<String> words(JsonObject json, String key) {
    JsonElement value = json.get(key);
    if (value == null || value.isJsonNull()) {
      return List.of();
    }
    if (isString(value)) {
      return ShellWords.split(value.getAsString());
    }
    if (!value.isJsonArray()
        || !value.getAsJsonArray().asList().stream().allMatch(EngineJson::isString)) {
      throw new InputException(Text.quoted(key) + " must be a string or a list of strings.");
    }
    return value.getAsJsonArray().asList().stream().map(JsonElement::getAsString).toList();
  }

  private static boolean isString(JsonElement value) {
    return value.isJsonPrimitive() && value.getAsJsonPrimitive().isString();
  }
}
