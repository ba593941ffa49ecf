package org.awale.referee.tournament.output;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.TypeAdapter;
import com.google.gson.annotations.JsonAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.function.UnaryOperator;

/** Writes the records that the routes and a report's data consist of. */
public final class Json {
  /** The version of the routes and of a report's data. Fields may be added without raising it. */
  public static final int FORMAT_VERSION = 1;

  /** It escapes "<", so that no name can end a script element. */
  private static final Gson GSON = builder().create();

  /** Text that is JSON already. A builder writes long arrays of numbers far faster than Gson. */
  @JsonAdapter(RawAdapter.class)
  public record Raw(String json) {}

  private Json() {}

  /** Returns the settings for JSON that shows nulls and {@link Flattened} components. */
  public static GsonBuilder builder() {
    return new GsonBuilder().serializeNulls().registerTypeAdapterFactory(FlatteningAdapter::of);
  }

  /** Returns a record on one line. */
  public static String text(Object value) {
    // Into a builder, as Gson's own StringWriter takes a lock for each character.
    StringBuilder text = new StringBuilder();
    GSON.toJson(value, text);
    return text.toString();
  }

  /** Returns a copy of some JSON with each string value edited. */
  public static JsonElement withStrings(JsonElement json, UnaryOperator<String> edit) {
    if (json instanceof JsonObject object) {
      JsonObject copy = new JsonObject();
      object.asMap().forEach((key, value) -> copy.add(key, withStrings(value, edit)));
      return copy;
    } else if (json instanceof JsonArray array) {
      JsonArray copy = new JsonArray();
      array.forEach(item -> copy.add(withStrings(item, edit)));
      return copy;
    }
    return json instanceof JsonPrimitive value && value.isString()
        ? new JsonPrimitive(edit.apply(value.getAsString()))
        : json;
  }

  static final class RawAdapter extends TypeAdapter<Raw> {
    @Override
    public void write(JsonWriter out, Raw value) throws IOException {
      out.jsonValue(value.json);
    }

    @Override
    public Raw read(JsonReader in) {
      return new Raw(JsonParser.parseReader(in).toString());
    }
  }
}
