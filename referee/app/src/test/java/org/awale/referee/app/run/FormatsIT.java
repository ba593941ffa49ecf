package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.ReleasedFiles;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.classroom.store.CourseStore;
import org.awale.referee.tournament.store.TournamentReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The formats that pair by results, seeding, and a dry run, with the packaged referee. */
class FormatsIT {
  @TempDir Path dir;
  private Arena arena;

  @BeforeEach
  void makeArena() {
    arena = new Arena(dir).set("maxPlies", 40);
  }

  @ParameterizedTest
  @CsvSource({"swiss, 13, 5", "knockout, 11, 2"})
  void killedAndResumedItHasThePairingsAndGamesOfOneWholeRun(
      String format, int entries, int rounds) {
    arena.set("format", format).set("rounds", rounds);
    IntStream.range(0, entries).forEach(i -> arena.enter("e" + i, "varied", String.valueOf(i)));
    String whole = arena.run("--out", "whole").succeeded().out();

    for (int games : List.of(7, 20)) {
      try (Awale.Running run = arena.start()) {
        await()
            .atMost(Awale.PATIENCE)
            .pollInterval(Duration.ofMillis(10))
            .until(() -> arena.games().size() >= games);
        assertThat(run.process().isAlive()).isTrue();
      }
    }
    arena.run().succeeded();

    JsonObject expected = ReleasedFiles.json(dir.resolve("whole/results.json"));
    assertThat(arena.results().get("pairings")).isEqualTo(expected.get("pairings"));
    assertThat(arena.results().get("games")).isEqualTo(expected.get("games"));
    assertThat(whole)
        .contains(
            format.equals("swiss")
                ? List.of(": 60 games", "Buchholz")
                : List.of(
                    "Round 1: last 16", "e0 has a bye", "Round 4: final", "wins the tournament"));
  }

  @Test
  void aRulingOnAnEarlierRoundSaysThatLaterOnesStand() {
    arena.set("format", "knockout");
    List.of("a", "b").forEach(name -> arena.enter(name, "good"));
    List.of("c", "d").forEach(name -> arena.enter(name, "null"));
    arena.run().succeeded();
    List<GameRecord> games = arena.games();
    Awale.run(dir, "amend", "out", "--award", "1-d-a", "south").succeeded();

    Awale.Ended turned = Awale.run(dir, "amend", "out", "--award", "1-a-d", "north").succeeded();

    assertThat(turned.err())
        .contains("were paired before this ruling", "awale amend out --pair-again 2");
    assertThat(turned.out()).contains("d wins *");
    assertThat(arena.run().succeeded().err()).contains("Nothing is left to play");
    assertThat(arena.games()).isEqualTo(games);

    Awale.run(dir, "amend", "out", "--pair-again", "2").succeeded();

    assertThat(arena.run().succeeded().out())
        .containsPattern("\\(4\\) d +0-2 +\\(2\\) b +b wins the tournament");
    assertThat(arena.sql("SELECT DISTINCT status FROM all_games"))
        .containsExactlyInAnyOrder("counts", "unpaired");
  }

  @Test
  void whatSuchAFormatCannotDoIsRefused() {
    arena.set("format", "knockout");
    List.of("a", "b", "c").forEach(name -> arena.enter(name, "null"));
    assertThat(arena.run("--shard", "1/2").failedWith(2)).contains("cannot be split into shards");
    assertThat(arena.out()).doesNotExist();
    arena.run().succeeded();

    assertThat(Awale.run(dir, "merge", "--out", "whole", "out").failedWith(2))
        .contains("holds a knockout");
    assertThat(arena.set("rounds", 2).run().failedWith(2)).contains("\"rounds\" was 1");
    arena.set("rounds", 1).enter("late", "good");
    assertThat(arena.run().failedWith(2)).contains("has no place for \"late\"");
  }

  @Test
  void aFinalTakesItsFieldFromAnotherRunAndKeepsIt() {
    arena.enter("broken", "null");
    arena.enter("cheat", "good");
    arena.enter("good", "good");
    arena.enter(Map.of("builtin", "classic", "timeControl", "depth=5"));
    arena.run().succeeded();
    Awale.run(dir, "amend", "out", "--withdraw", "cheat").succeeded();
    Awale.run(dir, "amend", "out", "--rename", "good", "Ama").succeeded();
    arena.write(
        "finals/f.json",
        "{\"format\": \"knockout\", \"timeControl\": \"depth=2\", \"seeding\": {\"from\": \"../out\", \"top\": 2}}");

    Awale.Ended run = Awale.run(dir, "run", "finals/f.json").succeeded();

    assertThat(run.err()).contains("1 classic, 2 Ama.");
    assertThat(run.out()).containsPattern("\\(1\\) classic .* \\(2\\) Ama");

    Awale.run(dir, "amend", "out", "--withdraw", "Ama").succeeded();
    Awale.Ended again = Awale.run(dir, "run", "finals/f.json").succeeded();

    assertThat(again.err()).contains("would now give another field");
    assertThat(again.out()).isEqualTo(run.out());
  }

  @Test
  void nobodyGetsAPlaceInAFinalByNameOrFromAnUnfinishedRun() {
    arena.enter(Map.of("builtin", "greedy"));
    arena.enter("ama", "null");
    arena.enter("bea", "null");
    arena.run().succeeded();
    arena.write("f.json", "{\"seeding\": {\"from\": \"out\", \"top\": 2}}");

    assertThat(Awale.run(dir, "run", "f.json").failedWith(2))
        .contains("\"ama\" and \"bea\" share the last place. Set \"top\" to 3");

    Awale.run(dir, "amend", "out", "--replay", "1-ama-bea").succeeded();
    assertThat(Awale.run(dir, "run", "f.json").failedWith(2)).contains("has 5 of its 6 games");
    assertThat(dir.resolve("results/f/tournament.db")).doesNotExist();
  }

  @Test
  void studentsWhoShareARankAreSeededByLot() {
    List<String> names = List.of("ama", "bea", "chidi", "dara", "efua", "femi");
    names.forEach(name -> arena.write("entries/" + name + "/report.pdf", name));
    arena.write("class.json", "{\"submissions\": \"entries\", \"sandbox\": \"off\"}");
    arena.write("f.json", "{\"seeding\": {\"from\": \"out\"}}");
    Awale.run(dir, "run", "class.json", "--out", "out").succeeded();

    String said = Awale.run(dir, "run", "f.json", "--dry-run").succeeded().out();

    try (TournamentReader reader = TournamentReader.open(dir.resolve("out"))) {
      assertThat(said.substring(said.indexOf("Seeded from")).lines().findFirst().orElseThrow())
          .containsSubsequence(
              names.stream()
                  .sorted(Comparator.comparingLong(CourseStore.read(reader)::lot))
                  .toList());
    }
  }

  @Test
  void eachRunOfAChainPlaysTheRightEnginesAfterTwoNamesWereSwapped() {
    arena.enter(Map.of("name", "ama", "builtin", "greedy"));
    arena.enter("bea", "null");
    arena.run().succeeded();
    Stream.of("ama x", "bea ama", "x bea")
        .forEach(
            names -> Awale.run(dir, ("amend out --rename " + names).split(" ", -1)).succeeded());
    arena.write("semi.json", "{\"timeControl\": \"depth=2\", \"seeding\": {\"from\": \"out\"}}");
    arena.write("final.json", "{\"seeding\": {\"from\": \"results/semi\"}}");

    assertThat(Awale.run(dir, "run", "semi.json").succeeded().out())
        .containsPattern("ama +2 illegal-move");
    assertThat(Awale.run(dir, "run", "final.json", "--dry-run").succeeded().out())
        .contains("bea: started, as \"Awale greedy")
        .doesNotContain("Warning");
  }

  @Test
  void aGauntletsCandidatesFollowTheRulings() {
    List.of("new", "x", "y").forEach(name -> arena.enter(name, "good"));
    arena.set("format", "gauntlet").run().succeeded();
    Awale.run(dir, "amend", "out", "--rename", "new", "best").succeeded();
    JsonObject file = ReleasedFiles.json(dir.resolve("t.json"));

    assertThat(arena.set("candidates", List.of("best")).run().succeeded().err())
        .contains("Nothing is left to play");

    Awale.run(dir, "amend", "out", "--withdraw", "best").succeeded();
    file.getAsJsonArray("engines").remove(0);
    arena.write("t.json", file.toString());

    assertThat(Awale.run(dir, "run", "t.json", "--out", "out").succeeded().out())
        .contains(": 0 games");
  }

  @Test
  void reinstatingAnEntryThatTheBracketLacksSaysHowToDrawItAgain() {
    List.of("a", "b", "c").forEach(name -> arena.enter(name, "good"));
    arena.set("format", "knockout").run().succeeded();
    Awale.run(dir, "amend", "out", "--withdraw", "a").succeeded();
    Awale.run(dir, "amend", "out", "--pair-again", "1").succeeded();
    arena.run().succeeded();

    assertThat(Awale.run(dir, "amend", "out", "--reinstate", "a").succeeded().err())
        .contains("--pair-again 1");
  }

  @Test
  void aQualifierThatTheFileLacksIsNamed() {
    List.of("a", "b").forEach(name -> arena.enter(name, "good"));
    arena.run().succeeded();
    arena.write(
        "f.json",
        "{\"seeding\": {\"from\": \"out\"}, \"engines\": [{\"name\": \"a\", \"builtin\": \"random\"}]}");

    assertThat(Awale.run(dir, "run", "f.json").failedWith(2))
        .contains("seeding: \"b\" has a place, but is not among");
  }

  @Test
  void aLaterRunAddsACandidateToAGauntlet() {
    List.of("x", "new", "y").forEach(name -> arena.enter(name, "good"));
    arena.set("format", "gauntlet").set("candidates", List.of("new")).run().succeeded();
    List<GameRecord> first = arena.games();

    arena.enter("newer", "good");
    arena.set("candidates", List.of("new", "newer")).run().succeeded();

    assertThat(arena.games())
        .hasSize(8)
        .containsAll(first)
        .noneMatch(game -> game.key().id().matches("1-new.*-new.*"));
    assertThat(arena.set("candidates", List.of("new", "newer", "x")).run().failedWith(2))
        .contains("\"x\" has played as an opponent");
    assertThat(arena.set("candidates", List.of("neww")).run().failedWith(2))
        .contains("Did you mean \"new\"?");
  }

  @Test
  void aDryRunStartsEveryoneAndStoresNoTournament() {
    arena.enter("good", "good");
    arena.enter(Map.of("name", "lost", "command", "./nowhere"));
    arena.write(
        "entries/ama.py", Awale.read(Awale.ROOT.resolve("tournaments/starters/python/engine.py")));
    arena.write("entries/bea.py", "print(");

    String summary = arena.set("submissions", "entries").run("--dry-run").succeeded().out();

    assertThat(summary)
        .contains(
            "2 built, 1 started", "good: started", "lost: does not start", "4 entries, 12 games");
    assertThat(arena.out().resolve("dry-run.txt")).hasContent(summary);
    assertThat(arena.out().toFile().list())
        .containsExactlyInAnyOrder(".lock", "builds", "dry-run.txt", "intake.csv", "sources");
    assertThat(arena.starts("good")).isOne();
  }
}
