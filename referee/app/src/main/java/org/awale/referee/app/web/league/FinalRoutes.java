package org.awale.referee.app.web.league;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.awale.referee.app.http.BadRequest;
import org.awale.referee.app.http.Request;
import org.awale.referee.app.http.Response;
import org.awale.referee.app.http.Route;
import org.awale.referee.app.http.UploadRoute;
import org.awale.referee.league.pages.AppealService;
import org.awale.referee.league.pages.FinalService;
import org.awale.referee.league.pages.TeacherService;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.tournament.settings.file.JsonValue;

/** The routes with which the staff play the final, hear appeals, and give out the grades. */
public record FinalRoutes(FinalService finals, TeacherService teacher) {
  private static final String FINAL = "/api/teacher/final";
  private static final int SHEET_MIB = 16;

  public List<Route> all() {
    AppealService appeals = new AppealService(finals);
    return List.of(
        PrivateRoutes.get(FINAL, request -> finals.page(request.bearer())),
        action(
            FINAL,
            request ->
                finals.setPlaying(
                    request.bearer(), PrivateRoutes.field(request, "playing", JsonValue::flag))),
        PrivateRoutes.download(
            FINAL + "/feedback.zip", request -> finals.feedback(request.bearer())),
        PrivateRoutes.download(
            FINAL + "/grades.csv", request -> finals.gradesCsv(request.bearer())),
        PrivateRoutes.get(
            FINAL + "/entries/:id", request -> appeals.caseOf(request.bearer(), id(request))),
        action(
            FINAL + "/entries/:id/adjustment",
            request ->
                appeals.adjust(
                    request.bearer(),
                    id(request),
                    PrivateRoutes.field(request, "points", JsonValue::scalar),
                    reason(request))),
        PrivateRoutes.get(
            FINAL + "/games/:id", request -> appeals.game(request.bearer(), id(request))),
        action(
            FINAL + "/games/:id/ruling",
            request ->
                appeals.ruleOnGame(
                    request.bearer(),
                    id(request),
                    PrivateRoutes.field(request, "result", JsonValue::text),
                    reason(request))),
        action(
            FINAL + "/rulings/:number/undo",
            request ->
                appeals.undo(
                    request.bearer(), (int) request.number("number", 0, Integer.MAX_VALUE))),
        action(FINAL + "/publication", this::publish));
  }

  public UploadRoute sheets(Path scratch) {
    return new UploadRoute(
        FINAL + "/sheet",
        scratch,
        SHEET_MIB,
        "Give the grade sheet alone, as a CSV file.",
        LeagueConfig.Quotas.TIME_TO_SEND,
        request ->
            PrivateRoutes.translated(
                () -> {
                  teacher.admit(request.bearer());
                  return new UploadRoute.Admitted(
                      "staff",
                      files ->
                          CompletableFuture.completedFuture(
                              PrivateRoutes.translated(() -> fill(request, files))));
                }));
  }

  private Response fill(Request request, Map<String, Path> files) {
    if (files.size() != 1) {
      throw new BadRequest("Send one grade sheet, as the form field \"file\".");
    }
    Map.Entry<String, Path> sheet = files.entrySet().iterator().next();
    return Response.json(
        finals.fill(
            request.bearer(),
            sheet.getKey(),
            sheet.getValue(),
            request.parameter("column").orElse("")));
  }

  private void publish(Request request) {
    if (PrivateRoutes.field(request, "published", JsonValue::flag)) {
      finals.publish(request.bearer(), PrivateRoutes.field(request, "edition", JsonValue::text));
    } else {
      finals.takeBack(request.bearer());
    }
  }

  /** An action is answered with the final as it then is. */
  private Route action(String path, Consumer<Request> action) {
    return PrivateRoutes.post(
        path,
        request -> {
          teacher.admit(request.bearer());
          action.accept(request);
          return finals.page(request.bearer());
        });
  }

  private static String reason(Request request) {
    return PrivateRoutes.optionalText(request, "reason");
  }

  private static String id(Request request) {
    return request.parameter("id").orElse("");
  }
}
