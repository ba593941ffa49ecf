package org.awale.referee.tournament.settings.fastchess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.openings.Openings;
import org.awale.referee.tournament.play.Handling;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.OpeningsSetting;
import org.awale.referee.tournament.settings.SettingsReader;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.match.EngineSettings;
import org.awale.referee.tournament.settings.match.GameLog;
import org.awale.referee.tournament.settings.match.MatchSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FastchessFlagsTest {
  private static final String TWO = "-engine cmd=./a -engine cmd=./b ";
  private final List<String> warnings = new ArrayList<>();

  @Test
  void ourOwnFlagsMayStandAmongTheirs() {
    assertThat(
            new FastchessFlags(
                    ShellWords.split("./a ./b -each tc=1+0 --sprt -5,0 -repeat --out x -help"))
                .others())
        .containsExactly("./a", "./b", "--sprt", "-5,0", "--out", "x", "--help");
  }

  @Test
  void anEngineHasItsOwnValuesAndThoseForEach() {
    MatchSettings match =
        read(
            "-each tc=8+0.08 proto=uci -each proto=uci 'option.Two Words=a=b' restart=on -engine cmd=./a proto=uci proto=uci option.Hash=64 st=0.1 plies=4 timemargin=5 arg=-x 'args=1 \"2 3\"' -engine cmd=./b nodes=9");

    EngineSettings first = match.engines.get(0);
    assertThat(first.options()).isEqualTo(Map.of("Hash", "64", "Two Words", "a=b"));
    assertThat(first.arguments()).containsExactly("-x", "1", "2 3");
    assertThat(match.tournament().entries().get(0).handling())
        .isEqualTo(new Handling(Duration.ofMillis(5), true, Protocol.UCI));
    assertThat(match.tournament().entries())
        .extracting(engine -> engine.timeControl().toString())
        .containsExactly("movetime=100 depth=4", "8+0.08 nodes=9");
    assertThat(warnings).isEmpty();
  }

  @Test
  void takesWhatCutechessUsersType() {
    MatchSettings match =
        read(
            TWO
                + "-engine cmd=./c -each proto=uci tc=inf depth=2 -tournament gauntlet -seeds 2 -repeat -games 2 -rounds 10 -recover -ratinginterval 10 -pgnout g.pgn min fi -srand 18446744073709551615 -variant abapa -event Cup");

    TournamentConfig tournament = match.tournament();
    assertThat(tournament.name()).isEqualTo("Cup");
    assertThat(tournament.rounds()).isEqualTo(10);
    assertThat(tournament.field().candidates()).containsExactly("a", "b");
    assertThat(tournament.conditions().byKey())
        .containsEntry("format", "seeded-gauntlet")
        .containsEntry("rules", "abapa")
        .containsEntry("seed", "-1");
    assertThat(match.logs)
        .containsExactly(
            new GameLog(Path.of("g.pgn"), GameLog.Content.OGN_WITHOUT_COMMENTS, true, ""));
  }

  @Test
  void readsTheTestAndTheAdjudication() {
    MatchSettings match =
        read(
            TWO
                + "-sprt elo0=-3 elo1=1 beta=0.1 model=logistic -resign movecount=3 score=600 twosided=true -draw movenumber=34 movecount=8 score=20 -maxmoves 90 -openings format=epd start=5 plies=4");

    assertThat(match.settings.get(Keys.SPRT))
        .isEqualTo(new Sprt(-3, 1, 0.05, 0.1, Sprt.Model.LOGISTIC));
    assertThat(match.settings.get(Keys.ADJUDICATION))
        .isEqualTo(
            new Adjudication(
                new Adjudication.Resign(3, 600, true), new Adjudication.Draw(34, 8, 20), 90, true));
    assertThat(match.openings.selection()).isEqualTo(new Openings.Selection(true, 5, 4));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-tb /x | \"-tb\" is not supported",
        "-noswap | \"-noswap\" is not supported",
        "-games 1 | \"-games 1\" is not supported",
        "-games 4 -rounds 1 | \"-games 4\" is not supported",
        "-games 3 -rounds 5 | \"-games 3\" is not supported",
        "-maxmoves 0 | -maxmoves takes a number from 1",
        "-engine cmd=./c option.hash=64 -each option.Hash=16 | \"option.hash after both -engine and -each\" is not",
        "-engine cmd=./c tc=1+0 -each tc=2+0 | \"tc after both -engine and -each\" is not",
        "-engine cmd=./c args=-x -each args=-y | \"args after both -engine and -each\" is not",
        "-rounds 5 -quick cmd=./c cmd=./d | \"-rounds before -quick\" is not supported",
        "-each ponder | \"ponder\" is not supported",
        "-each proto=xboard | \"proto=xboard\" is not supported",
        "-wait 5 | \"-wait 5\" is not supported",
        "-pgnout nps=true | \"-pgnout nps\" is not supported",
        "-tournament pyramid | \"-tournament pyramid\" is not supported",
        "-variant fischerandom | unknown rule set \"fischerandom\"",
        "-report penta=false | is not supported",
        "-sprt elo0=0 elo1=5 model=bayesian | unknown SPRT model \"bayesian\"",
        "-sprt elo0=0 | -sprt: elo1=... is missing",
        "-round 5 | Did you mean \"-rounds\"?",
        "-rounds many | -rounds takes a number",
        "-rounds | -rounds takes one value",
        "-each optoin.Hash=1 | -each does not take \"optoin.Hash=1\"",
        "-engine name=x | needs cmd=",
        "-engine cmd=a cmd=b | Is an -engine missing?",
        "-resign movecount=3 | score=... is missing",
        "-draw moves=3 | -draw does not take \"moves\"",
        "--rounds 3 -rounds 2 | -rounds and --rounds set the same thing",
        "-openings file=b.txt --openings-plies=2 | -openings and --openings-plies set",
        "--tc-a 1+0.01 -each depth=2 | -each depth and --tc-a set",
        "-repeat ./c | \"-repeat ./c\" is not supported",
      })
  void refusesTheRestByName(String flags, String complaint) {
    assertThatThrownBy(() -> read(TWO + flags))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(complaint);
  }

  @ParameterizedTest
  @CsvSource({
    "./mine.dev, ./mine.base, mine.dev mine.base",
    "./new/e, ./old/e, new/e old/e",
    "./e, ./e, e-A e-B",
    "./dev, builtin:classic, dev classic"
  })
  void defaultNamesTellEnginesApart(String first, String second, String names) {
    assertThat(read("-engine cmd=" + first + " -engine cmd=" + second).stored().engines())
        .extracting(EngineSettings::name)
        .containsExactly(names.split(" ", -1));
  }

  @Test
  void theLastOfTwoFlagsCountsWithAWarning() {
    assertThat(read(TWO + "-rounds 5 -srand 1 -srand 1 -rounds 7").settings.get(Keys.ROUNDS))
        .isEqualTo(7);
    assertThat(warnings).containsExactly("-rounds is given twice, and only the last counts.");
  }

  @ParameterizedTest
  @CsvSource({
    "-games 2, 2",
    "-repeat, 2",
    "-games 3, 3",
    "-games 4, 4",
    "-repeat 4, 4",
    "-games 100 -rounds 2, 100",
    "-games 2 -rounds 7, 7",
    "-games 4 -rounds 5, 10",
    "-games 4 -rounds 5 -repeat, 5",
    "-repeat -sprt elo0=0 elo1=5, 20000",
    "-recover, 10"
  })
  void playsAsManyPairsAsFastchess(String flags, int pairs) {
    MatchSettings match = read(TWO + flags);
    match.openings = new OpeningsSetting("none", Openings.Selection.USUAL);

    assertThat(match.tournament().rounds()).isEqualTo(pairs);
  }

  @ParameterizedTest
  @CsvSource({
    "-ping-ms 100, 15000, true",
    "-ucinewgame-ms 100, 15000, true",
    "-startup-ms 100, 15000, true",
    "-startup-ms 45000, 45000, false",
    "-startup-ms 500 -ucinewgame-ms 500, 500, false",
    "-startup-ms 500 -ucinewgame-ms 900 -ping-ms 100, 900, true"
  })
  void aShortWaitForOneAnswerDoesNotShortenThatForAnother(
      String flags, long millis, boolean warns) {
    assertThat(read(TWO + flags).settings.get(Keys.STARTUP)).isEqualTo(Duration.ofMillis(millis));
    assertThat(warnings).hasSize(warns ? 1 : 0);
  }

  @Test
  void aConcurrencyBelowOneLeavesSoManyCoresFree() {
    int cores = Runtime.getRuntime().availableProcessors();

    assertThat(read(TWO + "-concurrency 0").settings.get(Keys.CONCURRENCY)).isEqualTo(cores);
    assertThat(read(TWO + "-concurrency -1").settings.get(Keys.CONCURRENCY))
        .isEqualTo(Math.max(1, cores - 1));
    assertThat(read(TWO + "-concurrency -1000").settings.get(Keys.CONCURRENCY)).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "-openings order=random, true",
    "-quick cmd=./c cmd=./d book=b.txt, true",
    "-openings order=random -srand 1, false",
    "-openings order=sequential, false"
  })
  void aRandomOrderWithNoSeedDrawsOne(String flags, boolean draws) {
    assertThat(read(TWO + flags).drawsSeed).isEqualTo(draws);
  }

  @Test
  void aSecondFlagAddsItsKeysToTheFirst() {
    MatchSettings match =
        read(
            TWO
                + "-openings file=b.txt plies=4 -openings order=random plies=-1 -sprt elo0=0 elo1=5 -sprt elo1=3 -draw movecount=8 -draw score=20");

    assertThat(match.openings).isEqualTo(new OpeningsSetting("b.txt", Openings.Selection.USUAL));
    assertThat(match.settings.get(Keys.SPRT)).isEqualTo(new Sprt(0, 3, 0.05, 0.05));
    assertThat(match.settings.get(Keys.ADJUDICATION).draw())
        .isEqualTo(new Adjudication.Draw(0, 8, 20));
  }

  @Test
  void quickAdjudicatesDrawsAndKeepsItsClock() {
    MatchSettings match = read("-quick cmd=./a cmd=./b -each depth=3 -rounds 4");

    TournamentConfig tournament = match.tournament();
    assertThat(tournament.conditions().adjudication().draw())
        .isEqualTo(new Adjudication.Draw(30, 8, 8));
    assertThat(tournament.entries().get(0).timeControl()).hasToString("10+0.1 depth=3");
    assertThat(tournament.rounds()).isEqualTo(4);
  }

  @Test
  void aMoveTimeForEachLimitsAnEngineWithoutAClock() {
    assertThat(
            read("-engine cmd=./a tc=inf -each st=1").tournament().entries().get(0).timeControl())
        .hasToString("movetime=1000");
  }

  @Test
  void quickWithoutABookKeepsTheOpenings() {
    assertThat(read("-openings file=b.txt -quick cmd=./a cmd=./b").openings.set())
        .isEqualTo("b.txt");
  }

  @Test
  void anOptionOfOurOwnFlagsGoesBeforeThatForEach() {
    EngineSettings own =
        new EngineSettings(
            "", "./a", List.of(), "", Map.of("Hash", "64"), "10+0.1", null, false, null);
    MatchSettings match = new MatchSettings(new SettingsReader());
    match.engines.add(own);

    new FastchessFlags(List.of("-each", "option.Hash=16", "option.Mob=2"))
        .applyTo(match, own, warnings::add);

    assertThat(match.engines.get(0).options()).isEqualTo(Map.of("Hash", "64", "Mob", "2"));
    assertThat(warnings).singleElement().asString().contains("\"Hash\"");
  }

  private MatchSettings read(String line) {
    MatchSettings match = new MatchSettings(new SettingsReader());
    new FastchessFlags(ShellWords.split(line))
        .applyTo(
            match,
            new EngineSettings(
                "",
                "",
                List.of(),
                Path.of("").toAbsolutePath().toString(),
                Map.of(),
                "10+0.1",
                null,
                false,
                null),
            warnings::add);
    return match;
  }
}
