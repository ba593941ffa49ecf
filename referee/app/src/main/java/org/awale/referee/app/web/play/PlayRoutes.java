package org.awale.referee.app.web.play;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.awale.referee.app.http.BadRequest;
import org.awale.referee.app.http.Responder;
import org.awale.referee.app.http.Response;
import org.awale.referee.app.http.Route;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.ogn.GameTree;
import org.awale.referee.arbiter.ogn.OgnGame;
import org.awale.referee.arbiter.ogn.OgnReader;
import org.awale.referee.arbiter.ogn.OgnWriter;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.json.Rulebook;
import org.awale.referee.tournament.json.RulesJson;
import org.awale.referee.tournament.output.Flattened;
import org.awale.referee.tournament.output.Json;

/** The routes of the board. They keep no game: each request brings its own. */
public final class PlayRoutes {
  record EngineJson(String name) {}

  record OgnJson(String ogn) {}

  /** The rules of a request that names none, and those that have a name. */
  record RulesOfferJson(@Flattened RulesJson.Described rules, Map<String, Rulebook> sets) {}

  private final String engineName;
  private final Opponent opponent;
  private final Rules served;
  private final SearchQueue searches;

  /** The rules are those of a request that names none. */
  public PlayRoutes(String engineName, Opponent opponent, Rules served) {
    this.served = served;
    this.engineName = engineName;
    this.opponent = opponent;
    this.searches = new SearchQueue(engineName);
  }

  public List<Route> all() {
    return List.of(
        Route.page("/", "play.html"),
        Route.get("/api/engine", request -> json(new EngineJson(engineName))),
        Route.get("/api/rules", request -> json(offer())),
        post("/api/judge", request -> json(judge(request))),
        answeredLater("/api/think", this::think),
        answeredLater("/api/analysis", this::analyse),
        post("/api/review", request -> json(ReviewJson.of(request))),
        post("/api/ogn/read", request -> json(readOgn(request))),
        post("/api/ogn/write", request -> json(writeOgn(request))));
  }

  private Route post(String path, Function<PlayRequest, Response> answer) {
    return answeredLater(path, (request, client) -> client.send(answer.apply(request)));
  }

  private Route answeredLater(String path, BiConsumer<PlayRequest, Responder> handler) {
    return new Route(
        "POST",
        path,
        (request, client) -> {
          try {
            handler.accept(PlayRequest.parse(request.body(), served), client);
          } catch (InputException e) {
            // These routes read nothing but the request.
            throw new BadRequest(e);
          }
        });
  }

  private RulesOfferJson offer() {
    Map<String, Rulebook> sets = new LinkedHashMap<>();
    for (RuleSet set : RuleSet.values()) {
      sets.put(set.label(), Rulebook.of(set.rules()));
    }
    return new RulesOfferJson(RulesJson.described(served), sets);
  }

  private PlayedGameJson judge(PlayRequest request) {
    PlayedGame played = request.playedGame();
    String move = request.text("move", "");
    return judged(move.isEmpty() ? played : new PlayedGame(after(inPlay(played), move), null));
  }

  private PlayedGameJson judged(PlayedGame played) {
    return PlayedGameJson.of(
        played,
        opponent
            .warningOn(played.game().rules())
            .map(text -> engineName + " " + text)
            .orElse(null));
  }

  private static Game after(Game game, String move) {
    char pit = move.length() == 1 ? move.charAt(0) : '?';
    if (!game.isLegal(pit)) {
      throw new InputException("That is not allowed: " + game.position().whyIllegal(pit) + ".");
    }
    return game.play(pit);
  }

  private void think(PlayRequest request, Responder client) {
    Game game = inPlay(request.playedGame());
    SearchSettings settings = request.thinkSettings();
    searches.addMove(
        stop ->
            opponent
                .think(game, settings, Onlooker.ofMove(stop))
                .map(reply -> json(SearchJson.of(game, reply))),
        client);
  }

  private void analyse(PlayRequest request, Responder client) {
    Game game = inPlay(request.playedGame());
    searches.addAnalysis(
        new Analysis(opponent, game, request.analysisSettings(), client::progress), client);
  }

  private PlayedGameJson.Named readOgn(PlayRequest request) {
    try {
      OgnReader reader = OgnReader.withVariations(new StringReader(request.text("ogn", "")));
      OgnGame game = reader.next().orElseThrow(() -> new InputException("it holds no game."));
      if (reader.next().isPresent()) {
        throw new InputException(
            "it holds several games. Load one, as `awale show DIR GAME --ogn` prints it.");
      }
      PlayedGame played = PlayedGame.of(game);
      return new PlayedGameJson.Named(
          judged(played),
          game.tag("South").orElse("South"),
          game.tag("North").orElse("North"),
          new GameTree(played.game(), game.variations()).variations());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InputException e) {
      throw e.at("The file cannot be loaded");
    }
  }

  private static OgnJson writeOgn(PlayRequest request) {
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
    try {
      OgnWriter.write(ogn, tags, new GameTree(played.game(), request.variations()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InputException e) {
      throw e.at("The game cannot be saved");
    }
    return new OgnJson(ogn.toString());
  }

  private static Game inPlay(PlayedGame played) {
    if (played.outcome().isPresent()) {
      throw new InputException("The game is over.");
    }
    return played.game();
  }

  private static Response json(Object answer) {
    return Response.json(Json.text(answer));
  }
}
