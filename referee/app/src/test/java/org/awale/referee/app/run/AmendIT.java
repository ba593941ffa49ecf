package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rulings on a round robin of three, made with the packaged referee. */
class AmendIT {
  @TempDir static Path played;
  @TempDir Path dir;
  private Arena arena;

  @BeforeAll
  static void play() {
    field(played, "ama", "bea", "gus").run().succeeded();
  }

  @BeforeEach
  void copyTheResults() throws IOException {
    arena = field(dir, "ama", "bea", "gus");
    Files.copy(
        played.resolve("out/tournament.db"),
        Files.createDirectory(arena.out()).resolve("tournament.db"));
  }

  @Test
  void aWithdrawnEntryLeavesTheStandingsAndComesBackWithItsGames() {
    List<GameRecord> all = arena.games();

    amend("--withdraw", "gus", "--reason", "copied").succeeded();

    assertThat(names()).containsExactlyInAnyOrder("ama", "bea");
    assertThat(arena.results().getAsJsonArray("games")).hasSize(2);
    assertThat(arena.sql("SELECT status FROM all_games"))
        .containsOnly("counts", "withdrawn")
        .hasSize(6);
    assertThat(arena.sql("SELECT id FROM games"))
        .containsExactlyInAnyOrder("1-ama-bea", "1-bea-ama");
    assertThat(arena.out().resolve("logs")).isEmptyDirectory();
    assertEveryExportSays("copied");
    assertThat(Awale.run(dir, "show", "out", "1-ama-gus").succeeded().out())
        .contains("does not count, as one of its entries is withdrawn");

    amend("--reinstate", "gus").succeeded();

    assertThat(arena.games()).isEqualTo(all);
    assertThat(arena.out().resolve("logs").toFile().list()).hasSize(4);
  }

  @Test
  void theFileMayKeepOrDropAWithdrawnEntry() throws IOException {
    assertThat(refield("ama", "bea").run().failedWith(2))
        .contains("\"gus\" is stored, but is no longer entered", "--withdraw");
    amend("--withdraw", "gus").succeeded();

    refield("ama", "bea").set("rounds", 2).run().succeeded();
    refield("ama", "bea", "gus").set("rounds", 3).run().succeeded();

    assertThat(arena.games()).hasSize(6).noneMatch(game -> game.key().involves("gus"));
    assertThat(amend("--reinstate", "gus").succeeded().err()).contains("8 games left to play");
    assertThat(refield("ama", "bea", "gus").set("rounds", 3).run().succeeded().out())
        .contains(": 18 games");
  }

  @Test
  void aRenamedEntryKeepsItsGamesUnderEitherNameInTheFile() throws IOException {
    amend("--rename", "bea", "Béa", "--reason", "misspelt").succeeded();

    assertThat(names()).containsExactlyInAnyOrder("ama", "Béa", "gus");
    assertThat(arena.sql("SELECT north FROM games WHERE id = '1-ama-bea'")).containsExactly("Béa");
    assertEveryExportSays("misspelt");
    assertThat(arena.run().succeeded().err()).contains("Nothing is left to play");
    assertThat(refield("ama", "Béa", "gus").run().succeeded().err())
        .contains("Nothing is left to play");
    assertThat(Awale.run(dir, "show", "out", new GameKey(1, "ama", "Béa").id()).succeeded().out())
        .contains("Game 1-ama-bea", "North: Béa");

    refield("ama", "Béa", "gus", "bea").run().succeeded();

    assertThat(names()).containsExactlyInAnyOrder("ama", "Béa", "gus", "bea");
    assertThat(arena.games()).hasSize(12);
  }

  @Test
  void twoEntriesCanSwapTheirNames() throws IOException {
    amend("--rename", "ama", "other").succeeded();
    amend("--rename", "gus", "ama").succeeded();
    amend("--rename", "other", "gus").succeeded();

    assertThat(arena.set("rounds", 2).run().succeeded().out())
        .containsPattern("ama +8 illegal-move");
  }

  @Test
  void anAwardChangesTheResultEverywhereAndKeepsTheMoves() {
    amend("--award", "1-ama-gus", "north", "--reason", "a loose cable").succeeded();

    JsonObject game = arena.results().getAsJsonArray("games").get(1).getAsJsonObject();
    assertThat(game.toString())
        .contains(
            "\"id\":\"1-ama-gus\"",
            "\"winner\":\"north\"",
            "\"playedWinner\":\"south\"",
            "\"rulings\":[1]");
    assertThat(arena.results().getAsJsonArray("standings").get(2).toString())
        .contains("\"name\":\"gus\"", "\"points\":1.0");
    assertThat(arena.sql("SELECT winner FROM games WHERE id = '1-ama-gus'"))
        .containsExactly("north");
    assertEveryExportSays("a loose cable");
    assertThat(Awale.read(arena.out().resolve("logs/1-ama-gus.log")))
        .contains("It counts as: gus (North) wins");

    amend("--award", "1-ama-bea", "draw").succeeded();
    amend("--award", "1-bea-ama", "south").succeeded();
    amend("--award", "1-bea-ama", "north").succeeded();
    Awale.run(dir, "verify", "out/games.ogn").succeeded();
  }

  @Test
  void theNextRunPlaysAReplayAndAnUndoBringsTheFirstGameBack() {
    List<GameRecord> first = arena.games();
    assertThat(amend("--replay", "1-ama-bea", "--reason", "appeal").succeeded().out())
        .contains("5 of 6 games");
    assertThat(amend("--replay", "1-ama-bea").failedWith(2)).contains("already to be played again");

    assertThat(arena.run().succeeded().err()).contains("1 game left of 6");

    assertThat(arena.games())
        .hasSize(6)
        .filteredOn(game -> !first.contains(game))
        .extracting(game -> game.key().id())
        .containsExactly("1-ama-bea");
    assertEveryExportSays("appeal");
    assertThat(
            Awale.run(dir, "show", "out", "1-ama-bea", "--history")
                .succeeded()
                .out()
                .split("Result:", -1))
        .hasSize(3);

    amend("--undo", "1").succeeded();

    assertThat(arena.games()).isEqualTo(first);
    assertThat(amend().succeeded().out().lines())
        .hasSize(2)
        .first()
        .asString()
        .contains("(undone)");
  }

  @Test
  void anAwardCallsOffAReplayThatIsStillDue() {
    amend("--replay", "1-ama-bea").succeeded();
    amend("--award", "1-ama-bea", "draw").succeeded();

    assertThat(arena.run().succeeded().err()).contains("Nothing is left to play");
    assertThat(amend("--undo", "1").failedWith(2)).contains("ruling 2 has overruled ruling 1");
  }

  @Test
  void aReplacedVersionAndItsRulingsAreHistory() {
    amend("--award", "1-ama-gus", "north").succeeded();

    arena.edit("gus", "null", "2");
    arena.run("--replace", "gus").succeeded();

    assertThat(
            arena.sql(
                "SELECT DISTINCT north_version || status || winner FROM all_games WHERE id = '1-ama-gus'"))
        .containsExactlyInAnyOrder("1replacednorth", "2countssouth");
    assertThat(arena.results().getAsJsonArray("standings").get(2).toString())
        .contains("\"version\":2", "\"idName\":\"Scripted\"");
    assertEveryExportSays("Scripted");
    assertThat(amend().succeeded().out()).contains("of a version that has been replaced since");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --withdraw amma                    | Did you mean "ama"?
      --reinstate ama                    | is not withdrawn
      --rename ama bea                   | two entries would have the name "bea"
      --replay 2-ama-bea                 | has no game "2-ama-bea"
      --award 1-ama-bea ama              | Choose from: south, north, draw
      --pair-again 1                     | is for a Swiss or a knockout
      --undo 1                           | there is no ruling 1
      --reason why                       | --reason goes with a ruling
      --withdraw ama --replay 1-ama-bea  | mutually exclusive
      """)
  void aBadRulingIsRefusedAndStoresNothing(String flags, String complaint) {
    assertThat(amend(flags.split(" ", -1)).failedWith(2)).contains(complaint);
    assertThat(arena.sql("SELECT id FROM rulings")).isEmpty();
  }

  @Test
  void aRunningTournamentIsListedButNotAmended() {
    arena.enter("sleeper", "hang");
    try (Awale.Running run = arena.start()) {
      await().atMost(Awale.PATIENCE).until(arena::isThinking);

      assertThat(amend("--withdraw", "gus").failedWith(2))
          .contains("another run is using out", "Ctrl-C");
      assertThat(amend().succeeded().out()).contains("No ruling");
      assertThat(run.process().isAlive()).isTrue();
    }
  }

  /**
   * The script's path is part of a version, so all tests use that of the folder that was played.
   */
  private static Arena field(Path folder, String... names) {
    Arena arena = new Arena(folder).set("maxPlies", 30);
    for (String name : names) {
      List<String> command = new ArrayList<>(arena.scripted(name.equals("gus") ? "null" : "good"));
      command.set(2, played.resolve("scripted.py").toString());
      arena.enter(Map.of("name", name, "command", command));
    }
    return arena;
  }

  private Arena refield(String... names) throws IOException {
    Files.delete(arena.script());
    return field(dir, names);
  }

  private Awale.Ended amend(String... flags) {
    return Awale.run(
        dir, Stream.concat(Stream.of("amend", "out"), Stream.of(flags)).toArray(String[]::new));
  }

  private List<String> names() {
    return arena.results().getAsJsonArray("standings").asList().stream()
        .map(row -> row.getAsJsonObject().get("name").getAsString())
        .toList();
  }

  private void assertEveryExportSays(String text) {
    assertThat(List.of("results.json", "standings.csv", "games.ogn", "report.html"))
        .allSatisfy(
            file ->
                assertThat(Awale.read(arena.out().resolve(file)).contains(text))
                    .as("%s has %s", file, text)
                    .isTrue());
  }
}
