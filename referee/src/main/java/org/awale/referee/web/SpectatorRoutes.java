package org.awale.referee.web;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.match.GameRecord;
import org.awale.referee.report.GameJson;
import org.awale.referee.report.GameOgn;
import org.awale.referee.report.Json;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Schedule;
import org.awale.referee.web.http.Request;
import org.awale.referee.web.http.Response;
import org.awale.referee.web.http.Routes;

/** The routes of a tournament, all of which only read. */
final class SpectatorRoutes implements Routes, AutoCloseable {
  private static final Pattern GAME = Pattern.compile("/api/games/([^/]+?)(\\.ogn)?");
  private static final int DEFAULT_PAGE = 50;
  private static final int LONGEST_PAGE = 200;

  private final LiveStandings scoreboard;
  private final LiveGames live;

  /** Its own connection, so that a long search delays no standings. Guarded by this object. */
  private final TournamentReader archive;

  SpectatorRoutes(LiveStandings scoreboard, LiveGames live, TournamentReader archive) {
    this.scoreboard = scoreboard;
    this.live = live;
    this.archive = archive;
  }

  @Override
  public Response answer(Request request) {
    Matcher game = GAME.matcher(request.path());
    if (request.method().equals("GET") && game.matches()) {
      return game(game.group(1), game.group(2) != null);
    }
    return switch (request.method() + " " + request.path()) {
      case "GET /api/tournament" -> Response.json(scoreboard.json());
      case "GET /api/live" -> Response.json(live.json());
      case "GET /api/games" -> page(request);
      default -> Assets.serve(request, "watch.html");
    };
  }

  @Override
  public synchronized void close() {
    archive.close();
  }

  private synchronized Response game(String id, boolean asOgn) {
    Optional<GameRecord> game = archive.game(id);
    if (game.isEmpty()) {
      return Response.error(404, "This tournament has no finished game " + Text.quoted(id) + ".");
    }
    return asOgn
        ? new Response(200, "text/plain", new GameOgn(scoreboard.manifest()).of(game.get()))
        : Response.json(Json.text(out -> GameJson.whole(out, game.get())));
  }

  private synchronized Response page(Request request) {
    int limit = (int) request.number("limit", DEFAULT_PAGE, LONGEST_PAGE);
    long page = request.number("page", 1, Schedule.MOST_GAMES);
    List<GameRecord> games =
        archive.latest(
            request.parameter("entry").orElse(null),
            request.parameter("opponent").orElse(null),
            request.parameter("forfeits").filter("true"::equals).isPresent(),
            (page - 1) * limit,
            limit + 1);
    return Response.json(
        Json.object(
            out -> {
              GameJson.rows(out.name("games"), games.subList(0, Math.min(limit, games.size())));
              out.name("more").value(games.size() > limit);
            }));
  }
}
