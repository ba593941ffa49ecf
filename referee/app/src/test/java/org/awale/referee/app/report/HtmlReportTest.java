package org.awale.referee.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.standings.Tally;
import org.awale.referee.tournament.testing.Manifests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
  @TempDir Path folder;

  @Test
  void holdsEachMovesTimeAndScore() throws IOException {
    List<MoveNote> notes =
        List.of(
            new MoveNote(12_340, -35, 1),
            new MoveNote(2_000, Info.parse("info score mate -4").score(), 1),
            new MoveNote(0, Info.NO_SCORE, 0));
    JsonObject data = report(List.of(game(1, "AaBb", notes, Termination.MAJORITY)));
    JsonObject game = data.getAsJsonArray("games").get(0).getAsJsonObject();
    assertThat(game.get("millis").toString()).isEqualTo("[null,12.3,2,0]");
    assertThat(game.get("scores").toString()).isEqualTo("[null,-35,{\"mate\":-4},null]");
    assertThat(data.get("omission").getAsString()).isEmpty();
  }

  @Test
  void keepsTheLastGamesAndAnEarlyForfeitAndSaysSo() throws IOException {
    JsonObject data = report(games(4_100, "A"));
    assertThat(data.getAsJsonArray("games").asList())
        .map(game -> game.getAsJsonObject().get("round").getAsInt())
        .hasSize(4_001)
        .startsWith(4_100)
        .endsWith(101, 1);
    assertThat(data.get("omission").getAsString()).contains("4,001 of the 4,100 games");
    assertThat(data.getAsJsonObject("tournament").get("played").getAsInt()).isEqualTo(4_100);
  }

  @Test
  void keepsFewerGamesWhenTheyAreLong() throws IOException {
    String moves = Awale.read(Awale.ROOT.resolve("referee/fixtures/rules/996-plies.txt")).strip();
    assertThat(report(games(700, moves)).getAsJsonArray("games")).hasSize(600_000 / 996 + 1);
  }

  @Test
  void sharesTheReplaysOfALargeClassEvenlyAndLossesFirst() throws IOException {
    Manifest manifest = Manifests.of("round-robin", 1, 100);
    List<GameRecord> games = new ArrayList<>();
    List<String> names = manifest.ids().stream().sorted().toList();
    for (String south : names) {
      names.stream()
          .filter(north -> !north.equals(south))
          .forEach(
              north ->
                  games.add(
                      Manifests.game(
                          new GameKey(1, south, north),
                          number(south) < number(north) ? Winner.SOUTH : Winner.NORTH,
                          "A")));
    }
    Map<String, Integer> replays = new HashMap<>();
    Map<String, Integer> losses = new HashMap<>();
    for (JsonElement element : report(manifest, games).getAsJsonArray("games")) {
      JsonObject game = element.getAsJsonObject();
      for (String side : List.of("south", "north")) {
        String name = game.get(side).getAsString();
        replays.merge(name, 1, Integer::sum);
        losses.merge(name, game.get("winner").getAsString().equals(side) ? 0 : 1, Integer::sum);
      }
    }
    assertThat(replays.values())
        .hasSize(100)
        .allSatisfy(held -> assertThat(held).isBetween(76, 84));
    assertThat(losses)
        .allSatisfy(
            (name, held) ->
                assertThat(held).isGreaterThanOrEqualTo(Math.min(20, 2 * (number(name) - 1))));
  }

  @Test
  void aFloodOfForfeitsHidesNoRareOne() throws IOException {
    List<GameRecord> games =
        Stream.iterate(1, round -> round + 1)
            .limit(1_200)
            .map(n -> game(n, "", List.of(), n == 1 ? Termination.TIME : Termination.CRASH))
            .toList();
    assertThat(report(games).getAsJsonArray("games").asList())
        .map(game -> game.getAsJsonObject().get("termination").getAsString())
        .hasSize(1_000)
        .containsOnlyOnce("time");
  }

  private static int number(String name) {
    return Integer.parseInt(name.substring(1));
  }

  private static List<GameRecord> games(int count, String moves) {
    return Stream.iterate(1, round -> round + 1)
        .limit(count)
        .map(n -> game(n, moves, List.of(), n == 1 ? Termination.TIME : Termination.MAJORITY))
        .toList();
  }

  private static GameRecord game(int round, String moves, List<MoveNote> notes, Termination end) {
    Outcome outcome = new Outcome(new Score(25, 0), Winner.SOUTH, end);
    GameKey key = new GameKey(round, "a", "b");
    Instant started = Instant.ofEpochSecond(round);
    return new GameRecord(
        key, Position.STARTPOS, moves, outcome, notes, List.of(), started, "host");
  }

  private JsonObject report(List<GameRecord> games) throws IOException {
    return report(Manifests.of("round-robin", games.size(), "a", "b"), games);
  }

  private JsonObject report(Manifest manifest, List<GameRecord> games) throws IOException {
    Contest contest = Contest.of(manifest);
    Tally tally = new Tally(contest);
    HtmlReport report = new HtmlReport(folder.resolve("report.html"), contest);
    games.forEach(tally::add);
    games.stream().map(contest::ruled).forEach(report::add);
    report.finish(tally.standings());
    String page = Files.readString(folder.resolve("report.html"));
    String data = page.substring(page.indexOf("id=\"data\">"), page.lastIndexOf("</script>"));
    return JsonParser.parseString(data.substring(data.indexOf('{'))).getAsJsonObject();
  }
}
