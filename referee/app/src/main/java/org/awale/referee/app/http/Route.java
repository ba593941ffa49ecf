package org.awale.referee.app.http;

import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * One route of a server. Its handler runs off the event loop, so it may block. One that has long to
 * wait leaves the answer to another thread, since the server has only a few.
 *
 * @param path in which {@code :name} stands for a parameter
 */
public record Route(String method, String path, BiConsumer<Request, Responder> handler) {
  public static Route get(String path, Function<Request, Response> answer) {
    return answering("GET", path, answer);
  }

  /** A route that takes JSON. */
  public static Route post(String path, Function<Request, Response> answer) {
    return answering("POST", path, answer);
  }

  /**
   * A route that answers with one of the pages. Behind a stray slash the page would look for its
   * files in the wrong folder. The way back is relative, since a proxy may add a prefix.
   */
  public static Route page(String path, String file) {
    return get(
        path,
        request ->
            request.path().equals(path) ? Response.file(file) : Response.redirect(".." + path));
  }

  private static Route answering(String method, String path, Function<Request, Response> answer) {
    return new Route(method, path, (request, client) -> client.send(answer.apply(request)));
  }
}
