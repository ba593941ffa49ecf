package org.awale.referee.tournament.model;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;

/**
 * Stores a record without its own members that are null, so that what was stored before it had
 * those is still whole. A record asks for that with {@code @JsonAdapter}.
 */
public class OmitsNulls implements TypeAdapterFactory {
  /** Tells whether a member has always been stored, also when it is null. */
  protected boolean keeps(String member) {
    return false;
  }

  @Override
  public <T> TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    TypeAdapter<T> usual = gson.getDelegateAdapter(this, type);
    return new TypeAdapter<>() {
      @Override
      public void write(JsonWriter out, T value) throws IOException {
        JsonObject json = usual.toJsonTree(value).getAsJsonObject();
        json.asMap()
            .entrySet()
            .removeIf(member -> member.getValue().isJsonNull() && !keeps(member.getKey()));
        gson.getAdapter(JsonElement.class).write(out, json);
      }

      @Override
      public T read(JsonReader in) throws IOException {
        return usual.read(in);
      }
    };
  }
}
