package org.awale.referee.app.web.league;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.awale.referee.app.http.Request;
import org.awale.referee.app.http.Response;
import org.awale.referee.app.http.Route;
import org.awale.referee.app.http.UploadRoute;
import org.awale.referee.league.pages.StudentService;
import org.awale.referee.league.settings.LeagueConfig.Quotas;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.settings.file.JsonValue;

/** A student's routes. None names an entry: the link does. */
public record StudentRoutes(StudentService students) {
  /** A wait is shorter than the minute after which nginx gives up. */
  private static final int MOST_WAIT_SECONDS = 50;

  public List<Route> all() {
    return List.of(
        Route.page("/me", "student.html"),
        PrivateRoutes.get("/api/me", request -> students.page(request.bearer())),
        PrivateRoutes.get(
            "/api/me/versions/:number",
            request ->
                students.version(request.bearer(), request.number("number", 1, Integer.MAX_VALUE))),
        PrivateRoutes.post(
            "/api/me/choice",
            request -> {
              students.choose(
                  request.bearer(),
                  PrivateRoutes.field(
                      request, "version", value -> value.wholeNumber(1, Integer.MAX_VALUE)));
              return students.page(request.bearer());
            }),
        PrivateRoutes.post(
            "/api/me/challenges",
            request -> {
              students.challenge(
                  request.bearer(), PrivateRoutes.field(request, "opponent", JsonValue::text));
              return students.page(request.bearer());
            }));
  }

  public UploadRoute uploads(Path scratch) {
    return new UploadRoute(
        "/api/me/uploads",
        scratch,
        students.mostUploadMib(),
        "Leave out what the engine does not need.",
        Quotas.TIME_TO_SEND,
        request -> PrivateRoutes.translated(() -> admit(request)));
  }

  private UploadRoute.Admitted admit(Request request) {
    StudentService.Admission admission = students.admit(request.bearer());
    return new UploadRoute.Admitted(
        admission.entry(),
        files ->
            PrivateRoutes.translated(
                () -> answer(request, students.upload(request.bearer(), admission, files))));
  }

  /** With {@code ?wait} the answer is the checks' report, as text for a terminal. */
  private static CompletionStage<Response> answer(Request request, StudentService.Receipt receipt) {
    if (!request.parameters().containsKey("wait")) {
      return CompletableFuture.completedFuture(
          Response.json(Json.text(Map.of("version", receipt.version()))));
    }
    return receipt
        .answer()
        .completeOnTimeout(
            "Version "
                + receipt.version()
                + " is stored, and waits for its checks. Your page will show them.\n",
            MOST_WAIT_SECONDS,
            TimeUnit.SECONDS)
        .thenApply(text -> new Response(200, "text/plain", text));
  }
}
