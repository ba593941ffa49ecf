package org.awale.referee.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.reflect.TypeToken;
import java.util.Map;
import java.util.TreeMap;

/** The JSON in the database's columns. The names of the records in it are part of the schema. */
final class StoredJson {
  private static final Gson GSON =
      new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

  private StoredJson() {}

  static String format(Object value) {
    return GSON.toJson(value);
  }

  static <T> T parse(String json, Class<T> type) {
    return GSON.fromJson(json, type);
  }

  static Map<String, String> parseMap(String json) {
    return GSON.fromJson(json, new TypeToken<TreeMap<String, String>>() {});
  }
}
