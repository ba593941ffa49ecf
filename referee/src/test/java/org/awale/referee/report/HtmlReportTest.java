package org.awale.referee.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.match.GameKey;
import org.awale.referee.match.GameRecord;
import org.awale.referee.match.MoveNote;
import org.awale.referee.match.Outcome;
import org.awale.referee.match.Termination;
import org.awale.referee.match.Winner;
import org.awale.referee.player.Info;
import org.awale.referee.rules.Position;
import org.awale.referee.rules.Score;
import org.awale.referee.standings.Tally;
import org.awale.referee.testing.Manifests;
import org.awale.referee.tournament.Contest;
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
    assertThat(report(games(100, "A".repeat(10_000))).getAsJsonArray("games")).hasSize(61);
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
    return new GameRecord(key, Position.START, moves, outcome, notes, List.of(), started, "host");
  }

  private JsonObject report(List<GameRecord> games) throws IOException {
    Contest contest = Contest.of(Manifests.of("round-robin", games.size(), "a", "b"));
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
