package org.awale.referee.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.text.InputException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class WebServerTest {
  private static final Duration LONG = Duration.ofMinutes(1);
  private static final Duration SHORT = Duration.ofSeconds(1);

  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private WebServer server = start(100, LONG);

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void servesPagesUnderAContentSecurityPolicy() throws IOException {
    assertThat(server.url()).startsWith("http://127.0.0.1:");
    assertThat(get("/", "localhost"))
        .startsWith("HTTP/1.1 200")
        .contains("content-security-policy: default-src 'none'; script-src 'self'", "nosniff")
        .contains("<!doctype html>");
    assertThat(get("/uPlot.iife.min.js", "localhost")).contains("text/javascript", "uPlot");
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:80, 200",
    "127.0.0.1, 200",
    "[::1]:8080, 200",
    "other.example, 403",
    "localhost.other.example:80, 403",
    "127.0.0.1.other.example, 403"
  })
  void answersOnlyToItsOwnNames(String host, int status) throws IOException {
    assertThat(get("/", host)).startsWith("HTTP/1.1 " + status);
  }

  @ParameterizedTest
  @CsvSource({
    "http://localhost:1, application/json, 200",
    "http://localhost:2, application/json, 403",
    "null, application/json, 403",
    "http://localhost:1, text/plain, 415"
  })
  void takesPostsOnlyFromItsOwnPages(String origin, String type, int status) throws IOException {
    String head = "Host: localhost:1\r\nOrigin: " + origin + "\r\nContent-Type: " + type;
    assertThat(exchange("POST /echo", head + "\r\nContent-Length: 2", "{}"))
        .startsWith("HTTP/1.1 " + status);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/../Assets.class",
        "/%2e%2e/pages/common/view.js",
        "/pages/common/view.js",
        "/pages/icon.svg",
        "/nope.js"
      })
  void servesNothingButItsPages(String path) throws IOException {
    assertThat(get(path, "localhost")).startsWith("HTTP/1.1 404");
  }

  @Test
  void refusesRequestsThatAreMalformedOrTooLarge() throws IOException {
    assertThat(get("/%zz", "localhost")).startsWith("HTTP/1.1 400");
    // A first line that is not read to its end names no version to answer in.
    assertThat(get("/" + "a".repeat(5_000), "localhost")).startsWith("HTTP/1.0 400");
    assertThat(exchange("POST /echo", "Host: localhost\r\nContent-Length: 1025", ""))
        .startsWith("HTTP/1.1 413");
  }

  @Test
  void tellsTheSenderWhatIsWrongWithARequest() throws IOException {
    assertThat(get("/page?n=0", "localhost")).startsWith("HTTP/1.1 400").contains("from 1 to 9");
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/fail", "/damaged"})
  void tellsTheCauseOfAFailureOnlyToTheTerminal(String path) throws IOException {
    assertThat(get(path, "localhost")).startsWith("HTTP/1.1 500").doesNotContain("secret");
    assertThat(warnings).singleElement().asString().contains("/home/secret");
  }

  /**
   * {@link Clients} asserts that it runs there. On a worker's thread it would race with the
   * connections that come and go.
   */
  @Test
  void anAnswerEndsOnTheEventLoop() throws IOException {
    assertThat(get("/page?n=1", "localhost")).startsWith("HTTP/1.1 200");

    await().during(SHORT).until(warnings::isEmpty);
  }

  @Test
  void closesConnectionsPastItsLimitUntilOneLeaves() throws IOException {
    restart(1, LONG);
    try (Socket first = spectator();
        Socket second = connect()) {
      assertThat(second.getInputStream().read()).isEqualTo(-1);
      server.events().publish("news", "1");
      awaitLine(reader(first), "data: 1");
    }
    await().ignoreExceptions().until(() -> get("/", "localhost").startsWith("HTTP/1.1 200"));
  }

  @Test
  void dropsAClientThatNeverFinishesItsRequest() throws IOException {
    restart(100, SHORT);
    try (Socket socket = connect()) {
      socket.getOutputStream().write("GET / HTTP/1.1\r\n".getBytes(UTF_8));
      assertThat(socket.getInputStream().read()).isEqualTo(-1);
    }
  }

  @Test
  void givesANewSpectatorTheLatestOfEachEvent() throws IOException {
    try (Socket early = spectator()) {
      server.events().publish("news", "1");
      server.events().publish("news", "2");
      awaitLine(reader(early), "data: 2");
      try (Socket late = spectator()) {
        assertThat(reader(late).lines().filter(line -> line.startsWith("data")).findFirst())
            .contains("data: 2");
      }
    }
  }

  @Test
  void dropsASpectatorWhoStopsReading() throws IOException {
    restart(100, SHORT);
    try (Socket stalled = spectator()) {
      for (int i = 0; i < 100; i++) {
        server.events().publish("news", i + "x".repeat(100_000));
      }
      await().atMost(LONG).until(() -> !server.events().hasSpectators());
      assertThat(stalled.getInputStream().readAllBytes().length).isLessThan(100 * 100_000);
    }
  }

  @Test
  void keepsNoProgressForAClientWhoIsNotReading() throws IOException {
    CompletableFuture<Boolean> over = new CompletableFuture<>();
    serveOnly(
        (request, client) -> {
          client.whenOver(() -> over.complete(true));
          for (int i = 0; i < 200; i++) {
            client.progress(i + "x".repeat(100_000));
          }
          client.send(Response.json("last"));
        });
    try (Socket stalled = connect()) {
      String request = "GET /work HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
      stalled.getOutputStream().write(request.getBytes(UTF_8));
      over.join();
      String read = new String(stalled.getInputStream().readAllBytes(), UTF_8);
      assertThat(read.length()).isLessThan(20 * 100_000);
      assertThat(read.contains("event: answer\ndata: last\n\n")).isTrue();
    }
  }

  @Test
  void endsAStreamWhoseRouteFailsWithAFailure() throws IOException {
    serveOnly(
        (request, client) -> {
          client.progress("1");
          throw new IllegalStateException("cannot read /home/secret");
        });
    assertThat(get("/work", "localhost"))
        .containsSubsequence("event: progress\ndata: 1", "event: failure\ndata: {\"error\"")
        .doesNotContain("secret");
    assertThat(warnings).singleElement().asString().contains("/home/secret");
  }

  @Test
  void sendsTheLastEventBeforeItCloses() throws IOException {
    try (Socket socket = spectator()) {
      for (int i = 0; i < 20; i++) {
        server.events().publish("news", i + "x".repeat(100_000));
      }
      server.events().endWith("news", "last");
      Thread closing = Daemons.start("closing", server::close);
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .contains("x-accel-buffering: no", "data: last");
      Daemons.join(closing, LONG);
    }
    server = start(100, LONG);
  }

  @ParameterizedTest
  @CsvSource({
    "GET /common/view.js, Accept: */*, 200",
    "GET /, Accept: */*, 403",
    "GET /page, Accept: */*, 403",
    "GET /page, X-Requested-With: awale, 200",
    "OPTIONS /page, Access-Control-Request-Headers: x-requested-with, 403"
  })
  void knowsItsOwnPagesBehindAProxy(String line, String header, int status) throws IOException {
    assertThat(exchange(line, "Host: 127.0.0.1\r\nOrigin: https://course.example\r\n" + header, ""))
        .startsWith("HTTP/1.1 " + status)
        .doesNotContain("access-control-allow");
  }

  @Test
  void answersHeadWithoutABodyAndRefusesOtherMethods() throws IOException {
    assertThat(exchange("HEAD /", "Host: localhost", ""))
        .startsWith("HTTP/1.1 200")
        .endsWith("\r\n\r\n");
    assertThat(exchange("DELETE /page", "Host: localhost", "")).startsWith("HTTP/1.1 405");
  }

  @Test
  void namesAPortThatIsTaken() {
    String port = String.valueOf(URI.create(server.url()).getPort());
    assertThatThrownBy(
            () -> new WebServer(ListenAddress.parse(port), Limits.PLAYER, routes(), text -> {}))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cannot listen on 127.0.0.1:" + port);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "http", "65536", "-1", "localhost:"})
  void refusesWhatIsNoPort(String text) {
    assertThatThrownBy(() -> ListenAddress.parse(text)).hasMessageContaining("is not a port");
  }

  private static List<Route> routes() {
    return List.of(
        Route.page("/", "watch.html"),
        Route.post("/echo", request -> Response.json(request.body())),
        Route.get("/page", request -> Response.json(String.valueOf(request.number("n", 1, 9)))),
        Route.get(
            "/damaged",
            request -> {
              throw new InputException("/home/secret/tournament.db is damaged");
            }),
        Route.get(
            "/fail",
            request -> {
              throw new IllegalStateException("cannot read /home/secret");
            }));
  }

  private WebServer start(int connections, Duration clientTimeout) {
    Limits limits = new Limits(connections, 1024, clientTimeout);
    return new WebServer(ListenAddress.parse("0"), limits, routes(), warnings::add);
  }

  private void serveOnly(BiConsumer<Request, Responder> work) {
    server.close();
    List<Route> routes = List.of(new Route("GET", "/work", work));
    server = new WebServer(ListenAddress.parse("0"), new Limits(1, 1, LONG), routes, warnings::add);
  }

  private void restart(int connections, Duration clientTimeout) {
    server.close();
    server = start(connections, clientTimeout);
  }

  private Socket connect() throws IOException {
    Socket socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort());
    socket.setSoTimeout(30_000);
    return socket;
  }

  private Socket spectator() throws IOException {
    Socket socket = connect();
    socket
        .getOutputStream()
        .write("GET /api/events HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
    await().until(server.events()::hasSpectators);
    return socket;
  }

  private String get(String path, String host) throws IOException {
    return exchange("GET " + path, "Host: " + host, "");
  }

  private String exchange(String line, String headers, String body) throws IOException {
    try (Socket socket = connect()) {
      String request = line + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n" + body;
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private static BufferedReader reader(Socket socket) throws IOException {
    return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
  }

  private static void awaitLine(BufferedReader reader, String line) {
    assertThat(reader.lines().anyMatch(line::equals)).isTrue();
  }
}
