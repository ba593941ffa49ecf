package org.awale.referee.app.web.league;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.awale.referee.app.http.Request;
import org.awale.referee.app.http.Route;
import org.awale.referee.league.pages.TeacherService;
import org.awale.referee.league.roster.Assistants;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.settings.file.JsonValue;

/** The teacher's routes. */
public record TeacherRoutes(TeacherService teacher, Assistants assistants) {
  private static final String ENTRY = "/api/teacher/entries/:id/";

  public List<Route> all() {
    return List.of(
        Route.page("/teacher", "teacher.html"),
        PrivateRoutes.get("/api/teacher", request -> teacher.page(request.bearer())),
        PrivateRoutes.post("/api/teacher/deadline", this::extend),
        PrivateRoutes.get(
            "/api/teacher/deadline/preview",
            request ->
                teacher.previewExtension(
                    request.bearer(), request.parameter("deadline").orElse(""))),
        PrivateRoutes.post(
            "/api/teacher/extensions/:number/undo",
            request -> {
              teacher.undoExtension(
                  request.bearer(), request.number("number", 0, Integer.MAX_VALUE));
              return teacher.page(request.bearer());
            }),
        PrivateRoutes.post("/api/teacher/roster", this::settleRoster),
        PrivateRoutes.post("/api/teacher/mail", this::mail),
        PrivateRoutes.post("/api/teacher/assistants", this::addAssistant),
        PrivateRoutes.post(
            "/api/teacher/assistants/:id/removal",
            request -> {
              assistants.remove(request.bearer(), id(request));
              return teacher.page(request.bearer());
            }),
        PrivateRoutes.post(ENTRY + "mail", this::mail),
        PrivateRoutes.download(
            ENTRY + "upload",
            request ->
                teacher.upload(
                    request.bearer(),
                    id(request),
                    request.number("version", 0, Integer.MAX_VALUE))),
        PrivateRoutes.post(ENTRY + "deadline", this::extend),
        PrivateRoutes.get(
            ENTRY + "report", request -> teacher.latestReport(request.bearer(), id(request))),
        PrivateRoutes.post(
            ENTRY + "withdrawal",
            request -> {
              teacher.setWithdrawn(
                  request.bearer(),
                  id(request),
                  PrivateRoutes.field(request, "withdrawn", JsonValue::flag));
              return teacher.page(request.bearer());
            }),
        PrivateRoutes.post(
            ENTRY + "link",
            request ->
                Json.text(Map.of("link", teacher.replaceLink(request.bearer(), id(request))))));
  }

  private String mail(Request request) {
    teacher.mail(request.bearer(), id(request), PrivateRoutes.optionalText(request, "password"));
    return teacher.page(request.bearer());
  }

  private String addAssistant(Request request) {
    teacher.admit(request.bearer());
    return Json.text(
        assistants.add(request.bearer(), PrivateRoutes.field(request, "name", JsonValue::text)));
  }

  private String extend(Request request) {
    teacher.extend(
        request.bearer(), id(request), PrivateRoutes.field(request, "deadline", JsonValue::text));
    return teacher.page(request.bearer());
  }

  private String settleRoster(Request request) {
    teacher.settleRoster(
        request.bearer(),
        PrivateRoutes.field(request, "edit", JsonValue::text),
        PrivateRoutes.field(
            request,
            "answers",
            answers ->
                answers.members().entrySet().stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, each -> each.getValue().text()))));
    return teacher.page(request.bearer());
  }

  private static String id(Request request) {
    return request.parameter("id").orElse("");
  }
}
