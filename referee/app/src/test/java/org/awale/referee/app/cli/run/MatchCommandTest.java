package org.awale.referee.app.cli.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.testing.InProcess;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.plan.MatchFolder;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.match.MatchSettings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** What the flags of a match mean, before any engine starts. */
class MatchCommandTest {
  private static final String TWO = "./e ./e --name-a dev --name-b base --dir @ ";

  @TempDir Path dir;

  @BeforeEach
  void writeEngines() throws IOException {
    Files.createDirectory(dir.resolve("old"));
    for (String name : List.of("e", "old/e", "mine.dev", "mine.base")) {
      assertThat(write(name, "#!/bin/sh\n").toFile().setExecutable(true)).isTrue();
    }
  }

  @Test
  void theFileOurFlagsAndThoseOfFastchessSayTheSame() throws IOException {
    Path file =
        write(
            "t.json",
            """
        {"name": "dev vs base", "rounds": 2, "rules": "abapa", "seed": 5, "sprt": [0, 5], "timeControl": "depth=3",
         "options": {"Hash": 16}, "restart": true, "engines": [
          {"name": "dev", "command": "./e", "options": {"Alpha": 70}, "marginMs": 500},
          {"name": "base", "command": "./e", "dir": "old", "timeControl": "tc=0:10+0.1 plies=4"}]}
        """);
    Manifest ofFile = Wiring.SETTINGS.tournament(file).describe(Shard.WHOLE);

    assertThat(
            manifest(
                "./e ./e --name-a dev --name-b base --dir @ --rounds 2 --rules abapa --seed 5 --sprt 0,5 --tc depth=3 --option Hash=16 --option-a Alpha=70 --margin-ms-a 500 --dir-b @/old --tc-b 10+0.1,depth=4 --restart"))
        .isEqualTo(ofFile);
    assertThat(
            manifest(
                "-engine cmd=./e name=dev dir=@ depth=3 option.Alpha=70 timemargin=500 -engine cmd=./e name=base dir=@/old tc=10+0.1 depth=4 -each option.Hash=16 restart=on -rounds 2 -variant abapa -srand 5 -sprt elo0=0 elo1=5"))
        .isEqualTo(ofFile);
  }

  @Test
  void anEnginesOwnMarginIsPartOfItsVersion() {
    assertThat(
            manifest(TWO + "--margin-ms-b 7")
                .entries()
                .get(1)
                .current()
                .differenceFrom(manifest(TWO).entries().get(1).current()))
        .contains("marginMs");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--rounds 0 | --rounds takes a number from 1 to 1,000,000",
        "--concurrency 0 | --concurrency takes a number from 1 to 1,024",
        "--max-move-ms 0 | --max-move-ms takes a number from 1 to",
        "--margin-ms -1 | --margin-ms takes a number from 0 to",
        "--rules abappa | unknown",
        "--sprt 0 | an SPRT takes two bounds",
        "--sprt-model logistic | --sprt-model needs --sprt",
        "-rounds 999999 -tournament knockout | the number of rounds takes a number from 1 to",
        "-engine cmd=./e name=dev | two engines have the name \"dev\""
      })
  void aBadValueIsRefusedByItsFlag(String flags, String complaint) {
    assertThatThrownBy(() -> manifest(TWO + flags))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(complaint);
  }

  @Test
  void anAddressThatMayHoldAKeyIsNotStored() {
    assertThatThrownBy(() -> manifest("ws://localhost:7070/?key=sesame builtin:random"))
        .hasMessageContaining("tournament file")
        .hasMessageNotContaining("sesame");
  }

  @Test
  void whatBothDialectsRecordAddsUp() {
    assertThat(match(TWO + "--record nodes -pgnout file=@/g.ogn pv=true").tournament().recorded())
        .containsExactlyInAnyOrder(SearchDetail.values());
  }

  @Test
  void ourSeedLeavesNoneToDraw() {
    assertThat(match(TWO + "-openings order=random").drawsSeed).isTrue();
    assertThat(match(TWO + "-openings order=random --seed=1").drawsSeed).isFalse();
  }

  @Test
  void shardsCannotEachDrawASeed() {
    assertThatThrownBy(
            () ->
                MatchFolder.of(
                    match(TWO + "-openings order=random"), new Shard(1, 2), dir.resolve("out")))
        .hasMessageContaining("the same -srand");
  }

  @Test
  void aMatchNeverLendsItsSeedOrItsCapToAnother() {
    assertThat(
            Stream.of("--max-moves 12", "--max-moves 12 -openings order=random", "-maxmoves 12")
                .map(flags -> folder(TWO + flags)))
        .doesNotHaveDuplicates();
  }

  @Test
  void aTestGetsTheLargeSetOfOpeningsUnlessItWasBegunWithTheSmallOne() {
    TournamentConfig test = match(TWO + "--sprt 0,100").tournament();
    Manifest begun = manifest(TWO + "--rounds 1");

    assertThat(test.describe(Shard.WHOLE).roundOpenings())
        .doesNotHaveDuplicates()
        .allMatch(opening -> opening.moves().length() == 9);
    assertThat(folder(TWO + "--sprt 0,100")).isEqualTo(folder(TWO + "--rounds 1"));
    assertThat(
            test.goingOnWith(begun.conditions().openings()).describe(Shard.WHOLE).roundOpenings())
        .hasSize(20_000)
        .allMatch(opening -> opening.moves().length() == 6);
  }

  /** Release 1.0.0 called these two mine-A and mine-B. */
  @Test
  void enginesWithOneStemAreNamedByTheirFilesUnlessFlagsGiveTheOldNames() {
    String engines = "./mine.dev ./mine.base --dir @ ";

    assertThat(manifest(engines).ids()).containsExactly("mine.dev", "mine.base");
    assertThat(folder(engines + "--name-a mine-A --name-b mine-B").getFileName().toString())
        .startsWith("mine-A-vs-mine-B-");
  }

  @ParameterizedTest
  @CsvSource({
    "-pgnout file=@/b.txt, -pgnout would overwrite @/b.txt",
    "-epdout file=@/e append=false, -epdout would overwrite",
    "-pgnout file=@/net.bin, -pgnout would overwrite",
    "-pgnout file=other/tournament.db, would overwrite other/tournament.db",
    "-pgnout file=x -epdout file=./x, two flags write to ./x",
    "-pgnout file=, needs a name"
  })
  void gamesAreNotWrittenIntoAFileThatHasAnotherUse(String flags, String complaint)
      throws IOException {
    write("b.txt", "Cf\n");
    write("net.bin", "weights");

    Awale.Ended run =
        InProcess.run(
            dir, words("match " + TWO + "--openings @/b.txt --option Net=net.bin " + flags));

    assertThat(run.failedWith(2)).contains(complaint.replace("@", dir.toString()));
    assertThat(dir.resolve("b.txt")).hasContent("Cf");
    assertThat(dir.resolve("e")).isNotEmptyFile();
    assertThat(dir.resolve("results")).doesNotExist();
  }

  private Path folder(String line) {
    return MatchFolder.of(match(line), Shard.WHOLE, null).path();
  }

  private Manifest manifest(String line) {
    return match(line).tournament().describe(Shard.WHOLE);
  }

  private MatchSettings match(String line) {
    MatchCommand command = new MatchCommand();
    new CommandLine(command).parseArgs(words(line));
    return command.settings(warning -> {});
  }

  /** Takes a command line with @ for the test's folder. */
  private String[] words(String line) {
    return ShellWords.split(line).stream()
        .map(word -> word.replace("@", dir.toString()))
        .toArray(String[]::new);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(dir.resolve(name), text);
  }
}
