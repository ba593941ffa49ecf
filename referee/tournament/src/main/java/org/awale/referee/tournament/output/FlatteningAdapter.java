package org.awale.referee.tournament.output;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a record that has {@link Flattened} components. Gson has nothing for that. */
final class FlatteningAdapter<T> extends TypeAdapter<T> {
  private interface MemberWriter {
    void write(JsonWriter out, Object record) throws IOException, ReflectiveOperationException;
  }

  private final List<MemberWriter> members;

  private FlatteningAdapter(Gson gson, Class<?> type) {
    members = Stream.of(type.getRecordComponents()).map(each -> writer(gson, each)).toList();
  }

  /** Returns the adapter of a type, or null to leave the type to Gson. */
  static <T> @Nullable TypeAdapter<T> of(Gson gson, TypeToken<T> token) {
    Class<?> type = token.getRawType();
    return type.isRecord()
            && Stream.of(type.getRecordComponents())
                .anyMatch(each -> each.isAnnotationPresent(Flattened.class))
        ? new FlatteningAdapter<T>(gson, type).nullSafe()
        : null;
  }

  @Override
  public void write(JsonWriter out, T record) throws IOException {
    out.beginObject();
    writeMembers(out, record);
    out.endObject();
  }

  @Override
  public T read(JsonReader in) {
    throw new UnsupportedOperationException("flattened records are only written");
  }

  private void writeMembers(JsonWriter out, Object record) throws IOException {
    try {
      for (MemberWriter member : members) {
        member.write(out, record);
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot read a " + record.getClass(), e);
    }
  }

  @SuppressWarnings("unchecked") // The adapter is that of the accessor's own type.
  private static MemberWriter writer(Gson gson, RecordComponent component) {
    Method accessor = component.getAccessor();
    accessor.setAccessible(true);
    if (component.isAnnotationPresent(Flattened.class)) {
      FlatteningAdapter<?> part = new FlatteningAdapter<>(gson, component.getType());
      return (out, record) -> part.writeMembers(out, accessor.invoke(record));
    }
    var adapter = (TypeAdapter<Object>) gson.getAdapter(TypeToken.get(component.getGenericType()));
    return (out, record) -> adapter.write(out.name(component.getName()), accessor.invoke(record));
  }
}
