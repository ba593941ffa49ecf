package org.awale.referee.tournament.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.reflect.TypeToken;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The JSON in the database's columns. The names of the records in it are part of the schema. */
public final class StoredJson {
  private static final Gson GSON =
      new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

  private StoredJson() {}

  public static String format(Object value) {
    return GSON.toJson(value);
  }

  /** Reads what {@link #format} wrote, in which only the named members may be null. */
  public static <T> T parse(String json, Class<T> type, String... nullable) {
    return parse(json, TypeToken.get(type), Set.of(nullable));
  }

  static Map<String, String> parseMap(String json) {
    return parse(json, new TypeToken<TreeMap<String, String>>() {}, Set.of());
  }

  private static <T> T parse(String json, TypeToken<T> type, Set<String> nullable) {
    JsonElement stored = JsonParser.parseString(json);
    T value = GSON.fromJson(stored, type);
    // Gson puts null or 0 for a member that is missing or unknown. Writing it back shows that.
    if (hasGap(stored, nullable) || !GSON.toJsonTree(value).equals(stored)) {
      throw new JsonParseException("not a whole " + type);
    }
    return value;
  }

  private static boolean hasGap(JsonElement json, Set<String> nullable) {
    if (json.isJsonArray()) {
      return json.getAsJsonArray().asList().stream().anyMatch(item -> hasGap(item, nullable));
    }
    if (json.isJsonObject()) {
      return json.getAsJsonObject().entrySet().stream()
          .anyMatch(
              member -> !nullable.contains(member.getKey()) && hasGap(member.getValue(), nullable));
    }
    return json.isJsonNull();
  }
}
