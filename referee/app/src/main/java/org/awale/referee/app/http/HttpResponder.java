package org.awale.referee.app.http;

import io.vertx.core.Context;
import io.vertx.ext.web.RoutingContext;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers from the event loop, since an answer's end runs the handlers of {@link Clients}. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes its connection.
final class HttpResponder implements Responder {
  private final RoutingContext context;
  private final Context loop;
  private final Clients clients;
  private final Function<Throwable, Response> refusal;
  private final CompletableFuture<Boolean> over = new CompletableFuture<>();
  private @Nullable EventStream events;

  /** Must be made on the event loop. */
  HttpResponder(RoutingContext context, Clients clients, Function<Throwable, Response> refusal) {
    this.context = context;
    this.loop = context.vertx().getOrCreateContext();
    this.clients = clients;
    this.refusal = refusal;
    context.addEndHandler(ended -> over.complete(true));
  }

  @Override
  public void progress(String json) {
    unlessOver(
        () -> {
          if (events == null) {
            events = new EventStream(loop, clients);
            events.subscribe(context);
          }
          events.publish("progress", json);
        });
  }

  @Override
  public void send(Response response) {
    unlessOver(
        () -> {
          if (events == null) {
            response.send(context.response());
          } else {
            events.endWith(
                response.status() == 200 ? "answer" : "failure", response.body().toString());
            events.end();
          }
        });
  }

  @Override
  public void fail(Throwable cause) {
    send(refusal.apply(cause));
  }

  @Override
  public void whenOver(Runnable action) {
    over.thenRun(action);
  }

  private void unlessOver(Runnable action) {
    // The loop of a server that has closed takes no more work.
    if (!over.isDone()) {
      loop.runOnContext(
          now -> {
            if (!over.isDone()) {
              action.run();
            }
          });
    }
  }
}
