package org.awale.referee.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.submission.detect.Starter;
import org.awale.referee.submission.testing.Deliveries;
import org.awale.referee.tournament.model.StoredEntry;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a student gets from {@code init}, built and confined under the default limits. */
@Tag("full")
class StartersIT {
  @TempDir static Path dir;

  @BeforeAll
  static void init() {
    InProcess.run(dir, "init").succeeded();
  }

  @ParameterizedTest
  @ValueSource(strings = {"python", "java", "c"})
  void passesTheCheck(String language) {
    Awale.Ended check =
        InProcess.run(dir, "check", "--json", "--margin-ms", "5000", "starters/" + language);
    JsonObject findings = JsonParser.parseString(check.succeeded().out()).getAsJsonObject();
    assertThat(findings.get("passed").getAsBoolean()).isTrue();
    assertThat(check.err()).contains("untouched starter");
  }

  @Test
  void eachPlaysAHundredGamesWithoutAForfeit() {
    Arena arena = new Arena(dir).set("submissions", "starters").set("timeControl", "10+0.1");
    arena.set("rounds", 25).set("concurrency", 1).run().succeeded();
    for (String language : List.of("python", "java", "c")) {
      assertThat(arena.gamesOf(language)).hasSize(100);
      assertThat(arena.forfeitsOf(language)).isEmpty();
    }
  }

  @Test
  void aMatchIsPlayedFromAnEnginesOwnFolderAndItsResultsAreNoPartOfIt(@TempDir Path other)
      throws IOException {
    Path mine = Files.createDirectory(other.resolve("my engine"));
    Files.writeString(mine.resolve("engine.c"), Starter.C.text());
    String[] match = "match . builtin:greedy --rounds 1 --tc depth=1 --max-moves 5".split(" ", -1);

    Awale.Ended first = InProcess.run(mine, match).succeeded();
    Awale.Ended second = InProcess.run(mine, match).succeeded();

    assertThat(first.err()).contains("my engine vs greedy").doesNotContain("Sandbox: none");
    assertThat(first.out() + first.err()).doesNotContain("no-start");
    assertThat(second.err()).contains("Nothing is left to play");
  }

  @Test
  void aFailedCheckExitsWithOneAndShowsTheCompilersWords() throws IOException {
    Files.writeString(dir.resolve("bad.c"), Deliveries.edited(Starter.C, "return 0;", "return o;"));
    Awale.Ended check = InProcess.run(dir, "check", "bad.c");
    check.failedWith(1);
    assertThat(check.out()).contains("Its build failed", "undeclared", "FAILED");
    assertThat(check.err()).contains("Main file: submission.c");
  }

  @Test
  void aMissingProgramIsNamedAsTheCause(@TempDir Path other) throws IOException {
    Files.writeString(other.resolve("engine.json"), "{\"command\": \"sh -c no-such-language\"}");
    Awale.Ended check = InProcess.run(dir, "check", other.toString());
    check.failedWith(1);
    assertThat(check.out()).contains("no-such-language", "have that program installed");
  }

  @Test
  void aMistypedArchiveIsNotTakenForACommand() {
    assertThat(InProcess.run(dir, "check", "mine.zip").failedWith(2)).contains("there is no file");
  }

  @Test
  void theTournamentFileEntersRungsOnly() {
    assertThat(Wiring.SETTINGS.tournament(dir.resolve("tournament.json")).entries())
        .hasSizeGreaterThan(4)
        .map(entry -> entry.describe(false))
        .allMatch(entry -> entry.kind() == StoredEntry.Kind.RUNG);
  }

  @Test
  void initOverwritesNothing() {
    assertThat(InProcess.run(dir, "init").failedWith(2)).contains("is there already");
  }
}
