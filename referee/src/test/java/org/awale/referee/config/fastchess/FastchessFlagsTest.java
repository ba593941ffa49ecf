package org.awale.referee.config.fastchess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awale.referee.config.Openings;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.config.match.EngineSettings;
import org.awale.referee.config.match.GameLog;
import org.awale.referee.config.match.MatchSettings;
import org.awale.referee.match.Adjudication;
import org.awale.referee.play.Handling;
import org.awale.referee.player.process.ShellWords;
import org.awale.referee.stats.Sprt;
import org.awale.referee.text.InputException;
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
  void anEnginesOwnValuesGoBeforeThoseForEachWithAWarning() {
    MatchSettings match =
        read(
            "-each tc=8+0.08 option.Hash=16 'option.Two Words=a=b' restart=on -engine cmd=./a option.Hash=64 st=0.1 plies=4 timemargin=5 arg=-x 'args=1 \"2 3\"' -engine cmd=./b nodes=9");

    EngineSettings first = match.engines.get(0);
    assertThat(first.options()).isEqualTo(Map.of("Hash", "64", "Two Words", "a=b"));
    assertThat(first.arguments()).containsExactly("-x", "1", "2 3");
    assertThat(first.entry().handling()).isEqualTo(new Handling(Duration.ofMillis(5), true));
    assertThat(match.engines)
        .extracting(engine -> engine.entry().timeControl().toString())
        .containsExactly("movetime=100 depth=4", "8+0.08 nodes=9");
    assertThat(warnings).singleElement().asString().contains("\"option.Hash\"", "own value counts");
  }

  @Test
  void takesWhatCutechessUsersType() {
    MatchSettings match =
        read(
            TWO
                + "-engine cmd=./c -each proto=uci tc=inf depth=2 -tournament gauntlet -seeds 2 -games 4 -rounds 5 -repeat 2 -recover -ratinginterval 10 -pgnout g.pgn min fi -srand 18446744073709551615 -variant abapa -event Cup");

    TournamentConfig tournament = match.tournament(match.namedEngines());
    assertThat(tournament.name()).isEqualTo("Cup");
    assertThat(tournament.rounds()).isEqualTo(10);
    assertThat(tournament.field().candidates()).containsExactly("a", "b");
    assertThat(tournament.conditions().byKey())
        .containsEntry("format", "gauntlet")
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

    assertThat(match.sprt).isEqualTo(new Sprt(-3, 1, 0.05, 0.1, Sprt.Model.LOGISTIC));
    assertThat(match.adjudication)
        .isEqualTo(
            new Adjudication(
                new Adjudication.Resign(3, 600, true), new Adjudication.Draw(34, 8, 20), 90));
    assertThat(match.openings.selection()).isEqualTo(new Openings.Selection(true, 5, 4));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-tb /x | \"-tb\" is not supported",
        "-noswap | \"-noswap\" is not supported",
        "-games 1 | \"-games 1\" is not supported",
        "-each ponder | \"ponder\" is not supported",
        "-each proto=xboard | \"proto=xboard\" is not supported",
        "-wait 5 | \"-wait 5\" is not supported",
        "-pgnout nps=true | \"-pgnout nps\" is not supported",
        "-tournament pyramid | \"-tournament pyramid\" is not supported",
        "-variant fischerandom | \"-variant fischerandom\" is not supported",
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
    assertThat(read("-engine cmd=" + first + " -engine cmd=" + second).namedEngines())
        .extracting(EngineSettings::name)
        .containsExactly(names.split(" ", -1));
  }

  @Test
  void theLastOfTwoFlagsCountsWithAWarning() {
    assertThat(read(TWO + "-rounds 5 -srand 1 -srand 1 -rounds 7").rounds).isEqualTo(7);
    assertThat(warnings).containsExactly("-rounds is given twice, and only the last counts.");
  }

  @Test
  void quickWithoutABookKeepsTheOpenings() {
    assertThat(read("-openings file=b.txt -quick cmd=./a cmd=./b").openings.set())
        .isEqualTo("b.txt");
  }

  @Test
  void anOptionOfOurOwnFlagsGoesBeforeThatForEach() {
    EngineSettings own =
        new EngineSettings("", "./a", List.of(), "", Map.of("Hash", "64"), "10+0.1", null, false);
    MatchSettings match = new MatchSettings();
    match.engines.add(own);

    new FastchessFlags(List.of("-each", "option.Hash=16", "option.Mob=2"))
        .applyTo(match, own, warnings::add);

    assertThat(match.engines.get(0).options()).isEqualTo(Map.of("Hash", "64", "Mob", "2"));
    assertThat(warnings).singleElement().asString().contains("\"Hash\"");
  }

  private MatchSettings read(String line) {
    MatchSettings match = new MatchSettings();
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
                false),
            warnings::add);
    return match;
  }
}
