package org.awale.referee.app.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.awaitility.core.ConditionFactory;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.http.ListenAddress;
import org.awale.referee.app.web.LeagueSite;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.League;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.submission.detect.Starter;

/** A league that runs in a scratch folder, and its users' requests. */
public final class RunningLeague implements AutoCloseable {
  public static final String ROSTER =
      "name,email\nAma Owusu,ama@example.edu\nLena Novak,lena@example.edu\nOmar Haddad,omar@example.edu\n";
  private static final Pattern URL = Pattern.compile("https?://\\S+/");

  /** An answer of the server. */
  public record Answer(int status, String body) {
    public JsonObject json() {
      assertThat(status).as(body).isEqualTo(200);
      return JsonParser.parseString(body).getAsJsonObject();
    }

    /** Checks the status, and returns the reason. */
    public String refusedWith(int expected) {
      assertThat(status).as(body).isEqualTo(expected);
      return JsonParser.parseString(body).getAsJsonObject().get("error").getAsString();
    }
  }

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Path dir;
  private final JsonObject file = new JsonObject();
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private Awale.Running process;
  private String url;

  /**
   * Prepares three students and one rung at depth 1. A rating settles after a dozen games or two,
   * which are too short for their moves to be judged.
   */
  public RunningLeague(Path dir) {
    this.dir = dir;
    set("name", "Practice")
        .set("roster", "roster.csv")
        .set("timeControl", "depth=1")
        .set("concurrency", 1)
        .set("maxPlies", 10)
        .rungs("random");
    set("league", Map.of("eloMargin", 200));
    write("roster.csv", ROSTER);
  }

  public static ConditionFactory eventually() {
    return await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(100))
        .atMost(Awale.PATIENCE);
  }

  /** Returns the Python starter, with a line of code that it runs before each move. */
  public static String starterWith(String line) {
    String choice = "    return random.choice(position.legal_moves())";
    assertThat(Starter.PYTHON.text()).contains(choice);
    return Starter.PYTHON.text().replace(choice, "    " + line + "\n" + choice);
  }

  public static List<JsonObject> objects(JsonObject json, String key) {
    return json.getAsJsonArray(key).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  /** Sets a key of the league's file, for the next start. */
  public RunningLeague set(String key, Object value) {
    file.add(key, new Gson().toJsonTree(value));
    return this;
  }

  /** Names the built-in engines that are the rungs. Two of them play 100 games with each other. */
  public RunningLeague rungs(String... names) {
    return set(
        "engines", Stream.of(names).map(name -> Map.of("name", name, "builtin", name)).toList());
  }

  /** Has games go to their end, so that the better engine wins, and losses are judged. */
  public RunningLeague wholeGames() {
    file.remove("maxPlies");
    return this;
  }

  /** Has students play at depth 3, which no check asks for. The rungs stay at depth 1. */
  public RunningLeague deeperThanTheChecks() {
    file.getAsJsonArray("engines")
        .forEach(rung -> rung.getAsJsonObject().addProperty("timeControl", "depth=1"));
    return set("timeControl", "depth=3");
  }

  /** Sets a key under {@code league}. */
  public RunningLeague setOwn(String key, Object value) {
    file.getAsJsonObject("league").add(key, new Gson().toJsonTree(value));
    return this;
  }

  /** Has mail go to a plain server on loopback, with any further keys. */
  public RunningLeague mailThrough(int port, Map<String, String> more) {
    Map<String, Object> mail = new HashMap<>(more);
    mail.putAll(
        Map.of(
            "host", "127.0.0.1", "port", port, "security", "none", "from", "teacher@example.edu"));
    return setOwn("mail", mail);
  }

  public Path write(String name, String text) {
    try {
      Files.createDirectories(dir.resolve(name).getParent());
      return Files.writeString(dir.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes the file, and returns the command that takes it. */
  public List<String> command(String... flags) {
    return Awale.command(arguments(flags));
  }

  /** Runs a command that is not to serve. */
  public Awale.Ended run(String... flags) {
    return assertTimeoutPreemptively(Awale.PATIENCE, () -> InProcess.run(dir, arguments(flags)));
  }

  /** Starts it in the tests' own JVM. A machine that cannot confine engines skips the test. */
  public RunningLeague serve() {
    // The league starts the built-in engines from its class path.
    String ownClassPath = System.setProperty("java.class.path", Awale.JAR.toString());
    closers.push(() -> System.setProperty("java.class.path", ownClassPath));
    try {
      LeagueConfig config = LeagueFile.read(write("league.json", file.toString()));
      League league = League.open(config, out(), Clock.systemUTC(), Wiring.LEAGUE, text -> {});
      closers.push(league::close);
      LeagueSite site =
          LeagueSite.start(league, config, ListenAddress.parse("0"), System.err::println);
      closers.push(site::close);
      closers.push(league::stopWork);
      url = site.url();
      return this;
    } catch (InputException e) {
      close();
      assumeFalse(e.getMessage().contains("cannot confine"), e.getMessage());
      throw e;
    }
  }

  /** Starts the packaged referee, for a test of its command line, its output or its death. */
  public RunningLeague start(String... flags) {
    return start(command(flags));
  }

  /** Returns when it listens. A machine that cannot confine engines skips the test. */
  public RunningLeague start(List<String> command) {
    process = Awale.start(dir, command);
    closers.push(process::close);
    eventually().until(() -> URL.matcher(process.out()).find() || !process.process().isAlive());
    assumeFalse(process.err().contains("cannot confine"), process.err());
    url =
        URL.matcher(process.out())
            .results()
            .findFirst()
            .orElseThrow(() -> new AssertionError(process.err()))
            .group();
    return this;
  }

  public String url() {
    return url;
  }

  public Awale.Running process() {
    return process;
  }

  public Path out() {
    return dir.resolve("out");
  }

  /** Returns the links in {@code links.csv}, by name. */
  public Map<String, String> links() {
    try (CSVParser csv =
        CSVParser.parse(
            Awale.read(out().resolve("links.csv")).replace("\uFEFF", ""),
            CSVFormat.DEFAULT.builder().setHeader().get())) {
      return csv.stream().collect(Collectors.toMap(row -> row.get("name"), row -> row.get("link")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String link(String name) {
    return Objects.requireNonNull(links().get(name), name);
  }

  public String teacherLink() {
    return Awale.read(out().resolve("teacher-link.txt")).strip();
  }

  /** Takes a link, or "" for none. */
  public Answer get(String link, String route) {
    return send(request(link, route));
  }

  public Answer post(String link, String route, Map<String, ?> body) {
    return send(
        request(link, route)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(body))));
  }

  /** Sends files as a form does, by their paths. */
  public Answer upload(String link, String query, Map<String, String> files) {
    return send(link, "api/me/uploads" + query, files);
  }

  public Answer send(String link, String route, Map<String, String> files) {
    StringBuilder form = new StringBuilder();
    files.forEach(
        (name, text) ->
            form.append(
                "--boundary-of-the-test\r\nContent-Disposition: form-data; name=\"file\"; filename=\""
                    + name
                    + "\"\r\n\r\n"
                    + text
                    + "\r\n"));
    return send(
        request(link, route)
            .header("Content-Type", "multipart/form-data; boundary=boundary-of-the-test")
            .POST(HttpRequest.BodyPublishers.ofString(form + "--boundary-of-the-test--\r\n")));
  }

  /** Uploads one file, and returns the report of its checks. */
  public String submit(String link, String fileName, String text) {
    String route =
        "api/me/versions/" + upload(link, "", Map.of(fileName, text)).json().get("version");
    JsonObject checked =
        eventually()
            .until(
                () -> get(link, route).json(), json -> !json.get("report").getAsString().isEmpty());
    return checked.get("report").getAsString() + "\n" + checked.get("outcome").getAsString();
  }

  /** Returns a student's row on the teacher's page. */
  public JsonObject entry(String name) {
    return objects(get(teacherLink(), "api/teacher").json(), "entries").stream()
        .filter(entry -> entry.get("name").getAsString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Waits until nothing is left to check or to play, and returns the standings. */
  public JsonObject awaitIdle() {
    eventually()
        .until(
            () -> get(teacherLink(), "api/teacher").json(),
            page ->
                page.get("unsettled").getAsInt() == 0 && page.getAsJsonArray("queue").isEmpty());
    eventually()
        .until(
            () -> objects(get("", "api/league").json(), "rungs"),
            rungs ->
                !rungs.isEmpty()
                    && rungs.stream().allMatch(rung -> rung.get("fixed").getAsBoolean()));
    return eventually()
        .until(
            () -> get("", "api/tournament").json(),
            json -> json.get("state").getAsString().equals("idle"));
  }

  @Override
  public void close() {
    stop();
  }

  /** Stops the league. A process is killed, as by {@code kill -9}. */
  public void stop() {
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
  }

  private String[] arguments(String... flags) {
    write("league.json", file.toString());
    List<String> out = List.of(flags).contains("--out") ? List.of() : List.of("--out", "out");
    return Stream.of(List.of("league", "league.json"), out, List.of(flags))
        .flatMap(List::stream)
        .toArray(String[]::new);
  }

  private HttpRequest.Builder request(String link, String route) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(url + route)).timeout(Awale.PATIENCE);
    return link.isEmpty()
        ? request
        : request.header("Authorization", "Bearer " + link.substring(link.indexOf('#') + 1));
  }

  private Answer send(HttpRequest.Builder request) {
    try {
      HttpResponse<String> response =
          client.send(request.build(), HttpResponse.BodyHandlers.ofString());
      return new Answer(response.statusCode(), response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
