package org.awale.referee.tournament.settings.file;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.FileNames;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.settings.KeyValues;

/**
 * A value of a JSON file that knows its place, so that any complaint about it can name that.
 *
 * @param place such as {@code engines[2].command}; empty for the whole file
 * @param isFlag whether a command line gave it, where a number has no other form than a text
 */
public record JsonValue(JsonElement element, String place, boolean isFlag) {
  private static final int LONGEST_NUMBER = 40;

  public JsonValue(JsonElement element, String place) {
    this(element, place, false);
  }

  public static JsonValue ofFlag(String flag, Object value) {
    return new JsonValue(new JsonPrimitive(value.toString()), flag, true);
  }

  /** Refuses anything but an object whose keys are among these. */
  public JsonValue withKeys(Collection<String> keys) {
    for (String key : members().keySet()) {
      if (!keys.contains(key)) {
        throw refusal("unknown key " + Text.quoted(key) + ". " + Spelling.suggestion(key, keys));
      }
    }
    return this;
  }

  /** Returns the value of a key of this object; null counts as no value. */
  public Optional<JsonValue> get(String key) {
    return Optional.ofNullable(object().get(key))
        .filter(value -> !value.isJsonNull())
        .map(value -> member(key, value));
  }

  public JsonValue require(String key) {
    return get(key).orElseThrow(() -> refusal("the key \"" + key + "\" is missing."));
  }

  public Map<String, JsonValue> members() {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    object().asMap().forEach((key, value) -> members.put(key, member(key, value)));
    return members;
  }

  public List<JsonValue> items() {
    if (!element.isJsonArray()) {
      throw wrongType("a list in [ ]");
    }
    JsonArray array = element.getAsJsonArray();
    return IntStream.range(0, array.size())
        .mapToObj(i -> new JsonValue(array.get(i), place + "[" + i + "]"))
        .toList();
  }

  public String text() {
    if (!(element instanceof JsonPrimitive value && value.isString())) {
      throw wrongType("a text in double quotes");
    }
    return value.getAsString();
  }

  /** Reads the text with a parser, whose complaint gets this value's place. */
  public <T> T text(Function<String, T> parser) {
    String text = text();
    return placed(() -> parser.apply(text));
  }

  /** Returns a text, a number or a flag as it was written. */
  public String scalar() {
    if (!element.isJsonPrimitive()) {
      throw wrongType("a text, a number, true or false");
    }
    return element.getAsString();
  }

  public boolean flag() {
    if (!(element instanceof JsonPrimitive value && value.isBoolean())) {
      throw wrongType("true or false, without quotes");
    }
    return value.getAsBoolean();
  }

  public double number() {
    return decimal().doubleValue();
  }

  public int wholeNumber(int lowest, int highest) {
    return isFlag
        ? KeyValues.wholeNumber(place, text(), lowest, highest)
        : (int) wholeNumber((long) lowest, highest);
  }

  /** Returns the number under a key of this object, or else the usual one. */
  public int wholeNumber(String key, int lowest, int highest, int usual) {
    return get(key).map(value -> value.wholeNumber(lowest, highest)).orElse(usual);
  }

  public long wholeNumber(long lowest, long highest) {
    BigDecimal value = decimal().stripTrailingZeros();
    if (value.scale() > 0
        || value.compareTo(BigDecimal.valueOf(lowest)) < 0
        || value.compareTo(BigDecimal.valueOf(highest)) > 0) {
      throw wrongType(
          String.format(Locale.ROOT, "a whole number from %,d to %,d", lowest, highest));
    }
    return value.longValue();
  }

  /** Returns a path, which if relative starts from a folder. */
  public Path path(Path base) {
    try {
      return base.resolve(text()).normalize();
    } catch (InvalidPathException e) {
      throw refusal(Text.quoted(text()) + " is not a path: " + FileNames.reason(e) + ".");
    }
  }

  /** Returns a command's words, from a list of them or from one text that a shell would split. */
  public List<String> command() {
    return element.isJsonArray()
        ? items().stream().map(JsonValue::scalar).toList()
        : text(ShellWords::split);
  }

  /** Does something whose complaint gets this value's place. */
  public <T> T placed(Supplier<T> work) {
    try {
      return work.get();
    } catch (InputException e) {
      throw refusal(String.valueOf(e.getMessage()));
    }
  }

  public InputException refusal(String cause) {
    return new InputException(place.isEmpty() || isFlag ? cause : place + ": " + cause);
  }

  private BigDecimal decimal() {
    if (!(element instanceof JsonPrimitive value && value.isNumber())
        || value.getAsString().length() > LONGEST_NUMBER) {
      throw wrongType("a number without quotes");
    }
    try {
      return value.getAsBigDecimal();
    } catch (NumberFormatException e) {
      throw wrongType("a number of a usual size");
    }
  }

  private JsonObject object() {
    if (!element.isJsonObject()) {
      throw wrongType("an object in { }");
    }
    return element.getAsJsonObject();
  }

  private JsonValue member(String key, JsonElement value) {
    String name = Text.shortened(Text.printable(key), 40);
    return new JsonValue(value, place.isEmpty() ? name : place + "." + name);
  }

  private InputException wrongType(String expected) {
    return refusal(
        "expected "
            + expected
            + ", but found "
            + Text.shortened(Text.printable(element.toString()), 60)
            + ".");
  }
}
