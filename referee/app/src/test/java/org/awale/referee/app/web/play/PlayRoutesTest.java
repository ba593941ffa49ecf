package org.awale.referee.app.web.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.awale.referee.app.http.BadRequest;
import org.awale.referee.app.http.Request;
import org.awale.referee.app.http.Responder;
import org.awale.referee.app.http.Response;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayRoutesTest {
  /** Notes each command, offers the option in $1, and answers every {@code go} with F. */
  private static final String ENGINE =
      """
      while read -r line; do
        echo "$line" >> heard
        case $line in
          uci) echo "$1"; echo uciok ;;
          isready) echo readyok ;;
          'go movetime 7') echo 'info score cp 0 wdl 700 200 100 pv F'; echo 'bestmove F' ;;
          'go movetime 13') printf 'no \\033table\\n' >&2; exit 3 ;;
          go*) echo 'info depth 3 score mate -2 pv Fa'; echo 'bestmove F' ;;
        esac
      done
      """;

  private final Reaper reaper = new Reaper();
  private final Watchdog watchdog = Watchdog.start();
  @TempDir Path folder;
  private String option = "";
  private final List<String> warnings = new ArrayList<>();
  private final Opponent opponent =
      new Opponent(
          (slot, limit) ->
              ProcessLink.start(List.of("sh", "-c", ENGINE, "sh", option), folder, reaper),
          Protocol.UCI,
          watchdog,
          warnings::add);
  private PlayRoutes routes = new PlayRoutes("Toy", opponent, Rules.DEFAULT);

  @AfterEach
  void stop() {
    watchdog.close();
    reaper.close();
  }

  @Test
  void judgesAMoveAndTheEndThatItBrings() {
    JsonObject game =
        ask("judge", "{'fen': '1-0-0-0-2-1-0-0-0-0-0-0-22-22-S', 'moves': 'Ea', 'move': 'F'}");
    assertThat(game.get("moves").getAsString()).isEqualTo("EaF");
    assertThat(game.get("outcome"))
        .isEqualTo(
            JsonParser.parseString(
                "{score: [25, 23], winner: south, termination: indetermination}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          judge    | {'moves': 'Af', 'move': 'a'}                            | pit a is in the other row
          judge    | {'moves': 'Aa', 'move': 'A'}                            | pit A is empty
          judge    | {'fen': '1-0-0-0-2-1-0-0-0-0-0-0-22-22-S', 'move': 'A'} | does not feed it
          judge    | {'fen': '4-4'}                                          | is not a FEN
          judge    | {'rules': 'kalah'}                                      | unknown rule set
          judge    | {'rules': 'awale,seedsPerPit=7'}                        | from 3 to 6
          judge    | {'fen': '6-6-6-6-6-6-6-6-6-6-6-6-0-0-S'}                | has 72 seeds
          judge    | {'moves': ['A']}                                        | must be a plain value
          judge    | [1]                                                     | must be a JSON object
          judge    | {'moves'                                                | is not JSON
          judge    | {'maxPlies': 0}                                         | from 1 to 10000
          judge    | {'forfeit': 'famine', 'winner': 'south'}                | unknown forfeit
          judge    | {'forfeit': 'time', 'winner': 'draw'}                   | unknown winner
          judge    | {'forfeit': 'time', 'winner': 'north', 'move': 'A'}     | The game is over
          think    | {'level': 11}                                           | from 1 to 10
          think    | {'moveTimeMs': 10001}                                   | from 1 to 10000
          think    | {'fen': '4-0-0-0-0-0-4-0-0-0-0-0-25-15-S'}              | The game is over
          think    | {'analyse': 'yes'}                                      | unknown value of analyse
          analysis | {'lines': 7}                                            | from 1 to 6
          analysis | {'moveTimeMs': 120001}                                  | from 1 to 120000
          analysis | {'fen': '4-0-0-0-0-0-4-0-0-0-0-0-25-15-S'}              | The game is over
          review   | {'searches': 3}                                         | must be a list of objects
          review   | {'searches': [null, null]}                              | more entries than
          review   | {'searches': [{'move': 'a', 'chances': 1}]}             | has no legal move
          review   | {'searches': [{'move': 'A', 'chances': 'NaN'}]}         | from 0 to 1
          review   | {'searches': [{'move': 'A', 'chances': 'x'}]}           | from 0 to 1
          ogn/read | {'ogn': ''}                                             | holds no game
          ogn/read | {'ogn': '1. A (1. a)'}                                  | the variation 1. a: move 1
          ogn/write | {'variations': [{'moves': 'A'}]}                       | a variation's ply must be
          ogn/write | {'variations': [{'ply': 0}]}                           | a variation has no moves
          ogn/write | {'variations': [{'ply': 1, 'moves': 'a'}]}             | its line runs from 0 to 0
          ogn/read | {'ogn': '1. A A'}                                       | is not legal
          """)
  void saysWhyItRefuses(String route, String body, String reason) {
    assertThatThrownBy(() -> post(route, body))
        .isInstanceOf(BadRequest.class)
        .hasMessageContaining(reason);
  }

  @Test
  void readsAGameThatPlaysOnPast25SeedsAndSaysWhereItWasDecided() {
    String fen = "2-0-0-0-0-1-1-0-3-0-0-0-23-18-S";
    JsonObject file = new JsonObject();
    file.addProperty("ogn", "[FEN \"" + fen + "\"] 1. F+2 c *");
    JsonObject read = ask("ogn/read", file.toString());
    String game = "'fen': '" + fen + "', 'moves': 'Fc'";

    assertThat(List.of(read, ask("judge", read.toString()), ask("judge", "{" + game + "}")))
        .allSatisfy(
            answer -> {
              assertThat(answer.get("moves").getAsString()).isEqualTo("Fc");
              assertThat(answer.get("decided"))
                  .isEqualTo(JsonParser.parseString("{ply: 1, score: [25, 18], winner: south}"));
            });
    assertThatThrownBy(() -> post("judge", "{" + game + ", 'playOut': false}"))
        .hasMessageContaining("Set playOut to true");
    assertThatThrownBy(() -> post("judge", "{'fen': '" + fen + "', 'moves': 'F', 'move': 'c'}"))
        .hasMessageContaining("The game is over");
  }

  @Test
  void readsTheOgnThatItWrites() {
    String game =
        "'rules': 'abapa', 'playOut': true, 'fen': '5-3-4-4-4-4-4-4-4-4-4-4-0-0-N', 'moves': 'aF'";
    JsonObject read =
        ask("ogn/read", ask("ogn/write", "{" + game + ", 'south': 'a\"b'}").toString());
    assertThat(read.remove("south").getAsString()).isEqualTo("a\"b");
    assertThat(read.remove("north").getAsString()).isEqualTo("North");
    assertThat(read.remove("variations").getAsJsonArray()).isEmpty();
    assertThat(read).isEqualTo(ask("judge", "{" + game + "}"));
  }

  @Test
  void readsTheVariationsThatItWritesAsDeepAsTheLimit() {
    String one = "[{ply: 0, moves: B, variations: ";
    String deepest = one.repeat(100) + "[]" + "}]".repeat(100);
    JsonObject file = ask("ogn/write", "{moves: A, variations: " + deepest + "}");

    assertThat(ask("ogn/read", file.toString()).get("variations"))
        .isEqualTo(JsonParser.parseString(deepest));
    assertThatThrownBy(() -> post("ogn/write", "{moves: A, variations: " + one + deepest + "}]}"))
        .hasMessageContaining(
            "cannot be saved: variations are nested deeper than the limit of 100");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [MaxPlies "1"]                        | {score: [20, 28], winner: north, termination: move-limit}
          [Termination "time"] [Winner "south"] | {score: [0, 0], winner: south, termination: time}
          [Termination "crash"] [Winner "none"] | {score: [0, 0], winner: none, termination: crash}
          [Termination "adjourned"]             | null
          """)
  void aLoadedGameKeepsItsEndingWhenJudgedAndSaved(String tags, String outcome) {
    JsonObject file = new JsonObject();
    file.addProperty("ogn", tags + " 1. F");
    JsonObject judged = ask("judge", ask("ogn/read", file.toString()).toString());
    JsonObject again = ask("ogn/read", ask("ogn/write", judged.toString()).toString());
    assertThat(List.of(judged.get("outcome"), again.get("outcome")))
        .containsOnly(JsonParser.parseString(outcome));
  }

  @Test
  void aRequestWithoutRulesHasTheServersAndTheAnswerKeepsThem() {
    routes = new PlayRoutes("Toy", opponent, Rules.parse("codingame,seedsPerPit=6,maxPlies=2"));
    JsonObject game = ask("judge", "{'moves': 'Ff'}");
    assertThat(game.get("fen").getAsString()).isEqualTo("6-".repeat(12) + "0-0-S");
    assertThat(game.get("outcome"))
        .isEqualTo(
            JsonParser.parseString("{score: [0, 0], winner: draw, termination: move-limit}"));
    assertThat(game.getAsJsonObject("rulebook").get("endings").toString())
        .contains(
            "A store holds 37 seeds", "limit of 2 moves. The seeds on the board count for nobody.");
    routes = new PlayRoutes("Toy", opponent, Rules.DEFAULT);
    assertThat(ask("judge", game.toString())).isEqualTo(game);
    JsonObject read = ask("ogn/read", ask("ogn/write", game.toString()).toString());
    assertThat(read.get("rulebook")).isEqualTo(game.get("rulebook"));
  }

  @Test
  void aForbiddenGrandSlamIsNoMove() {
    String game = "'rules': 'awari', 'fen': '0-4-0-0-0-1-1-0-0-0-0-0-21-21-S'";
    assertThat(ask("judge", "{" + game + "}").get("legal").getAsString()).isEqualTo("B");
    assertThatThrownBy(() -> post("judge", "{" + game + ", 'move': 'F'}"))
        .hasMessageContaining("whole row, and another move is legal");
  }

  @Test
  void tellsTheEngineTheRulesAndSaysWhichItCannotBeTold() throws Exception {
    option =
        "option name Rules type combo default awale var awale var abapa\n"
            + "option name MaxPlies type spin default 1000 min 1 max 10000";
    opponent.start();
    assertThat(ask("judge", "{'rules': 'abapa,maxPlies=9'}").get("warning").isJsonNull()).isTrue();
    assertThat(ask("judge", "{'rules': 'awari'}").get("warning").getAsString())
        .contains("Toy has no option for grandSlam=forbidden", "cannot play them");
    ask("think", "{'rules': 'abapa,maxPlies=9'}");
    ask("think", "{'rules': 'abapa,maxPlies=9', 'moves': 'Aa'}");
    ask("think", "{'rules': 'awale,maxPlies=9'}");
    assertThat(heard())
        .filteredOn(line -> line.startsWith("setoption"))
        .containsExactly(
            "setoption name Rules value abapa",
            "setoption name MaxPlies value 9",
            "setoption name Rules value awale",
            "setoption name MaxPlies value 9");
  }

  @Test
  void weakensAnEngineWithoutLevelsByDepth() throws IOException {
    option = "option name Level type spin default 20 min 0 max 20";
    assertThat(ask("think", "{'level': 2}"))
        .isEqualTo(
            JsonParser.parseString(
                "{move: F, score: {mate: -2}, depth: 3, pv: Fa, chances: 0, result: loss}"));
    assertThat(heard())
        .containsExactly(
            "uci", "ucinewgame", "isready", "position startpos", "go depth 2 movetime 1000");
  }

  @Test
  void beginsANewGameOnlyWhenTheLevelOrTheLineChanges() throws IOException {
    option = "option name Level type spin default 10 min 1 max 10";
    ask("think", "{'level': 2}");
    ask("think", "{'level': 2, 'moves': 'Aa'}");
    ask("think", "{'level': 2, 'moves': 'Ba'}");
    ask("think", "{'moves': 'Ba'}");
    assertThat(heard())
        .filteredOn(line -> line.matches("setoption.*|ucinewgame|position.*|.*depth.*"))
        .containsExactly(
            "setoption name Level value 2",
            "ucinewgame",
            "position startpos",
            "position startpos moves Aa",
            "ucinewgame",
            "position startpos moves Ba",
            "setoption name Level value 10",
            "ucinewgame",
            "position startpos moves Ba");
  }

  @Test
  void givesEachGameASeedOfItsOwn() throws IOException {
    option = "option name Level type spin default 10 min 1 max 10\noption name Seed type spin";
    ask("think", "{'level': 2}");
    ask("think", "{'level': 2, 'moves': 'Aa'}");
    ask("think", "{'level': 2}");
    assertThat(heard())
        .filteredOn(line -> line.startsWith("setoption name Seed"))
        .hasSize(2)
        .doesNotHaveDuplicates();
  }

  @Test
  void restartsAnEngineThatPlayedAnIllegalMove() throws IOException {
    Response refusal = post("think", "{'moves': 'A'}");
    assertThat(refusal.status()).isEqualTo(502);
    assertThat(refusal.body().toString())
        .contains("Toy failed", "pit F is in the other row", "< bestmove F");
    assertThat(ask("think", "{}").get("move").getAsString()).isEqualTo("F");
    assertThat(heard()).filteredOn("uci"::equals).hasSize(2);
  }

  @Test
  void asksForOddsWhereTheEngineOffersThem() throws IOException {
    option = "option name UCI_ShowWDL type check default false";
    assertThat(ask("think", "{'moveTimeMs': 7}").get("chances").getAsDouble()).isEqualTo(0.8);
    assertThat(heard()).contains("setoption name UCI_ShowWDL value true");
  }

  @Test
  void judgesMovesByTheSearchesThatARequestBrings() {
    String game = "'fen': '1-0-0-0-0-1-1-0-0-0-2-0-20-23-S', 'moves': 'F'";
    assertThat(ask("review", "{" + game + ", 'searches': [{'move': 'A', 'chances': 0.5}, null]}"))
        .isEqualTo(
            JsonParser.parseString(
                """
                {badMoves: [{ply: 1, move: F, better: A, severity: blunder,
                  before: {chances: 0.5, result: null}, after: {chances: 0, result: loss}}]}
                """));
  }

  @Test
  void aFailureBringsTheEnginesStderrToThePageAndTheTerminal() {
    assertThat(ask("think", "{'moveTimeMs': 13}").get("error").getAsString())
        .startsWith("Toy failed. It exited with status 3")
        .endsWith("\nno \uFFFDtable");
    assertThat(warnings).endsWith("The end of its stderr:", "no \uFFFDtable");
  }

  private List<String> heard() throws IOException {
    return Files.readAllLines(folder.resolve("heard"));
  }

  private JsonObject ask(String route, String body) {
    return JsonParser.parseString(post(route, body).body().toString()).getAsJsonObject();
  }

  private Response post(String route, String body) {
    String path = "/api/" + route;
    CompletableFuture<Response> answer = new CompletableFuture<>();
    Responder client =
        new Responder() {
          @Override
          public void progress(String json) {}

          @Override
          public void send(Response response) {
            answer.complete(response);
          }

          @Override
          public void fail(Throwable cause) {
            answer.completeExceptionally(cause);
          }

          @Override
          public void whenOver(Runnable action) {}
        };
    routes.all().stream()
        .filter(known -> known.path().equals(path))
        .findFirst()
        .orElseThrow()
        .handler()
        .accept(new Request("POST", path, Map.of(), body, ""), client);
    return answer.join();
  }

  @Test
  void aBotKeepsItsProcessOnlyWhileItFollowsOneSideOfOneGame() throws SearchFailure {
    // Each process answers 0 to its first board, and 1 to any other.
    List<String> command =
        List.of("sh", "-c", "read -r b; echo 0; while read -r b; do echo 1; done");
    Opponent bot =
        new Opponent(
            (slot, limit) -> ProcessLink.start(command, folder, reaper),
            Protocol.CODINGAME,
            watchdog,
            warnings::add);
    Game start = new Game(Rules.DEFAULT);
    SearchSettings any = SearchSettings.move(1, Duration.ZERO);
    Onlooker patient = Onlooker.ofMove(new CompletableFuture<>());

    assertThat(bot.think(start, any, patient).orElseThrow().move()).isEqualTo("A");
    assertThat(bot.think(start.play("Aa"), any, patient).orElseThrow().move()).isEqualTo("B");
    assertThat(bot.think(start.play("F"), any, patient).orElseThrow().move()).isEqualTo("a");
  }
}
