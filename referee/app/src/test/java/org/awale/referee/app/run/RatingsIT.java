package org.awale.referee.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.awale.referee.app.testing.Bench;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class RatingsIT {
  private static final String MATCH = "match ./e ./e --tc depth=3 --rounds 40 ";

  private Bench bench;

  @BeforeEach
  void build(@TempDir Path dir) {
    bench = new Bench(dir);
  }

  /** The heap has no room for even 32 bytes a game. */
  @Test
  void recoversKnownStrengthsFromAMillionGamesInFlatMemory() throws IOException {
    int players = 60;
    writeGames(players, 1_000_000);
    List<String> command =
        Awale.command("ratings", "games.ogn", "--anchor", "p30=1300", "--json").stream()
            .filter(word -> !word.startsWith("-XX:TieredStopAtLevel"))
            .map(word -> word.replace("-Xmx256m", "-Xmx48m"))
            .toList();

    JsonObject list =
        JsonParser.parseString(Awale.start(bench.dir(), command).end().succeeded().out())
            .getAsJsonObject();

    assertThat(list.get("games").getAsInt()).isEqualTo(1_000_000);
    List<JsonObject> rows = RunningLeague.objects(list, "standings");
    assertThat(rows)
        .hasSize(players)
        .allSatisfy(row -> assertThat(row.get("eloMargin").getAsDouble()).isLessThan(8));
    assertThat(rows.stream().filter(row -> error(row) <= row.get("eloMargin").getAsDouble()))
        .hasSizeGreaterThanOrEqualTo(players * 9 / 10);
  }

  @Test
  void severalAnchorsHoldTheirPlacesAndTheOthersFollow() throws IOException {
    writeGames(5, 20_000);

    List<JsonObject> rows = standings("games.ogn --anchor p0=1000 --anchor p4=1040");

    assertThat(rows)
        .allSatisfy(
            row ->
                assertThat(error(row))
                    .isLessThanOrEqualTo(1.5 * row.get("eloMargin").getAsDouble()));
    assertThat(rows)
        .filteredOn(row -> row.get("anchor").getAsBoolean())
        .extracting(row -> row.get("elo").getAsDouble())
        .containsExactly(1040.0, 1000.0);
  }

  @Test
  void aFolderAndItsOgnGiveTheRatingsOfItsReportAndCountOnce() {
    bench.run(MATCH + "--name-a dev --name-b base --option-b Alpha=50 --out one").succeeded();

    for (String sources : List.of("one", "one/games.ogn", "one one/games.ogn ./one")) {
      for (String key : List.of("name", "elo", "eloMargin", "games")) {
        assertThat(standings(sources))
            .map(row -> row.get(key).getAsString())
            .as(sources)
            .isEqualTo(bench.column("one", "standings", key));
      }
    }
  }

  @Test
  void buildsOfOneNameAreToldApartAndGroupsThatNeverMetAreNamed() {
    bench.run(MATCH + "--name-a dev --name-b base --option-b Alpha=50 --out one").succeeded();
    bench
        .run(MATCH + "--name-a dev --name-b base --option-b Alpha=50 --option-a Alpha=30 --out two")
        .succeeded();
    bench.write(
        "other.ogn",
        "[South \"ann\"] [North \"bob\"] [Result \"25-3\"] * [South \"ann\"] [North \"bob\"] *");

    Awale.Ended rated = bench.run("ratings one two other.ogn --anchor base=2000").succeeded();

    assertThat(rated.out())
        .containsPattern("1 +dev \\(\\w{6}\\) +2[0-9]{3}")
        .containsPattern("2 +base +2000 +anchor")
        .containsPattern("3 +dev \\(\\w{6}\\) +1[0-9]{3}")
        .contains("Group 2");
    assertThat(rated.err())
        .contains(
            "2 different builds have the name \"dev\"",
            "2 groups never met",
            "\n  ann, bob",
            "1 game without a result");
    assertThat(standings("one two --by-name")).hasSize(2);
    assertThat(bench.run("ratings one two --anchor dev=0").failedWith(2))
        .contains("which \"dev\" it means");
    bench.write("vague.ogn", "[South \"dev\"] [North \"base\"] [Result \"25-3\"]");
    assertThat(standings("vague.ogn one")).hasSize(2);
    assertThat(bench.run("ratings vague.ogn one two").failedWith(2))
        .contains("some games do not say which");
  }

  private List<JsonObject> standings(String arguments) {
    return RunningLeague.objects(
        JsonParser.parseString(bench.run("ratings --json " + arguments).succeeded().out())
            .getAsJsonObject(),
        "standings");
  }

  private static double error(JsonObject row) {
    return Math.abs(
        row.get("elo").getAsDouble()
            - 1000
            - 10 * Integer.parseInt(row.get("name").getAsString().substring(1)));
  }

  /** Each player is 10 Elo stronger than the one before, and South's seat is worth 30. */
  private void writeGames(int players, int games) throws IOException {
    Random random = new Random(1);
    try (Writer out = Files.newBufferedWriter(bench.dir().resolve("games.ogn"))) {
      for (int game = 0; game < games; game++) {
        int south = random.nextInt(players);
        int north = (south + 1 + random.nextInt(players - 1)) % players;
        double expected = 1 / (1 + Math.pow(10, (10 * (north - south) - 30) / 400.0));
        double draws = 0.8 * expected * (1 - expected);
        double chance = random.nextDouble();
        String decided = chance < expected + draws / 2 ? "25-20" : "20-25";
        out.write(
            "[Round \""
                + game
                + "\"][South \"p"
                + south
                + "\"][North \"p"
                + north
                + "\"] "
                + (chance < draws ? "24-24" : decided)
                + "\n");
      }
    }
  }
}
