package org.awale.referee.app.releases;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each folder of {@code releases} is as one format version left it. None may ever be changed. */
class EarlierReleasesIT {
  private static final Path RELEASES = Awale.ROOT.resolve("referee/fixtures/releases");

  @TempDir Path dir;

  static List<Path> releases() throws IOException {
    return filesIn(RELEASES);
  }

  @ParameterizedTest
  @MethodSource("releases")
  void aStoredTournamentOpensWholeAndGoesOn(Path release) throws IOException {
    for (Path file : filesIn(release)) {
      Files.copy(file, dir.resolve(file.getFileName()));
    }
    JsonObject released = results(release);
    Files.delete(dir.resolve("results.json"));

    InProcess.run(dir, "report", ".").succeeded();
    assertHolds(results(dir), released);
    assertThat(InProcess.run(dir, "show", ".", "1-Zoe-Greedy-fc435faf91").succeeded().out())
        .contains("It played \"Z\"", "a line of stderr", "go depth 2");

    Path file = dir.resolve("tournament.json");
    Files.writeString(file, Files.readString(file).replace("\"rounds\": 1", "\"rounds\": 2"));
    InProcess.run(dir, "run", "tournament.json", "--out", ".").succeeded();
    JsonArray games = released.getAsJsonArray("games");
    assertThat(results(dir).getAsJsonArray("games")).hasSize(2 * games.size());
    assertHolds(results(dir).getAsJsonArray("games"), games);
  }

  /** The stored run has a {@code maxPlies} of 500, which its release did not tell the rung. */
  @Test
  void aRungThatDidNotKnowTheMoveLimitGoesOnSoUntilItIsReplaced() throws IOException {
    for (Path file : filesIn(RELEASES.resolve("1"))) {
      Files.copy(file, dir.resolve(file.getFileName()));
    }
    Path file = dir.resolve("tournament.json");
    Files.writeString(file, Files.readString(file).replace("\"rounds\": 1", "\"rounds\": 2"));

    assertThat(limitsToldInRound(2)).containsExactly("1000", "500");
    assertThat(limitsToldInRound(1, "--replace", "Classic")).containsExactly("500", "500");
  }

  /** It has a Swiss with a replaced version and every kind of ruling. */
  @Test
  void aDatabaseOfSchema2OpensWholeAndGoesOn() throws IOException {
    Path fixture = RELEASES.resolveSibling("schema-2");
    for (String file : List.of("tournament.db", "tournament.json", "illegal.sh")) {
      Files.copy(fixture.resolve(file), dir.resolve(file));
    }

    assertThat(InProcess.run(dir, "run", "tournament.json", "--out", ".").succeeded().err())
        .contains("Nothing is left to play");

    assertHolds(results(dir), results(fixture));
  }

  /** It has a tuning with adjudicated games, and their nodes and pvs. */
  @Test
  void aDatabaseOfSchema3OpensWhole() throws IOException {
    Path fixture = RELEASES.resolveSibling("schema-3");
    Files.copy(fixture.resolve("tournament.db"), dir.resolve("tournament.db"));

    InProcess.run(dir, "report", ".").succeeded();

    assertHolds(results(dir), results(fixture));
    assertThat(Awale.read(dir.resolve("games.ogn")))
        .contains(" n=216 pv=", "[Adjudication \"resign movecount=1 score=300 twosided=false\"]");
  }

  /** It has a gauntlet whose candidates meet, adjudicated as fastchess counts. */
  @Test
  void aMatchOfSchema5OpensWhole() throws IOException {
    Path fixture = RELEASES.resolveSibling("schema-5-match");
    Files.copy(fixture.resolve("tournament.db"), dir.resolve("tournament.db"));

    InProcess.run(dir, "report", ".").succeeded();

    assertHolds(results(dir), results(fixture));
  }

  /**
   * Each has a graded ladder with a roster and reviews. The last two have house rules and a
   * harness, and the others forfeits and an awarded game. The last has an adjustment, days late and
   * an absent student.
   */
  @ParameterizedTest
  @ValueSource(strings = {"schema-4", "schema-5", "schema-6", "schema-7", "schema-8"})
  void aStoredClassOpensWholeAndGoesOn(String schema) throws IOException {
    Path fixture = RELEASES.resolveSibling(schema);
    try (Stream<Path> files = Files.walk(fixture)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, dir.resolve(fixture.relativize(file)));
      }
    }
    Path out = dir.resolve("out");
    JsonObject released = results(fixture.resolve("expected"));

    InProcess.run(dir, "report", "out").succeeded();
    assertHolds(results(out), released);
    assertThat(Awale.read(out.resolve("grades.csv")).lines())
        .zipSatisfy(
            Awale.read(fixture.resolve("expected/grades.csv")).lines().toList(),
            (now, before) -> assertThat(now).startsWith(before));
    assertThat(Awale.read(filesIn(out.resolve("feedback")).stream().sorted().toList().get(0)))
        .contains("The moves that cost most", "Your chances fell from");

    Path file = dir.resolve("tournament.json");
    Files.writeString(file, Files.readString(file).replace("\"rounds\": 2", "\"rounds\": 3"));
    InProcess.run(dir, "run", "tournament.json", "--out", "out").succeeded();
    assertThat(results(out).getAsJsonArray("games")).hasSize(24);
    assertHolds(results(out).getAsJsonArray("games"), released.getAsJsonArray("games"));
  }

  /** Plays on from a round, and returns what the rung and then its opponent were told. */
  private List<String> limitsToldInRound(int round, String... flags) throws IOException {
    Stream<String> run = Stream.of("run", "tournament.json", "--out", ".", "--debug");
    InProcess.run(dir, Stream.concat(run, Stream.of(flags)).toArray(String[]::new)).succeeded();
    return Awale.read(dir.resolve("logs/" + round + "-Classic-Greedy.transcript"))
        .lines()
        .filter(line -> line.contains("setoption name MaxPlies"))
        .map(line -> line.substring(line.lastIndexOf(' ') + 1))
        .toList();
  }

  /** A later release may add keys and games, but must keep each that was there. */
  private static void assertHolds(Object now, Object released) {
    if (released instanceof JsonObject keys) {
      keys.asMap().forEach((key, value) -> assertHolds(((JsonObject) now).get(key), value));
    } else if (released instanceof JsonArray items) {
      for (int i = 0; i < items.size(); i++) {
        assertHolds(((JsonArray) now).get(i), items.get(i));
      }
    } else {
      assertThat(now).isEqualTo(released);
    }
  }

  private static JsonObject results(Path folder) {
    return JsonParser.parseString(Awale.read(folder.resolve("results.json"))).getAsJsonObject();
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
