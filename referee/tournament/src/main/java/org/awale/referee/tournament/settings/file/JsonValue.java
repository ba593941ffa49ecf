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
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.FileNames;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;

/**
 * A value of a JSON file or of a flag that knows its place, so that any complaint about it can name
 * that.
 *
 * @param place such as {@code engines[2].command} or {@code -sprt elo0}; empty for the whole file
 * @param isFlag whether a command line gave it, where every value is a text
 */
public record JsonValue(JsonElement element, String place, boolean isFlag) {
  private static final int LONGEST_NUMBER = 40;
  private static final String NUMBER = "a number without quotes";

  public JsonValue(JsonElement element, String place) {
    this(element, place, false);
  }

  public static JsonValue ofFlag(String flag, Object value) {
    return new JsonValue(new JsonPrimitive(value.toString()), flag, true);
  }

  /** Returns the words {@code key=value} that follow a flag, as an object. */
  public static JsonValue ofTerms(String flag, List<String> words) {
    JsonObject terms = new JsonObject();
    for (String word : words) {
      int sign = word.indexOf('=');
      if (sign < 1) {
        throw new InputException(
            flag + ": " + Text.quoted(word) + " is not of the form KEY=VALUE.");
      }
      String key = word.substring(0, sign);
      if (terms.has(key)) {
        throw new InputException(flag + ": " + Text.quoted(key) + " is given twice.");
      }
      terms.addProperty(key, word.substring(sign + 1));
    }
    return new JsonValue(terms, flag, true);
  }

  /** Refuses anything but an object whose keys are among these. */
  public JsonValue withKeys(Collection<String> keys) {
    for (String key : members().keySet()) {
      if (!keys.contains(key)) {
        throw refusal(
            (isFlag ? place + " does not take " : "unknown key ")
                + Text.quoted(key)
                + ". "
                + Spelling.suggestion(key, keys));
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
    return get(key)
        .orElseThrow(
            () ->
                refusal(
                    isFlag
                        ? place + ": " + key + "=... is missing."
                        : "the key \"" + key + "\" is missing."));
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
    if (isFlag) {
      return Spelling.choose("value for " + place, text(), "true", "false").equals("true");
    }
    if (!(element instanceof JsonPrimitive value && value.isBoolean())) {
      throw wrongType("true or false, without quotes");
    }
    return value.getAsBoolean();
  }

  /** Tells whether a key of this object is given as true. */
  public boolean isOn(String key) {
    return get(key).map(JsonValue::flag).orElse(false);
  }

  public double number() {
    return decimal(isFlag ? "a number such as 0.05" : NUMBER).doubleValue();
  }

  public int wholeNumber(int lowest, int highest) {
    return (int) wholeNumber((long) lowest, highest);
  }

  /** Returns the number under a key of this object, or else the usual one. */
  public int wholeNumber(String key, int lowest, int highest, int usual) {
    return get(key).map(value -> value.wholeNumber(lowest, highest)).orElse(usual);
  }

  public long wholeNumber(long lowest, long highest) {
    Supplier<String> range =
        () ->
            String.format(
                Locale.ROOT, "a %snumber from %,d to %,d", isFlag ? "" : "whole ", lowest, highest);
    BigDecimal value = decimal(isFlag ? range.get() : NUMBER).stripTrailingZeros();
    if (value.scale() > 0
        || value.compareTo(BigDecimal.valueOf(lowest)) < 0
        || value.compareTo(BigDecimal.valueOf(highest)) > 0) {
      throw wrongType(range.get());
    }
    return value.longValue();
  }

  /** Returns a path, which if relative starts from a folder. */
  public Path path(Path base) {
    try {
      String home =
          Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
      return base.resolve(text().startsWith("~/") ? home + text().substring(1) : text())
          .normalize();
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

  private BigDecimal decimal(String expected) {
    if (!(element instanceof JsonPrimitive value && (isFlag || value.isNumber()))
        || value.getAsString().length() > LONGEST_NUMBER) {
      throw wrongType(expected);
    }
    try {
      return value.getAsBigDecimal();
    } catch (NumberFormatException e) {
      throw wrongType(isFlag ? expected : "a number of a usual size");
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
    return new JsonValue(
        value, place.isEmpty() ? name : place + (isFlag ? " " : ".") + name, isFlag);
  }

  private InputException wrongType(String expected) {
    if (isFlag) {
      return refusal(place + " takes " + expected + ", not " + Text.quoted(scalar()) + ".");
    }
    return refusal(
        "expected "
            + expected
            + ", but found "
            + Text.shortened(Text.printable(element.toString()), 60)
            + ".");
  }
}
