package org.awale.referee.app.web.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.awaitility.Awaitility;
import org.awale.referee.app.http.Limits;
import org.awale.referee.app.http.ListenAddress;
import org.awale.referee.app.http.WebServer;
import org.awale.referee.app.web.ThinkingEngine;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.rules.Rules;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Clients on real sockets share one engine, watch it think, and go. */
class SearchesTest {
  private static final String QUICK = "{moves: Aa, moveTimeMs: 1}";

  private final Reaper reaper = new Reaper();
  private final Watchdog watchdog = Watchdog.start();
  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private final List<Client> clients = new ArrayList<>();
  @TempDir Path folder;
  private ThinkingEngine engine;
  private WebServer server;

  @BeforeEach
  void writeTheEngine() throws IOException {
    engine = new ThinkingEngine(folder);
  }

  @AfterEach
  void stop() throws IOException {
    for (Client client : clients) {
      client.leave();
    }
    server.close();
    watchdog.close();
    reaper.close();
  }

  @Test
  void anAnalysisTellsEachDepthAndThenAnswers() throws IOException {
    serve("multipv");
    Client client = new Client("analysis", "{lines: 6}");
    client.awaitLines("B 10 1, C 9 1, D 8 1");
    engine.tell("deepen");
    client.awaitLines("B 10 2, C 9 2, D 8 2");
    engine.tell("finish");
    assertThat(lines(client.event("answer"))).isEqualTo("B 10 2, C 9 2, D 8 2");

    new Client("think", QUICK).answer();
    new Client("think", "{moveTimeMs: 1, level: 2, analyse: true}").answer();
    assertThat(engine.heard("setoption.*|go.*"))
        .containsExactly(
            "setoption name UCI_AnalyseMode value true",
            "setoption name MultiPV value 3",
            "go movetime 20000",
            "setoption name UCI_AnalyseMode value false",
            "setoption name MultiPV value 1",
            "go movetime 1",
            "setoption name UCI_AnalyseMode value true",
            "go movetime 1");
  }

  @ParameterizedTest
  @CsvSource({"hasty, B 10 1", "hasty mute, B null 0"})
  void anEngineWithoutMultiPvShowsOneLineFromEverLongerSearches(String traits, String line)
      throws IOException {
    serve(traits);
    Client client = new Client("analysis", "{}");
    client.awaitLines(line);
    assertThat(lines(client.event("answer"))).isEqualTo(line);
    assertThat(engine.heard("setoption.*|go.*"))
        .containsExactly(
            "go movetime 250", "go movetime 1000", "go movetime 4000", "go movetime 14750");
  }

  @Test
  void moreInfoThanAGameAllowsIsNoFailureAndMakesNoMoreEvents() throws IOException {
    serve("multipv floods hasty");
    Client client = new Client("analysis", "{}");
    assertThat(lines(client.event("answer"))).isEqualTo("B 10 1, C 9 1, D 8 1");
    // It waits, and then has no line, one, two and three.
    assertThat(client.events).isLessThanOrEqualTo(6);
  }

  @Test
  void aFailureEndsTheStreamWithItsEvidence() throws IOException {
    serve("multipv");
    engine.tell("crash");
    JsonObject failure = new Client("analysis", "{}").event("failure");
    assertThat(failure.get("stderr").getAsString()).isEqualTo("out of cheese");
    assertThat(moveOf(new Client("think", QUICK))).isEqualTo("C");
  }

  /** Left alone, the first search would never end. Its move is legal in the second position too. */
  @ParameterizedTest
  @CsvSource({
    "think, slow-start, 1",
    "analysis, slow-start multipv answers-twice, 1",
    "think, deaf, 2",
    "analysis, deaf, 2",
    "think, dies-of-stop, 2"
  })
  void aClientThatGoesStopsItsSearchAndTheNextGetsItsOwnMove(
      String route, String traits, int starts) throws IOException {
    serve(traits);
    Client first = new Client(route, "{}");
    engine.awaitHeard("go.*", 1);
    first.leave();

    assertThat(moveOf(new Client("think", QUICK))).isEqualTo("C");
    assertThat(engine.heard("stop")).hasSize(1);
    assertThat(engine.heard("uci")).hasSize(starts);
    assertThat(warnings).hasSize(starts - 1).allMatch(text -> text.contains("not answer stop"));
  }

  @Test
  void aBotIsEndedWhenItsClientGoes() throws IOException {
    String bot = "read -r b; if [ -e busy ]; then echo 2; else touch busy; fi; read -r b";
    serve(Protocol.CODINGAME, List.of("sh", "-c", bot));
    Client first = new Client("think", "{}");
    Awaitility.await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> Files.exists(folder.resolve("busy")));
    first.leave();

    assertThat(lines(new Client("analysis", "{}").event("answer"))).isEqualTo("C null 0");
    assertThat(warnings).isEmpty();
  }

  @Test
  void thoseWhoWaitHoldUpNoOtherRouteAndLeaveTheQueueWhenTheyGo() throws IOException {
    serve("multipv");
    Client first = new Client("think", "{}");
    engine.awaitHeard("go.*", 1);
    List<Client> waiting = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      waiting.add(new Client(i % 2 == 0 ? "think" : "analysis", "{moves: A}"));
    }
    assertThat(new Client("judge", "{}").answer().get("legal").getAsString()).isEqualTo("ABCDEF");
    for (Client client : waiting) {
      client.leaveAndAwaitClose();
    }
    engine.tell("finish");

    assertThat(moveOf(first)).isEqualTo("B");
    assertThat(moveOf(new Client("think", QUICK))).isEqualTo("C");
    assertThat(engine.heard("position.*|stop"))
        .containsExactly("position startpos", "position startpos moves Aa");
  }

  @Test
  void anAnalysisGivesWayToAMoveAndToANewerOneAndThenGoesOn() throws IOException {
    serve("multipv");
    Client older = new Client("analysis", "{lines: 1}");
    older.awaitLines("B 10 1");
    Client newer = new Client("analysis", "{lines: 1, moves: A}");
    newer.awaitLines("b 20 1");
    assertThat(older.event("progress").get("waiting").getAsBoolean()).isTrue();

    assertThat(moveOf(new Client("think", QUICK))).isEqualTo("C");
    engine.tell("finish");
    assertThat(lines(newer.event("answer"))).isEqualTo("b 20 1");
    engine.tell("finish");
    assertThat(lines(older.event("answer"))).isEqualTo("B 10 1");
  }

  private void serve(String traits) {
    List<String> command = List.of(("python3 -ES thinking.py " + traits).split(" "));
    assertThatNoException().isThrownBy(serve(Protocol.UCI, command)::start);
  }

  private Opponent serve(Protocol protocol, List<String> command) {
    Opponent opponent =
        new Opponent(
            (slot, limit) -> ProcessLink.start(command, folder, reaper),
            protocol,
            watchdog,
            warnings::add);
    PlayRoutes routes = new PlayRoutes("Toy", opponent, Rules.DEFAULT);
    server = new WebServer(ListenAddress.parse("0"), Limits.PLAYER, routes.all(), warnings::add);
    return opponent;
  }

  private static String moveOf(Client client) {
    return client.answer().get("move").getAsString();
  }

  /** Returns the move, the score and the depth of each line. */
  private static String lines(JsonObject event) {
    return event.getAsJsonArray("lines").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .map(
            line ->
                line.get("move").getAsString() + " " + line.get("score") + " " + line.get("depth"))
        .collect(Collectors.joining(", "));
  }

  /** Speaks HTTP/1.0, whose answers come in no chunks. */
  private final class Client {
    private final Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
    private final BufferedReader in =
        new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    private int events;

    Client(String route, String body) throws IOException {
      clients.add(this);
      socket.setSoTimeout(25_000);
      String request =
          "POST /api/%s HTTP/1.0\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s";
      socket.getOutputStream().write(request.formatted(route, body.length(), body).getBytes(UTF_8));
    }

    JsonObject answer() {
      return parse(in.lines().filter(line -> line.startsWith("{")).findFirst().orElseThrow());
    }

    /** Skips to the next event of a name. */
    JsonObject event(String name) throws IOException {
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        events += line.startsWith("event: ") ? 1 : 0;
        if (line.equals("event: " + name)) {
          return parse(in.readLine().substring("data: ".length()));
        }
      }
      throw new AssertionError("the stream ended with no " + name + ", after " + warnings);
    }

    void awaitLines(String expected) throws IOException {
      String told;
      do {
        told = lines(event("progress"));
      } while (!told.equals(expected));
    }

    void leave() throws IOException {
      socket.close();
    }

    void leaveAndAwaitClose() throws IOException {
      socket.shutdownOutput();
      socket.getInputStream().readAllBytes();
    }

    private static JsonObject parse(String json) {
      return JsonParser.parseString(json).getAsJsonObject();
    }
  }
}
