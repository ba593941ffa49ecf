package org.awale.referee.app.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awale.referee.app.testing.ReleasedFiles.found;
import static org.awale.referee.app.testing.ReleasedFiles.json;
import static org.awale.referee.app.testing.ReleasedFiles.tags;
import static org.awale.referee.app.testing.ReleasedList.FIRST;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.app.testing.ReleasedSite;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All that 1.0.0 offered is still offered. These tests use no class of the product. */
@Tag("full")
class ReleasedInterfaceIT {
  @TempDir static Path temp;
  private static Path dir;

  /**
   * The run has a submission and an SPRT that its forfeits stop, and so leaves every kind of
   * output.
   */
  @BeforeAll
  static void runWithEverySetting() throws IOException {
    dir = FIRST.copyInputs(temp);
    Awale.Ended run = Awale.run(dir, "run", "settings.json");
    run.failedWith(1);
    assertThat(run.out()).contains("a verdict would rest on forfeits");
  }

  @Test
  void theExitStatusTellsDoneFromFailedFromBadInput() throws IOException {
    Awale.run(dir, "verify", "results/settings/games.ogn").succeeded();
    Awale.run(dir, "check", "sh -c exit").failedWith(1);
    Awale.run(dir, "run", "--no-such-flag").failedWith(2);
    // This also shows that the other tests would notice a key that was dropped.
    Files.writeString(dir.resolve("unknown.json"), "{\"noSuchKey\": 1}");
    assertThat(Awale.run(dir, "run", "unknown.json").failedWith(2)).contains("noSuchKey");
  }

  /** Nobody answers on the port and nobody dials in, which only costs those entries their games. */
  @Test
  void everyKeyOfAnEntryIsAccepted() throws Exception {
    writeCertificate();
    try (ServerSocket silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      Path file = dir.resolve("entries.json");
      Files.writeString(file, Awale.read(file).replace("PORT", "" + silent.getLocalPort()));
      Awale.run(dir, "run", "entries.json").succeeded();
    }
    assertThat(json(dir.resolve("results/entries/results.json")).getAsJsonArray("games"))
        .hasSize(12);
  }

  @Test
  void aResultsFolderHasItsFilesKeysColumnsAndTags() throws IOException {
    Path folder = dir.resolve("results/settings");
    try (Stream<Path> files = Files.walk(folder, 2)) {
      FIRST.assertOffers("files", files.map(file -> folder.relativize(file).toString()).toList());
    }
    FIRST.assertOffersJson("results.json", List.of(json(folder.resolve("results.json"))));
    FIRST.assertOffers(
        "standings.csv", ReleasedFiles.csv(folder.resolve("standings.csv")).get(0).keySet());
    FIRST.assertOffers("games.ogn", tags(Awale.read(folder.resolve("games.ogn"))));
  }

  @Test
  void anAutograderFindsItsKeysAndChecks() {
    Awale.Ended check = Awale.run(dir, "check", "--json", "sh -c 'read line; echo hello'");
    check.failedWith(1);

    FIRST.assertOffersJson("check --json", List.of(JsonParser.parseString(check.out())));
    FIRST.assertOffers("check ids", found(check.out(), "\"id\": *\"([^\"]+)\""));
  }

  /** It takes several tournaments to show each field both as null and with a value. */
  @Test
  void aTournamentsRoutesAnswerWithTheirKeys() throws Exception {
    String match =
        "match builtin:classic builtin:random --tc depth=2 --sprt 0,300 --concurrency 1 --out decided";
    Awale.run(dir, match.split(" ", -1)).succeeded();
    try (ReleasedSite finished = serve(ReleasedFiles.copy("finished", temp).resolve("folder"));
        ReleasedSite undecided = serve(ReleasedFiles.copy("sprt", temp).resolve("folder"));
        ReleasedSite stopped = serve(dir.resolve("results/settings"));
        ReleasedSite decided = serve(dir.resolve("decided"));
        ReleasedSite running = new ReleasedSite(dir, "run", "live.json", "--web", "0")) {
      Predicate<JsonObject> waiting = now -> ids(now).contains("1-Silent-First");
      FIRST.assertOffersJson(
          "GET /api/live",
          List.of(running.getWhen("/api/live", waiting), finished.get("/api/live")));
      FIRST.assertOffersJson("GET /api/live", List.of(running.eventWhen("live", waiting)));

      Predicate<JsonObject> settled =
          now -> !now.get("running").getAsBoolean() || !now.get("secondsLeft").isJsonNull();
      List<JsonObject> answers = new ArrayList<>();
      List<JsonObject> events = new ArrayList<>();
      for (ReleasedSite site : List.of(finished, undecided, stopped, decided, running)) {
        answers.add(site.getWhen("/api/tournament", settled));
        events.add(site.eventWhen("tournament", settled));
      }
      FIRST.assertOffersJson("GET /api/tournament", answers);
      FIRST.assertOffersJson("GET /api/tournament", events);
    }
  }

  @Test
  void theRoutesOfGamesAnswerWithTheirKeys() throws Exception {
    try (ReleasedSite site = serve(ReleasedFiles.copy("finished", temp).resolve("folder"))) {
      assertThat(site.text(site.request("/"), 200, "text/html")).contains("<html");
      FIRST.assertOffersJson("GET /api/games", List.of(site.get("/api/games")));
      assertThat(ids(site.get("/api/games?entry=Greedy&opponent=Zo%C3%A9&limit=1&page=2")))
          .containsExactly("1-Greedy-Zoe-7e18d29cb8");
      assertThat(ids(site.get("/api/games?forfeits=true"))).hasSize(4);

      List<JsonObject> games = new ArrayList<>();
      for (String id : ids(site.get("/api/games"))) {
        games.add(site.get("/api/games/" + id));
      }
      FIRST.assertOffersJson("GET /api/games/ID", games);
      String ogn =
          site.text(site.request("/api/games/1-Greedy-Zoe-7e18d29cb8.ogn"), 200, "text/plain");
      FIRST.assertOffers("GET /api/games/ID.ogn", tags(ogn));
      FIRST.assertOffersJson("an error", List.of(site.json(site.request("/api/games/none"), 404)));
    }
  }

  @Test
  void theBoardsRoutesAnswerWithTheirKeys() throws Exception {
    String game =
        """
        {"rules": "abapa", "playOut": true, "maxPlies": 500, "moves": "Ff",
         "fen": "4-4-4-4-4-4-4-4-4-4-3-3-1-1-S", %s}""";
    String forfeit = game.formatted("\"forfeit\": \"time\", \"winner\": \"north\"");
    try (ReleasedSite site = new ReleasedSite(dir, "play", "builtin:classic", "--port", "0")) {
      assertThat(site.text(site.request("/"), 200, "text/html")).contains("<html");
      FIRST.assertOffersJson("GET /api/engine", List.of(site.get("/api/engine")));

      JsonObject moved = site.post("/api/judge", game.formatted("\"move\": \"A\""));
      JsonObject lost = site.post("/api/judge", forfeit);
      FIRST.assertOffersJson("POST /api/judge", List.of(moved, lost));
      assertThat(moved.get("moves").getAsString()).isEqualTo("FfA");
      assertThat(lost.asMap())
          .containsAllEntriesOf(JsonParser.parseString(forfeit).getAsJsonObject().asMap());

      String effort = game.formatted("\"level\": 2, \"moveTimeMs\": 1000");
      String winning = "{\"fen\": \"0-0-0-0-0-1-1-5-5-5-5-2-24-0-S\", \"level\": 2}";
      FIRST.assertOffersJson(
          "POST /api/think",
          List.of(site.post("/api/think", effort), site.post("/api/think", winning)));

      List<JsonObject> loaded = new ArrayList<>();
      for (JsonObject each : List.of(moved, lost)) {
        each.addProperty("south", "Ama");
        each.addProperty("north", "Kofi");
        JsonObject saved = site.post("/api/ogn/write", each.toString());
        FIRST.assertOffersJson("POST /api/ogn/write", List.of(saved));
        loaded.add(site.post("/api/ogn/read", saved.toString()));
        each.add("variations", new JsonArray());
        assertThat(loaded.get(loaded.size() - 1)).isEqualTo(each);
      }
      FIRST.assertOffersJson("POST /api/ogn/read", loaded);

      FIRST.assertOffersJson(
          "an error",
          List.of(
              site.json(site.posting("/api/judge", "application/json", "[]"), 400),
              site.json(site.posting("/api/judge", "text/plain", "{}"), 415)));
    }
  }

  private static ReleasedSite serve(Path folder) {
    return new ReleasedSite(dir, "serve", folder.toString(), "--port", "0");
  }

  private static List<String> ids(JsonObject page) {
    return page.getAsJsonArray("games").asList().stream()
        .map(game -> game.getAsJsonObject().get("id").getAsString())
        .toList();
  }

  private static void writeCertificate() throws Exception {
    List<String> keytool = new ArrayList<>();
    keytool.add(Path.of(Awale.JAVA).resolveSibling("keytool").toString());
    String flags =
        "-J-XX:TieredStopAtLevel=1 -genkeypair -keyalg EC -dname CN=test -keystore keys.p12 -storepass password";
    keytool.addAll(List.of(flags.split(" ", -1)));
    Awale.start(dir, keytool).end().succeeded();
    char[] password = "password".toCharArray();
    KeyStore keys = KeyStore.getInstance(dir.resolve("keys.p12").toFile(), password);
    writePem("cert.pem", "CERTIFICATE", keys.getCertificate("mykey").getEncoded());
    writePem("key.pem", "PRIVATE KEY", keys.getKey("mykey", password).getEncoded());
  }

  private static void writePem(String file, String label, byte[] bytes) throws IOException {
    String body = Base64.getMimeEncoder().encodeToString(bytes);
    Files.writeString(
        dir.resolve(file),
        "-----BEGIN %s-----\n%s\n-----END %s-----\n".formatted(label, body, label));
  }
}
