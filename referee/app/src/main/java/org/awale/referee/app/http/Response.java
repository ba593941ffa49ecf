package org.awale.referee.app.http;

import com.google.gson.JsonObject;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import java.util.Map;
import org.awale.referee.app.report.PageFiles;

/** An answer: UTF-8 text, or a file to save. */
public record Response(int status, Map<String, String> headers, Buffer body) {
  public Response(int status, String mediaType, String text) {
    this(status, Map.of("content-type", mediaType + "; charset=utf-8"), Buffer.buffer(text));
  }

  /** Answers with a file that no browser shows or runs. Its name must need no quoting. */
  public static Response attachment(String name, byte[] content) {
    return new Response(
        200,
        Map.of(
            "content-type",
            "application/octet-stream",
            "content-disposition",
            "attachment; filename=\"" + name + "\""),
        Buffer.buffer(content));
  }

  public static Response json(String json) {
    return new Response(200, "application/json", json);
  }

  public static Response error(int status, String message) {
    JsonObject error = new JsonObject();
    error.addProperty("error", message);
    return new Response(status, "application/json", error.toString());
  }

  /** Answers with one of the pages' files. */
  static Response file(String name) {
    return PageFiles.find(name)
        .map(text -> new Response(200, PageFiles.mediaType(name), text))
        .orElseGet(Response::notFound);
  }

  static Response redirect(String location) {
    return new Response(302, Map.of("location", location), Buffer.buffer());
  }

  static Response notFound() {
    return error(404, "There is nothing at this address.");
  }

  void send(HttpServerResponse out) {
    if (!out.ended() && !out.closed()) {
      if (status == 401) {
        out.putHeader("www-authenticate", "Bearer");
      }
      headers.forEach(out::putHeader);
      out.setStatusCode(status).end(body);
    }
  }
}
