package org.awale.referee.app.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awale.referee.app.testing.Bench;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.app.testing.RunningLeague;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an engine's author types twenty times a day. */
@Tag("full")
class DailyMatchIT {
  private static final String MATCH =
      "match ./e ./e --name-a dev --name-b base --tc depth=3 --concurrency 1 ";

  private Bench bench;

  @BeforeEach
  void build(@TempDir Path dir) {
    bench = new Bench(dir);
  }

  @Test
  void theCommandOfFastchessRunsAsTyped() throws IOException {
    bench.write("b.txt", Awale.read(Awale.ROOT.resolve("tournaments/openings/balanced.txt")));
    String command =
        "match -engine cmd=./e name=dev option.Mob=20 -engine cmd=./e name=base -each tc=8+0.08 option.Hash=16 -rounds 500 -repeat -concurrency 2"
            + " -sprt elo0=0 elo1=5 alpha=0.05 beta=0.05 -openings file=b.txt order=random -pgnout file=g.ogn";

    Awale.Ended run = bench.run(command).succeeded();

    int games = bench.column(bench.onlyResults(), "games", "id").size();
    assertThat(run.out())
        .contains("dev against base", "SPRT [0, 5]")
        .containsPattern("nElo [+-][0-9.]+ \\+/- [0-9.]+");
    assertThat(run.err())
        .containsPattern(
            "LLR .*, score 50.0%, Elo \\+0.0 \\+/- [0-9.]+, pairs \\[0, 0, [0-9]+, 0, 0]")
        .doesNotContain("does not offer");
    assertThat(bench.read("g.ogn"))
        .containsPattern("\\{ end\\s+of\\s+opening\\s+}")
        .containsPattern("\\{\\s[+-][0-9]+\\.00/3\\s[0-9]\\.[0-9]{3}s\\s}");
    assertThat(bench.run("verify g.ogn").succeeded().out().lines()).hasSize(games);

    bench.run(command).succeeded();
    assertThat(bench.run("verify g.ogn").out().lines()).hasSize(games);
    Files.delete(bench.dir().resolve("g.ogn"));
    bench.run(command).succeeded();
    assertThat(bench.run("verify g.ogn").out().lines()).hasSize(games);
  }

  @Test
  void eachEnginePlaysWithItsOwnSettings() throws IOException {
    Files.copy(
        bench.dir().resolve("e"),
        Files.createDirectory(bench.dir().resolve("old")).resolve("e"),
        StandardCopyOption.COPY_ATTRIBUTES);
    bench.write(
        "t.json",
        """
        {"rounds": 2, "timeControl": "depth=3", "options": {"Hash": 16, "Alpha": 5}, "restart": true, "concurrency": 1, "engines": [
          {"name": "dev", "command": "./e", "options": {"Alpha": 70}, "marginMs": 500},
          {"name": "base", "command": "./e", "dir": "old", "timeControl": "tc=0:10+0.1 plies=4"}]}
        """);

    bench.run("run t.json --out file --debug").succeeded();

    assertThat(bench.read("file/logs/1-dev-base.transcript"))
        .containsPattern("South.*Alpha value 70")
        .containsPattern("North.*Alpha value 5")
        .containsPattern("North.*Hash value 16")
        .containsPattern("North.*go wtime .* binc 100 depth 4");
    assertThat(List.of("starts", "old/starts"))
        .allSatisfy(starts -> assertThat(bench.read(starts).lines()).hasSize(4));
    bench.write("t.json", bench.read("t.json").replace("\"dir\"", "\"marginMs\": 7, \"dir\""));
    assertThat(bench.run("run t.json --out file").failedWith(2)).contains("\"base\" (marginMs)");
  }

  @Test
  void anEnginesOwnMarginDecidesWhetherItIsLate() {
    bench.write(
        "slow.sh",
        "while read -r line; do [ \"${line%% *}\" = go ] && sleep 0.3; echo \"$line\"; done | ./e\n");

    bench
        .run(
            "match -engine 'cmd=sh slow.sh' name=lax timemargin=20000 -engine 'cmd=sh slow.sh' name=strict timemargin=0 -each st=0.01 -rounds 1 --out out")
        .succeeded();

    assertThat(bench.column("out", "games", "termination")).containsOnly("time");
    assertThat(bench.run("show out --entry strict --result loss --kind time").succeeded().err())
        .contains("2 games");
  }

  @Test
  void adjudicationIsMarkedInEveryExportAndCannotChangeOnAResume() {
    String match = MATCH + "--option-b Alpha=0 --rounds 10 --out out ";

    Awale.Ended run =
        bench
            .run(match + "--resign movecount=2,score=400,twosided=true --max-moves 12")
            .succeeded();

    assertThat(bench.column("out", "games", "termination")).containsOnly("adjudication");
    assertThat(bench.column("out", "games", "winner")).contains("south", "north", "draw");
    assertThat(bench.column("out", "games", "moves")).allMatch(moves -> moves.length() <= 24);
    assertThat(run.out())
        .contains(
            "20 adjudication",
            "Adjudication: resign movecount=2 score=400 twosided=true, maxmoves 12.");
    assertThat(bench.read("out/games.ogn"))
        .contains("[Termination \"adjudication\"]", "[Adjudication \"resign");
    assertThat(bench.read("out/standings.csv")).contains(",adjudicated,", ",20,");
    // Only a process of its own has the descriptor that "-" names.
    assertThat(bench.start("export out --positions -").end().succeeded().out())
        .contains(",adjudication\n");
    assertThat(bench.run("verify out/games.ogn").succeeded().out())
        .contains("adjudication (as tagged");
    assertThat(bench.run(match).failedWith(2))
        .contains("\"adjudication\" was resign", "is now none");
  }

  @ParameterizedTest
  @CsvSource({
    "pv, has an illegal pv, 1",
    "bestmove, is not the first move of its last pv, 1",
    "mate, contradicts its opponent's +M5, 2"
  })
  void eachKindOfMisreportIsWarnedOfOnceAndStopsAStrictRun(
      String fault, String warning, int engines) {
    String match =
        MATCH + "--rounds 3 " + (engines == 1 ? "--option-a" : "--option") + " Fault=" + fault;

    assertThat(
            bench
                .run(match + " --out lax")
                .succeeded()
                .err()
                .lines()
                .filter(line -> line.startsWith("Warning")))
        .hasSize(engines)
        .allMatch(line -> line.contains(warning));
    assertThat(bench.column("lax", "games", "id")).hasSize(6);
    assertThat(bench.run(match + " --strict --out strict").failedWith(1))
        .contains(
            "strict mode stopped the run at the warning in game 1-dev-base",
            "`awale replay strict 1-dev-base`");
    assertThat(bench.column("strict", "games", "id")).hasSize(1);
  }

  @Test
  void aStrictRunStopsAtACrashOrADoubtfulOptionAndNotForOurOwnEngines() {
    assertThat(bench.run(MATCH + "--option-b Fault=crash -strict").failedWith(1))
        .contains("forfeit of \"base\" by crash in game 1-dev-base");
    assertThat(bench.run(MATCH + "--option-b Alfa=1 -strict").failedWith(1))
        .contains("does not offer", "strict mode stopped");
    bench
        .run(
            "match -engine cmd=builtin:awale -engine cmd=builtin:awale option.Level=4 -engine cmd=builtin:classic -engine cmd=builtin:greedy -each depth=6 -rounds 2 -concurrency 1 -strict")
        .succeeded();
  }

  @Test
  void aScriptTellsTheVerdictByTheExitStatusIfItAsks() {
    String test = MATCH + "--sprt 0,100 --sprt-model logistic ";

    assertThat(bench.run(test + "--option-b Alpha=0 --sprt-exit-code --out gain").succeeded().out())
        .contains("in logistic Elo", "H1 accepted");
    assertThat(bench.run(test + "--option-a Alpha=0 --sprt-exit-code --out loss").status())
        .isEqualTo(3);
    assertThat(bench.run(test + "--option-a Alpha=0 --out loss").succeeded().err())
        .doesNotContain("run out");
    assertThat(bench.run(test + "--rounds 1 --sprt-exit-code --out short").status()).isEqualTo(4);
    bench.run("report gain").succeeded();
    assertThat(bench.results("gain").getAsJsonObject("sprt").get("model").getAsString())
        .isEqualTo("logistic");
  }

  @Test
  void aTestThatWasBegunWithTheSmallSetOfOpeningsIsWarnedThatTheyRunOut() {
    bench.run(MATCH + "--option-b Alpha=0 --rounds 1").succeeded();

    assertThat(bench.run(MATCH + "--option-b Alpha=0 --sprt 0,100").succeeded().err())
        .contains("the openings will run out: there are 1,000 openings for 20,000 rounds");
    assertThat(bench.column(bench.onlyResults(), "games", "openingPlies")).containsOnly("6");
  }

  @Test
  void openingsAreTakenInOrderFromAnOffsetCutAndFromOgn() {
    bench.run(MATCH + "--rounds 3 --out first").succeeded();
    List<String> games = bench.column("first", "games", "moves");

    assertThat(bench.run(MATCH + "--openings first/games.ogn").failedWith(2))
        .contains("the game is over", "length in plies");
    bench
        .run(
            MATCH
                + "--rounds 2 -openings file=first/games.ogn format=pgn start=4 plies=11 --out second")
        .succeeded();

    assertThat(bench.column("second", "games", "openingPlies")).containsOnly("11");
    assertThat(bench.column("second", "games", "moves"))
        .map(moves -> moves.substring(0, 11))
        .containsExactlyElementsOf(
            Stream.of(3, 3, 4, 4).map(game -> games.get(game).substring(0, 11)).toList());
    assertThat(bench.run(MATCH + "-openings file=first/games.ogn start=7 plies=4").failedWith(2))
        .contains("cannot start at number 7");
  }

  @Test
  void gamesAreListedShownAtAPlyPlayedAgainAndExported() throws IOException {
    bench.run(MATCH + "--option-b Alpha=40 --rounds 10 --record nodes,pv --out out").succeeded();
    int losses =
        Integer.parseInt(
            bench
                .column("out", "standings", "losses")
                .get(bench.column("out", "standings", "name").indexOf("dev")));
    String moves = bench.column("out", "games", "moves").get(0);
    String id = bench.column("out", "games", "id").get(0);
    Position afterOpening = new Game(Rules.DEFAULT).play(moves.substring(0, 6)).position();

    assertThat(bench.run("show out --entry dev --result loss").succeeded().out().lines().skip(1))
        .hasSize(losses)
        .allMatch(line -> line.split(" +", -1)[4].equals("base"));
    assertThat(bench.run("show out " + id + " --ply 6").succeeded().out())
        .isEqualTo(afterOpening + "\n");
    assertThat(bench.run("show out " + id + " --ply 999").failedWith(2))
        .contains("from 0 to " + moves.length());
    assertThat(bench.run("show out " + id + " --ogn").succeeded().out().replace('\n', ' '))
        .contains("n=216 pv=" + moves.charAt(6) + " }");

    byte[] stored = Files.readAllBytes(bench.dir().resolve("out/tournament.db"));
    Awale.Ended replay = InProcess.run(bench.dir().resolve("out"), "replay", ".", id).succeeded();
    assertThat(replay.out())
        .contains(
            "> uci\n",
            "> setoption name Alpha value 40",
            "< bestmove " + moves.charAt(6),
            "! thinking");
    assertThat(replay.err()).contains("The moves were those of the stored game.");
    assertThat(bench.dir().resolve("out/tournament.db")).hasBinaryContent(stored);

    bench.run("export out --positions p.csv").succeeded();
    List<String> rows = bench.read("p.csv").lines().toList();
    assertThat(rows)
        .hasSize(
            1
                + bench.column("out", "games", "moves").stream()
                    .mapToInt(game -> game.length() - 6)
                    .sum());
    String result =
        Map.of("south", "1", "draw", "0.5", "north", "0")
            .get(bench.column("out", "games", "winner").get(0));
    assertThat(rows.get(0)).startsWith("fen,move,score,result,");
    assertThat(rows.get(1))
        .matches(
            afterOpening
                + ","
                + moves.charAt(6)
                + ",-?[0-9]+,"
                + result
                + ",,3,base,"
                + id
                + ",6,[a-z]+");
  }

  @Test
  void theShardsOfAnSprtMergeIntoTheVerdictOfOneRun() {
    String test = MATCH + "--option-b Alpha=30 --sprt 0,30 ";
    bench.run(test + "--rounds 240 --out whole").succeeded();
    JsonObject verdict = bench.results("whole").getAsJsonObject("sprt");
    assertThat(verdict.get("result").getAsString()).isEqualTo("H1");
    assertThat(bench.column("whole", "games", "id"))
        .as("one shard has games enough for a verdict")
        .hasSizeLessThan(160);

    for (int part = 1; part <= 3; part++) {
      assertThat(
              bench
                  .run(test + "--rounds 240 --shard " + part + "/3 --out part" + part)
                  .succeeded()
                  .out())
          .doesNotContain("accepted");
    }
    assertThat(bench.run("merge --out merged part1 part3 --sprt-exit-code").failedWith(4))
        .contains("games missing");
    bench.run("merge --out merged part1 part2 part3").succeeded();
    assertThat(bench.results("merged").getAsJsonObject("sprt")).isEqualTo(verdict);

    bench.run(test.replace("0,30", "0,20") + "--rounds 240 --shard 2/3 --out part2").succeeded();
    assertThat(bench.run("merge --out other part1 part2").failedWith(2))
        .contains("\"sprt\" differs");
  }

  @Test
  void shardsThatShareAFolderStopAtTheVerdictThoughOneNeverStartsAndOneIsKilled() {
    String test = MATCH + "--option-b Alpha=62 --sprt 0,15 ";
    bench.run(test + "--out whole").succeeded();
    String shard = test + "--share shared --shard %d/3 --out part%<d";

    try (Awale.Running killed = bench.start(shard.formatted(1))) {
      RunningLeague.eventually()
          .until(
              () ->
                  Files.exists(bench.dir().resolve("shared/round-9"))
                      || !killed.process().isAlive());
    }
    try (Awale.Running first = bench.start(shard.formatted(1));
        Awale.Running second = bench.start(shard.formatted(2))) {
      first.end().succeeded();
      second.end().succeeded();
    }

    assertThat(bench.run("merge --out merged part1 part2").succeeded().err())
        .doesNotContain("has too");
    assertThat(bench.results("merged").getAsJsonObject("sprt"))
        .isEqualTo(bench.results("whole").getAsJsonObject("sprt"));
    assertThat(bench.column("merged", "games", "id")).hasSizeLessThan(20_000);
  }

  @Test
  void aSharedFolderServesOneTest() {
    String shard = MATCH + "--sprt 0,200 --shard 1/2 --share shared ";
    bench.run(shard + "--option-b Alpha=0 --out gain").succeeded();

    assertThat(bench.run(shard + "--option-a Alpha=0 --out loss").failedWith(2))
        .contains("belongs to a test with other engines");
    bench.run(shard + "--option-b Alpha=0 --out gain").succeeded();
  }

  @Test
  void aShardThatCannotFollowTheOthersFails() {
    try (Awale.Running shard =
        bench.start(MATCH + "--option-b Alpha=69 --sprt 0,1 --shard 1/2 --share shared")) {
      RunningLeague.eventually().until(() -> Files.exists(bench.dir().resolve("shared/round-5")));
      bench.write("shared/2.results", "9999 0 nobody repetition 9 1 end\n");

      assertThat(shard.end().failedWith(1)).contains("2.results is damaged");
    }
  }
}
