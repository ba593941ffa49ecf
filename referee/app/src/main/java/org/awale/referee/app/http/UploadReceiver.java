package org.awale.referee.app.http;

import io.netty.handler.codec.DecoderException;
import io.vertx.core.Future;
import io.vertx.core.file.FileSystemException;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.FileUpload;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.awale.referee.arbiter.text.Text;

/** Serves one {@link UploadRoute}. No byte reaches the disk before its sender is admitted. */
@SuppressWarnings("FutureReturnValueIgnored") // Each outcome is handled where it arises.
final class UploadReceiver {
  /** A form has a field for each file of a folder. */
  static final int MOST_FIELDS = 4_000;

  private static final String ADMITTED = "admitted";
  private static final String ARRIVED = "arrived";
  private static final int MOST_AT_ONCE = 3;

  /** What a form adds to a file of the largest size. */
  private static final int FORM_BYTES = 4 << 10;

  /** When a form fails, Vert.x also fails each of its files so, before or after the real cause. */
  private static final Set<String> CANCELLED = Set.of("Streaming aborted", "Pipe closed");

  private final UploadRoute route;
  private final Clients clients;
  private final Consumer<String> warnings;

  /** The uploads under way, by their sender. For the event loop alone. */
  private final Map<String, Integer> underWay = new HashMap<>();

  UploadReceiver(UploadRoute route, Clients clients, Consumer<String> warnings) {
    this.route = route;
    this.clients = clients;
    this.warnings = warnings;
  }

  void addTo(Router router) {
    router.post(route.path()).handler(this::admit);
    router
        .post(route.path())
        .handler(
            BodyHandler.create(route.scratch().toAbsolutePath().toString())
                .setBodyLimit(((long) route.mostMib() << 20) + FORM_BYTES)
                .setMergeFormAttributes(false)
                .setDeleteUploadedFilesOnEnd(true));
    router.post(route.path()).handler(this::answer).failureHandler(this::refuse);
  }

  private void admit(RoutingContext context) {
    context.request().pause();
    Request request = Request.of(context);
    context
        .vertx()
        .executeBlocking(() -> route.admit().apply(request), false)
        .onFailure(context::fail)
        .onSuccess(admitted -> receive(context, admitted));
  }

  private void receive(RoutingContext context, UploadRoute.Admitted admitted) {
    String sender = admitted.sender();
    if (context.response().closed()) {
      return;
    }
    if (!context.parsedHeaders().contentType().value().equalsIgnoreCase("multipart/form-data")) {
      context.fail(
          new Refused(415, "Send the files as a form, as `curl -F file=@engine.py` does.", null));
    } else if (underWay.getOrDefault(sender, 0) >= MOST_AT_ONCE) {
      context.fail(
          new Refused(
              429,
              MOST_AT_ONCE + " of your uploads are under way. Try again when one has its answer.",
              null));
    } else {
      underWay.merge(sender, 1, Integer::sum);
      context.addEndHandler(
          ended -> {
            underWay.computeIfPresent(sender, (key, count) -> count == 1 ? null : count - 1);
            if (context.get(ARRIVED) == null) {
              context.cancelAndCleanupFileUploads();
            }
          });
      clients.startWaitingFor(context.request().connection(), route.timeToSend(), () -> {});
      context.put(ADMITTED, admitted).next();
    }
  }

  private void answer(RoutingContext context) {
    clients.awaitAnswer(context);
    UploadRoute.Admitted admitted = context.get(ADMITTED);
    Map<String, Path> files = new LinkedHashMap<>();
    for (FileUpload file : context.fileUploads()) {
      if (files.put(FormFileName.decoded(file.fileName()), Path.of(file.uploadedFileName()))
          != null) {
        throw new BadRequest(
            "Two of the files are named "
                + Text.quoted(file.fileName())
                + ". Send their folder as an archive.");
      }
    }
    context.put(ARRIVED, true);
    context
        .vertx()
        .executeBlocking(() -> admitted.answer().apply(files), false)
        // Vert.x removes the files only once an answer has been sent, which a client may not wait
        // for.
        .onComplete(stored -> context.cancelAndCleanupFileUploads())
        .compose(answer -> Future.fromCompletionStage(answer, context.vertx().getOrCreateContext()))
        .onFailure(context::fail)
        .onSuccess(response -> response.send(context.response()));
  }

  /**
   * The rest of the body is read and dropped, since most clients read no answer before they have
   * sent it all.
   */
  private void refuse(RoutingContext context) {
    Throwable cause = context.failure();
    boolean isCancelledFile =
        context.statusCode() != 413
            && cause != null
            && CANCELLED.contains(String.valueOf(cause.getMessage()));
    if (context.response().ended() || isCancelledFile) {
      return;
    }
    HttpServerRequest request = context.request();
    if (!request.isEnded()) {
      request.handler(dropped -> {}).resume();
    }
    clients.startWaitingFor(request.connection());
    if (context.statusCode() == 413) {
      Response.error(
              413,
              "The upload is larger than the limit of "
                  + route.mostMib()
                  + " MiB. "
                  + route.ifTooLarge())
          .send(context.response());
    } else if (cause instanceof DecoderException || cause instanceof IllegalArgumentException) {
      Response.error(400, "The form is malformed, or has too many files.").send(context.response());
    } else if (cause instanceof FileSystemException || cause instanceof IOException) {
      warnings.accept("an upload could not be stored: " + cause.getMessage());
      Response.error(
              507, "The server has no room to store this. That is not your fault. Try again later.")
          .send(context.response());
    } else if (!context.response().closed()) {
      context.next();
    }
  }
}
