package org.awale.referee.app.web.league;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.function.Function;
import java.util.function.Supplier;
import org.awale.referee.app.http.BadRequest;
import org.awale.referee.app.http.Refused;
import org.awale.referee.app.http.Request;
import org.awale.referee.app.http.Response;
import org.awale.referee.app.http.Route;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.pages.Download;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.tournament.model.DiskFull;
import org.awale.referee.tournament.settings.file.JsonValue;

/** What the students' and the teacher's routes share. A link's secret comes as the bearer token. */
final class PrivateRoutes {
  private PrivateRoutes() {}

  static Route get(String path, Function<Request, String> json) {
    return Route.get(path, request -> translated(() -> Response.json(json.apply(request))));
  }

  static Route post(String path, Function<Request, String> json) {
    return Route.post(path, request -> translated(() -> Response.json(json.apply(request))));
  }

  static Route download(String path, Function<Request, Download> file) {
    return Route.get(
        path,
        request -> {
          Download download = translated(() -> file.apply(request));
          return Response.attachment(download.name(), download.content());
        });
  }

  /** Reads one key of a request's JSON. */
  static <T> T field(Request request, String key, Function<JsonValue, T> reader) {
    return body(request, json -> reader.apply(json.require(key)));
  }

  /** Reads a text that a request's JSON may leave out, as "". */
  static String optionalText(Request request, String key) {
    return body(request, json -> json.get(key).map(JsonValue::text).orElse(""));
  }

  private static <T> T body(Request request, Function<JsonValue, T> reader) {
    try {
      return reader.apply(new JsonValue(JsonParser.parseString(request.body()), ""));
    } catch (JsonParseException e) {
      throw new Refused(400, "The body is not JSON.", e);
    } catch (InputException e) {
      throw new BadRequest(e);
    }
  }

  /** Gives a refusal of the league its status. */
  static <T> T translated(Supplier<T> work) {
    try {
      return work.get();
    } catch (LeagueRefusal e) {
      int status =
          switch (e.kind()) {
            case INVALID -> 400;
            case WRONG_LINK -> 401;
            case CLOSED -> 403;
            case NOT_FOUND -> 404;
            case NOT_NOW -> 409;
            case OVER_QUOTA -> 429;
            case NO_SPACE -> 507;
          };
      throw new Refused(status, String.valueOf(e.getMessage()), e);
    } catch (RuntimeException e) {
      if (DiskFull.caused(e)) {
        throw new Refused(
            507,
            "The server's disk is full, so this could not be stored. Try again when there is room.",
            e);
      }
      throw e;
    }
  }
}
