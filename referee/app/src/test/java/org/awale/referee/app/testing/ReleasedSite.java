package org.awale.referee.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.testing.Awale;

/** The packaged referee as it serves on loopback, asked as a script written for 1.0.0 would. */
public final class ReleasedSite implements AutoCloseable {
  private static final Pattern URL = Pattern.compile("(http://127\\.0\\.0\\.1:[0-9]+)/");
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final Awale.Running server;

  public ReleasedSite(Path dir, String... arguments) {
    server = Awale.start(dir, Awale.command(arguments));
  }

  public JsonObject get(String route) throws Exception {
    return json(request(route), 200);
  }

  public JsonObject getWhen(String route, Predicate<JsonObject> ready) throws Exception {
    return await(() -> get(route), ready);
  }

  public JsonObject post(String route, String body) throws Exception {
    return json(posting(route, "application/json", body), 200);
  }

  public HttpRequest.Builder request(String route) throws Exception {
    Matcher url = await(() -> URL.matcher(server.out() + server.err()), Matcher::find);
    return HttpRequest.newBuilder(URI.create(url.group(1) + route)).timeout(Awale.PATIENCE);
  }

  public HttpRequest.Builder posting(String route, String type, String body) throws Exception {
    return request(route)
        .header("Content-Type", type)
        .POST(HttpRequest.BodyPublishers.ofString(body));
  }

  public JsonObject json(HttpRequest.Builder request, int status) throws Exception {
    return JsonParser.parseString(text(request, status, "application/json")).getAsJsonObject();
  }

  public String text(HttpRequest.Builder request, int status, String type)
      throws IOException, InterruptedException {
    HttpResponse<String> answer = CLIENT.send(request.build(), BodyHandlers.ofString());
    assertHead(answer, status, type);
    return answer.body();
  }

  /** Returns the data of the first event with this name that is ready. */
  public JsonObject eventWhen(String name, Predicate<JsonObject> ready) throws Exception {
    HttpResponse<Stream<String>> answer =
        CLIENT.send(request("/api/events").build(), BodyHandlers.ofLines());
    try (Stream<String> lines = answer.body()) {
      assertHead(answer, 200, "text/event-stream");
      // A stream has no end of its own, and killing the server gives it one.
      var unused =
          server
              .process()
              .onExit()
              .orTimeout(Awale.PATIENCE.toSeconds(), TimeUnit.SECONDS)
              .whenComplete((ended, late) -> close());
      String event = "";
      for (Iterator<String> rest = lines.iterator(); rest.hasNext(); ) {
        String[] field = rest.next().split(": ?", 2);
        if (field[0].equals("event")) {
          event = field[1];
        } else if (field[0].equals("data") && event.equals(name)) {
          JsonObject data = JsonParser.parseString(field[1]).getAsJsonObject();
          if (ready.test(data)) {
            return data;
          }
        }
      }
      throw new AssertionError("the stream ended without the awaited event " + name);
    }
  }

  @Override
  public void close() {
    server.close();
  }

  private static void assertHead(HttpResponse<?> answer, int status, String type) {
    assertThat(answer.statusCode()).as("%s: %s", answer.uri(), answer.body()).isEqualTo(status);
    assertThat(answer.headers().firstValue("Content-Type").orElse("")).startsWith(type);
  }

  private <T> T await(Callable<T> look, Predicate<T> ready) throws Exception {
    long start = System.nanoTime();
    while (true) {
      T seen = look.call();
      if (ready.test(seen)) {
        return seen;
      }
      assertThat(server.process().isAlive() && System.nanoTime() - start < Awale.PATIENCE.toNanos())
          .as("worth waiting after %s; stderr: %s", seen, server.err())
          .isTrue();
      Thread.sleep(50);
    }
  }
}
