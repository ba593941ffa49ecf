package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundRobinIT {
  @TempDir Path dir;

  @Test
  void playsBuiltInsACommandAndATcpEntryAndAllExportsAgree() {
    List<String> server =
        List.of(
            Awale.JAVA,
            "-jar",
            Awale.ROOT.resolve("engine/target/awale-engine.jar").toString(),
            "--player",
            "greedy",
            "--listen",
            "0");
    Arena arena =
        new Arena(dir).set("timeControl", "depth=3").set("rounds", 2).set("concurrency", 1);
    Awale.Ended run;
    try (Awale.Running remote = Awale.start(dir, server)) {
      await().atMost(Awale.PATIENCE).until(() -> remote.out().endsWith("\n"));
      arena.enter(
          Map.of("name", "remote", "tcp", remote.out().strip().replace("listening on ", "")));
      arena.enter(Map.of("builtin", "classic", "timeControl", "nodes=500"));
      arena.enter(Map.of("builtin", "random"));
      arena.enter("script", "good");
      run = arena.run().succeeded();
    }

    List<GameRecord> games = arena.games();
    assertThat(games).hasSize(24).allMatch(game -> game.evidence().isEmpty());
    assertThat(
            games.stream()
                .map(game -> game.key().round() + game.moves().substring(0, game.openingPlies()))
                .distinct())
        .hasSize(2);
    assertThat(run.out()).contains("24 games", "Points against", "First move");
    assertThat(InProcess.run(dir, "report", "out").succeeded().out()).isEqualTo(run.out());
    String verified = InProcess.run(dir, "verify", "out/games.ogn").succeeded().out();
    assertThat(games)
        .allSatisfy(
            game ->
                assertThat(verified)
                    .contains(game.outcome().score() + " " + game.outcome().termination().label()));
    assertThat(
            arena.results().getAsJsonArray("standings").asList().stream()
                .mapToDouble(row -> row.getAsJsonObject().get("points").getAsDouble())
                .sum())
        .isEqualTo(24);
  }

  @Test
  void namesStayText() throws IOException {
    List<String> names =
        List.of("<script>", "=1+1", "a\"b'; DROP TABLE games;--", "../x", "Éloïse", "a\\,b");
    Arena arena = new Arena(dir).set("format", "gauntlet").set("maxPlies", 12);
    names.forEach(name -> arena.enter(name, "null"));
    Awale.Ended run = arena.run().succeeded();

    assertThat(run.out()).contains(names);
    assertThat(arena.results().getAsJsonArray("standings").asList())
        .extracting(row -> row.getAsJsonObject().get("name").getAsString())
        .containsExactlyInAnyOrderElementsOf(names);
    List<CSVRecord> csv =
        CSVParser.parse(Awale.read(arena.out().resolve("standings.csv")), CSVFormat.DEFAULT)
            .getRecords();
    assertThat(csv)
        .extracting(row -> row.get(1))
        .contains("'=1+1", "Éloïse", "a\\,b")
        .doesNotContain("=1+1");
    assertThat(Awale.read(arena.out().resolve("games.ogn")))
        .contains("[South \"a\\\"b'; DROP", "[North \"a\\\\,b\"]");
    InProcess.run(dir, "verify", "out/games.ogn").succeeded();
    assertThat(arena.out().resolve("logs").toFile().list())
        .hasSize(10)
        .allMatch(file -> file.matches("[A-Za-z0-9_-]+\\.log"));
  }

  @Test
  void extremePositionsPlayStoreAndReplay() {
    Arena arena =
        new Arena(dir)
            .set("openings", "odd.txt")
            .set("rounds", 2)
            .set("rules", "abapa")
            .set("concurrency", 1)
            .set("playOut", true);
    String longest = Awale.read(Awale.ROOT.resolve("referee/fixtures/rules/996-plies.txt"));
    arena.write("odd.txt", "48-0-0-0-0-0-0-0-0-0-0-0-0-0-S\n" + longest);
    arena.enter("one", "good");
    arena.enter(Map.of("builtin", "classic"));
    arena.run().succeeded();

    assertThat(arena.games()).hasSize(4).allMatch(game -> game.evidence().isEmpty());
    assertThat(arena.games())
        .anyMatch(
            game ->
                game.moves().length() == 1_000
                    && game.outcome().termination() == Termination.MOVE_LIMIT);
    assertThat(InProcess.run(dir, "verify", "out/games.ogn").succeeded().out())
        .contains("move-limit");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"3-1-1-0-0-0-0-0-0-0-0-0-20-23-S", "4-4-4-0-0-0-4-4-3-0-0-0-25-0-S", "AaBbCc"})
  void anOpeningThatIsOverIsRefusedByItsLine(String opening) {
    Arena arena = new Arena(dir).set("openings", "o.txt").set("maxPlies", 6);
    arena.write("o.txt", "Ff\n\n" + opening);
    arena.enter("one", "good");
    arena.enter("two", "good");

    assertThat(arena.run().failedWith(2)).contains("o.txt: line 3: the game is over");
    assertThat(arena.out()).doesNotExist();
  }

  /** Release 1.0.0 made the fixture, and took such an opening. */
  @Test
  void aStoredRunWithAFinalPositionStillPlaysStoresAndReplaysIt() throws IOException {
    Arena arena = new Arena(dir);
    Path fixture = Awale.ROOT.resolve("referee/fixtures/finished-opening");
    Files.copy(
        fixture.resolve("tournament.db"),
        Files.createDirectory(arena.out()).resolve("tournament.db"));
    Files.copy(fixture.resolve("over.txt"), dir.resolve("over.txt"));
    arena.write(
        "t.json", Awale.read(fixture.resolve("t.json")).replace("\"rounds\": 1", "\"rounds\": 2"));

    assertThat(InProcess.run(dir, "run", "t.json", "--out", "out").succeeded().err())
        .contains("Warning", "line 1");

    assertThat(arena.games())
        .hasSize(4)
        .extracting(GameRecord::outcome)
        .containsOnly(new Outcome(new Score(24, 24), Winner.DRAW, Termination.FAMINE));
    assertThat(InProcess.run(dir, "verify", "out/games.ogn").succeeded().out())
        .contains("24-24 famine");
  }

  @Test
  void showTakesARoundAndTwoNames() {
    Arena arena = new Arena(dir).set("maxPlies", 8);
    arena.enter("dev-1.1", "good");
    arena.enter("v1.0", "good");
    arena.run().succeeded();

    assertThat(InProcess.run(dir, "show", "out", "1", "v1.0", "dev-1.1").succeeded().out())
        .contains("South: v1.0", "North: dev-1.1");
    assertThat(InProcess.run(dir, "show", "out", "1", "v1.1", "dev-1.1").failedWith(2))
        .contains("Did you mean \"v1.0\"?");
    assertThat(InProcess.run(dir, "show", "out", "1", "v1.0").failedWith(2))
        .contains("a round and two names");
  }

  @Test
  void theLauncherWorksFromAnywhereThroughALink() throws IOException {
    Path link =
        Files.createSymbolicLink(
            Files.createDirectory(dir.resolve("my bin")).resolve("oware"),
            Awale.ROOT.resolve("awale"));

    assertThat(
            Awale.start(dir, List.of(link.toString(), "engine", "perft", "3"))
                .end()
                .succeeded()
                .out())
        .contains("190");
    assertThat(
            Awale.start(dir, List.of(link.toString(), "run", "missing.json")).end().failedWith(2))
        .contains("cannot read missing.json: no such file");
    assertThat(dir.resolve("results")).doesNotExist();
  }
}
