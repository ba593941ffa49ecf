package org.awale.referee.web.play;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringReader;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.Map;
import org.awale.referee.match.Outcome;
import org.awale.referee.ogn.OgnGame;
import org.awale.referee.ogn.OgnReader;
import org.awale.referee.ogn.OgnWriter;
import org.awale.referee.player.EngineFailure;
import org.awale.referee.player.Reply;
import org.awale.referee.report.GameJson;
import org.awale.referee.report.Json;
import org.awale.referee.rules.Game;
import org.awale.referee.text.InputException;
import org.awale.referee.web.Assets;
import org.awale.referee.web.http.BadRequest;
import org.awale.referee.web.http.Request;
import org.awale.referee.web.http.Response;
import org.awale.referee.web.http.Routes;

/** The routes of the board. They keep no game: each request brings its own. */
public final class PlayRoutes implements Routes {
  private final String engineName;
  private final Opponent opponent;

  public PlayRoutes(String engineName, Opponent opponent) {
    this.engineName = engineName;
    this.opponent = opponent;
  }

  @Override
  public Response answer(Request request) {
    try {
      return route(request);
    } catch (InputException e) {
      // These routes read nothing but the request.
      throw new BadRequest(e);
    }
  }

  private Response route(Request request) {
    String body = request.body();
    return switch (request.method() + " " + request.path()) {
      case "GET /api/engine" -> object(out -> out.name("name").value(engineName));
      case "POST /api/judge" -> object(out -> judge(out, PlayRequest.parse(body)));
      case "POST /api/think" -> think(PlayRequest.parse(body));
      case "POST /api/ogn/read" -> object(out -> readOgn(out, PlayRequest.parse(body)));
      case "POST /api/ogn/write" -> object(out -> writeOgn(out, PlayRequest.parse(body)));
      default -> Assets.serve(request, "play.html");
    };
  }

  private static void judge(JsonWriter out, PlayRequest request) throws IOException {
    PlayedGame played = request.playedGame();
    String move = request.text("move", "");
    gameFields(out, move.isEmpty() ? played : new PlayedGame(after(inPlay(played), move), null));
  }

  private static Game after(Game game, String move) {
    char pit = move.length() == 1 ? move.charAt(0) : '?';
    if (!game.position().isLegal(pit)) {
      throw new InputException("That is not allowed: " + game.position().whyIllegal(pit) + ".");
    }
    return game.play(pit);
  }

  private Response think(PlayRequest request) {
    Game game = inPlay(request.playedGame());
    try {
      Reply reply = opponent.think(game, request.settings());
      String pv = reply.info().pv();
      return object(
          out -> {
            out.name("move").value(reply.move());
            out.name("score").jsonValue(GameJson.score(reply.info().score()));
            out.name("depth").value(reply.info().depth());
            out.name("pv").value(pv.startsWith(reply.move()) ? pv : reply.move());
          });
    } catch (EngineFailure failure) {
      return Response.error(502, engineName + " failed. " + failure.getMessage());
    }
  }

  private static void readOgn(JsonWriter out, PlayRequest request) throws IOException {
    try {
      OgnReader reader = new OgnReader(new StringReader(request.text("ogn", "")));
      OgnGame game = reader.next().orElseThrow(() -> new InputException("it holds no game."));
      if (reader.next().isPresent()) {
        throw new InputException(
            "it holds several games. Load one, as `awale show DIR GAME --ogn` prints it.");
      }
      gameFields(out, PlayedGame.of(game));
      out.name("south").value(game.tag("South").orElse("South"));
      out.name("north").value(game.tag("North").orElse("North"));
    } catch (InputException e) {
      throw e.at("The file cannot be loaded");
    }
  }

  private static void writeOgn(JsonWriter out, PlayRequest request) throws IOException {
    PlayedGame played = request.playedGame();
    Map<String, String> tags = new LinkedHashMap<>();
    tags.put("Date", LocalDate.now(ZoneId.systemDefault()).toString().replace('-', '.'));
    tags.put("South", request.text("south", "?"));
    tags.put("North", request.text("north", "?"));
    Outcome outcome = played.outcome().orElse(null);
    if (outcome != null) {
      tags.put(PlayedGame.TERMINATION_TAG, outcome.termination().label());
      tags.put(PlayedGame.WINNER_TAG, outcome.winner().label());
    }
    StringBuilder ogn = new StringBuilder();
    OgnWriter.write(ogn, tags, played.game(), ply -> "");
    out.name("ogn").value(ogn.toString());
  }

  private static void gameFields(JsonWriter out, PlayedGame played) throws IOException {
    Game game = played.game();
    Outcome outcome = played.outcome().orElse(null);
    out.name("rules").value(game.rules().ruleSet().label());
    out.name("playOut").value(game.rules().playOut());
    out.name("maxPlies").value(game.rules().maxPlies());
    out.name("fen").value(game.start().toString());
    out.name("moves").value(game.moves());
    Outcome forfeit = played.forfeit();
    out.name("forfeit").value(forfeit == null ? null : forfeit.termination().label());
    out.name("winner").value(forfeit == null ? null : forfeit.winner().label());
    out.name("legal").value(outcome == null ? game.position().legalMoves() : "");
    out.name("outcome");
    if (outcome != null) {
      GameJson.outcomeFields(out.beginObject(), outcome);
      out.endObject();
    } else {
      out.nullValue();
    }
  }

  private static Game inPlay(PlayedGame played) {
    if (played.outcome().isPresent()) {
      throw new InputException("The game is over.");
    }
    return played.game();
  }

  private static Response object(Json fields) {
    return Response.json(Json.object(fields));
  }
}
