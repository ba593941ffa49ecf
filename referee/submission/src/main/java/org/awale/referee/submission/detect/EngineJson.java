package org.awale.referee.submission.detect;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.Windows;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;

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
    return read(file, json -> new EngineJson(recipe(json), handIn(json)));
  }

  /** Tells whether a file names a protocol, and leaves the engine to be found as if without it. */
  static boolean namesOnlyProtocol(String path, FileTree tree) {
    try {
      return FileKinds.isEngineJson(path)
          && read(
              tree.content(path),
              json ->
                  json.has("protocol")
                      && Stream.of("build", "command", "handIn").noneMatch(json::has));
    } catch (InputException unreadable) {
      // It is then taken for the main file, and refused with the reason.
      return false;
    }
  }

  /** Returns the protocol that a file names, or "". */
  static String protocolIn(Content file) {
    return read(file, EngineJson::protocol);
  }

  private static <T> T read(Content file, Function<JsonObject, T> part) {
    try {
      JsonObject json = object(file);
      for (String key : json.keySet()) {
        if (!KEYS.contains(key)) {
          throw new InputException(
              "unknown key " + Text.quoted(key) + ". " + Spelling.suggestion(key, KEYS));
        }
      }
      return part.apply(json);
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
    return new Recipe(FileKinds.ENGINE_JSON, build, command).speaking(protocol(json));
  }

  private static String protocol(JsonObject json) {
    String name = String.join(" ", words(json, "protocol"));
    return name.isEmpty() ? "" : Protocol.parse(name).label();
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
