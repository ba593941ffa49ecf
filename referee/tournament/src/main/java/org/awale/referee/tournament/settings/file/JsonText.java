package org.awale.referee.tournament.settings.file;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/** Reads strict JSON that a person wrote, and says where and why it is not. */
public final class JsonText {
  private static final int DEEPEST = 16;
  private static final Pattern PLACE = Pattern.compile(" at line (\\d+) column (\\d+)");
  private static final Pattern TRAILING_COMMA = Pattern.compile(",\\s*[]}].?$");
  private static final Pattern BAD_ESCAPE = Pattern.compile("(?i)escape");

  private final com.google.gson.TypeAdapter<JsonElement> scalars =
      new Gson().getAdapter(JsonElement.class);
  private final String text;
  private final JsonReader reader;

  private JsonText(String text) {
    this.text = text;
    this.reader = new JsonReader(new StringReader(text));
    reader.setStrictness(Strictness.STRICT);
  }

  /** Returns the one value of a text. A key may stand only once in an object. */
  public static JsonValue parse(String text) {
    if (text.isBlank()) {
      throw new InputException("the file is empty.");
    }
    JsonText json = new JsonText(text);
    try {
      JsonElement root = json.value(1);
      var unused = json.reader.peek();
      return new JsonValue(root, "");
    } catch (IOException e) {
      throw json.malformed(String.valueOf(e.getMessage()));
    }
  }

  private JsonElement value(int depth) throws IOException {
    if (depth > DEEPEST) {
      throw refusal("it is nested more than " + DEEPEST + " deep.");
    }
    JsonToken token = reader.peek();
    if (token == JsonToken.BEGIN_OBJECT) {
      return object(depth);
    }
    if (token == JsonToken.BEGIN_ARRAY) {
      JsonArray array = new JsonArray();
      reader.beginArray();
      while (reader.hasNext()) {
        array.add(value(depth + 1));
      }
      reader.endArray();
      return array;
    }
    return scalars.read(reader);
  }

  private JsonObject object(int depth) throws IOException {
    JsonObject object = new JsonObject();
    reader.beginObject();
    while (reader.hasNext()) {
      String key = reader.nextName();
      if (object.has(key)) {
        throw refusal("the key " + Text.quoted(key) + " stands twice. Remove one.");
      }
      object.add(key, value(depth + 1));
    }
    reader.endObject();
    return object;
  }

  private InputException refusal(String cause) {
    Matcher place = PLACE.matcher(reader.toString());
    return new InputException(place.find() ? "line " + place.group(1) + ": " + cause : cause);
  }

  private InputException malformed(String complaint) {
    Matcher place = PLACE.matcher(complaint);
    if (!place.find()) {
      return new InputException("this is not valid JSON.");
    }
    int line = Integer.parseInt(place.group(1));
    int column = Integer.parseInt(place.group(2));
    int lineStart = 0;
    for (int passed = 1; passed < line; passed++) {
      lineStart = text.indexOf('\n', lineStart) + 1;
    }
    int offset = Math.min(text.length(), lineStart + column);
    String before = text.substring(Math.max(0, offset - 200), offset);
    String near =
        text.substring(Math.max(lineStart, offset - 40), Math.min(text.length(), offset + 20))
            .lines()
            .findFirst()
            .orElse("")
            .strip();
    return new InputException(
        "line "
            + line
            + ", column "
            + column
            + ": this is not valid JSON, near `"
            + Text.printable(near)
            + "`. "
            + advice(complaint, before.stripTrailing()));
  }

  private static String advice(String complaint, String before) {
    String last = before.substring(Math.max(0, before.length() - 3));
    if (complaint.startsWith("End of input") || complaint.startsWith("Unterminated string")) {
      return "The file ends too early: a closing quote, ] or } is missing.";
    }
    if (BAD_ESCAPE.matcher(complaint).find() && !complaint.startsWith("Unescaped")) {
      return "Write a backslash as \\\\, or use / in paths.";
    }
    if (TRAILING_COMMA.matcher(before).find()) {
      return "Remove the comma after the last item.";
    }
    if (last.matches("(?s).*[/#].*")) {
      return "JSON has no comments: remove it.";
    }
    if (last.matches("(?s).*['\u2018\u2019\u201C\u201D].*")) {
      return "Use straight double quotes.";
    }
    if (last.contains("\u00A0")) {
      return "Replace the no-break space with a plain one.";
    }
    return complaint.startsWith("Unterminated")
        ? "A comma or a closing bracket is missing before this."
        : "Keys and texts need double quotes, and items need a comma between them.";
  }
}
