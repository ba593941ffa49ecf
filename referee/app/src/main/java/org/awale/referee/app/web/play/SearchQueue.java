package org.awale.referee.app.web.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.awale.referee.app.http.Responder;
import org.awale.referee.app.http.Response;
import org.awale.referee.arbiter.player.Daemons;
import org.jspecify.annotations.Nullable;

/**
 * Gives the one engine to the requests that need it. Moves come first, in their order, and then the
 * analyses, the newest first. A search is stopped as soon as its request is no longer the first,
 * whether that has been overtaken or its client has gone.
 */
final class SearchQueue {
  interface Search {
    /** Returns the answer, or nothing if it was stopped. It may then be run again. */
    Optional<Response> run(CompletableFuture<?> stop) throws SearchFailure;
  }

  private record Waiting(Search search, Responder client, boolean givesWay) {}

  private record Turn(Waiting request, CompletableFuture<Boolean> stop) {}

  private final List<Waiting> requests = new ArrayList<>();
  private final String engineName;
  private @Nullable Turn turn;

  SearchQueue(String engineName) {
    this.engineName = engineName;
  }

  void addMove(Search search, Responder client) {
    add(new Waiting(search, client, false));
  }

  void addAnalysis(Search search, Responder client) {
    add(new Waiting(search, client, true));
  }

  private synchronized void add(Waiting request) {
    requests.add((int) requests.stream().filter(each -> !each.givesWay).count(), request);
    request.client.whenOver(() -> remove(request));
    serveFirst();
  }

  private synchronized void remove(Waiting request) {
    requests.remove(request);
    serveFirst();
  }

  private void serveFirst() {
    if (turn == null && !requests.isEmpty()) {
      Turn next = new Turn(requests.get(0), new CompletableFuture<>());
      Daemons.start("search", () -> take(next));
      turn = next;
    } else if (turn != null && requests.indexOf(turn.request) != 0) {
      turn.stop.complete(true);
    }
  }

  private void take(Turn taken) {
    Responder client = taken.request.client;
    boolean goesOn = false;
    try {
      Optional<Response> answer = taken.request.search.run(taken.stop);
      answer.ifPresent(client::send);
      goesOn = answer.isEmpty();
    } catch (SearchFailure failure) {
      client.send(new Response(502, "application/json", failure.json(engineName).toString()));
    } catch (RuntimeException e) {
      client.fail(e);
    } finally {
      end(taken, goesOn);
    }
  }

  private synchronized void end(Turn taken, boolean goesOn) {
    turn = null;
    if (!goesOn) {
      requests.remove(taken.request);
    }
    serveFirst();
  }
}
