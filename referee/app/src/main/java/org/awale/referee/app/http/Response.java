package org.awale.referee.app.http;

import com.google.gson.JsonObject;
import io.vertx.core.http.HttpServerResponse;
import org.awale.referee.app.report.PageFiles;

/** An answer. Everything that the referee serves is UTF-8 text. */
public record Response(int status, String mediaType, String body) {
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

  static Response notFound() {
    return error(404, "There is nothing at this address.");
  }

  void send(HttpServerResponse out) {
    if (!out.ended() && !out.closed()) {
      if (status == 401) {
        out.putHeader("www-authenticate", "Bearer");
      }
      out.setStatusCode(status).putHeader("content-type", mediaType + "; charset=utf-8").end(body);
    }
  }
}
