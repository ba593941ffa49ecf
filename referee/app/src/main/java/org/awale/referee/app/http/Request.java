package org.awale.referee.app.http;

import io.vertx.ext.web.RoutingContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.Text;

/**
 * A request that has passed the guards. Its parameters are those of its path and its query.
 *
 * @param bearer the token in its Authorization header, or ""
 */
public record Request(
    String method, String path, Map<String, List<String>> parameters, String body, String bearer) {
  private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+)");

  static Request of(RoutingContext context) {
    Map<String, List<String>> parameters = new HashMap<>();
    context.queryParams().names().forEach(name -> parameters.put(name, context.queryParam(name)));
    context.pathParams().forEach((name, value) -> parameters.put(name, List.of(value)));
    Matcher bearer =
        BEARER.matcher(
            Objects.requireNonNullElse(context.request().getHeader("authorization"), ""));
    return new Request(
        context.request().method().name(),
        context.normalizedPath(),
        parameters,
        Objects.requireNonNullElse(context.body().asString("UTF-8"), ""),
        bearer.matches() ? bearer.group(1) : "");
  }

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
