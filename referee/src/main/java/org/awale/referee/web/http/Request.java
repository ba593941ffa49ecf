package org.awale.referee.web.http;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.text.Text;

/** A request that has passed the guards. Its parameters are those of its path and its query. */
public record Request(
    String method, String path, Map<String, List<String>> parameters, String body) {
  public Optional<String> parameter(String name) {
    return parameters.getOrDefault(name, List.of()).stream().filter(s -> !s.isEmpty()).findFirst();
  }

  /** Returns a parameter that counts from 1, or its default. */
  public long number(String name, long absent, long highest) {
    return parameter(name).map(text -> positive(name, text, highest)).orElse(absent);
  }

  /** Reads a number that counts from 1, or refuses it by name. */
  public static long positive(String name, String text, long highest) {
    long value = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : 0;
    if (value < 1 || value > highest) {
      throw new BadRequest(
          name + " must be a number from 1 to " + highest + ", not " + Text.quoted(text) + ".");
    }
    return value;
  }
}
