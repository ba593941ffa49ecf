package org.awale.referee.app.web;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.app.http.BadRequest;
import org.awale.referee.app.http.Request;
import org.awale.referee.app.http.Response;
import org.awale.referee.app.http.Route;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.json.GameJson;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.results.GameQueries;
import org.awale.referee.tournament.results.GameSearch;
import org.awale.referee.tournament.results.PublicResults;

/** The routes of a tournament, all of which only read. */
record SpectatorRoutes(PublicResults results, LiveGames live) {
  private static final String OGN = ".ogn";
  private static final int DEFAULT_PAGE = 50;
  private static final int LONGEST_PAGE = 200;

  record Page(List<GameJson.Row> games, boolean more) {}

  List<Route> all() {
    return List.of(
        Route.page("/", "watch.html"),
        Route.get("/api/tournament", request -> Response.json(results.json())),
        Route.get("/api/live", request -> Response.json(live.json(results::name, results::stage))),
        Route.get("/api/games", this::page),
        Route.get("/api/games/:id", request -> game(request.parameter("id").orElseThrow())));
  }

  private Response game(String file) {
    boolean asOgn = file.endsWith(OGN);
    return game(asOgn ? file.substring(0, file.length() - OGN.length()) : file, asOgn);
  }

  private Response game(String id, boolean asOgn) {
    Optional<Response> found =
        asOgn
            ? results.ogn(id).map(ogn -> new Response(200, "text/plain", ogn))
            : results.game(id).map(game -> Response.json(Json.text(game)));
    return found.orElseGet(
        () -> Response.error(404, "This tournament has no finished game " + Text.quoted(id) + "."));
  }

  private Response page(Request request) {
    int limit = (int) request.number("limit", DEFAULT_PAGE, LONGEST_PAGE);
    long page = request.number("page", 1, GameQueries.MOST_GAMES);
    boolean lost = isSet(request, "lost");
    if (lost && request.parameter("entry").isEmpty()) {
      throw new BadRequest("lost needs an entry, whose losses it chooses.");
    }
    List<GameJson.Row> games =
        results.latest(
            new GameSearch(
                request.parameter("entry"),
                request.parameter("opponent"),
                isSet(request, "forfeits"),
                lost,
                request.parameter("fault").map(SpectatorRoutes::faults).orElse(Set.of()),
                (page - 1) * limit,
                limit + 1));
    return Response.json(
        Json.text(new Page(games.stream().limit(limit).toList(), games.size() > limit)));
  }

  private static boolean isSet(Request request, String flag) {
    return request.parameter(flag).filter("true"::equals).isPresent();
  }

  private static Set<Termination> faults(String label) {
    List<Termination> all = Termination.forfeits();
    List<String> labels = all.stream().map(Termination::label).toList();
    if (!label.equals("any") && !labels.contains(label)) {
      throw new BadRequest("fault must be any, or one of " + String.join(", ", labels) + ".");
    }
    return label.equals("any") ? Set.copyOf(all) : Set.of(Termination.parse(label));
  }
}
