package org.awale.referee.app.cli.results;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class VerifyCommandTest {
  private static final String TRAP = "[FEN \"1-0-0-0-2-1-0-0-0-0-0-0-22-22-S\"]";

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @Test
  void opensTheGamesOfTheFirstRelease() throws URISyntaxException {
    Path fixture = Path.of("../fixtures/ogn/release-1.ogn");

    assertThat(verify(fixture)).isZero();
    assertThat(out.toString().lines())
        .containsExactly(
            "game 1: 25-23 indetermination",
            "game 2: 0-0 time (as tagged; winner: north)",
            "game 3: 21-27 move-limit");
  }

  @Test
  void opensGamesUnderHouseRules() {
    assertThat(verify(Path.of("../fixtures/ogn/house-rules.ogn"))).isZero();
    assertThat(out.toString().lines())
        .containsExactly("game 1: 0-20 majority", "game 2: 4-17 move-limit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[Variant \"Oware Abapa\"] EaF | 0 | game 1: 24-22 unfinished",
        "[Variant \"Oware Awale\"] EaF | 0 | game 1: 25-23 indetermination",
        "[Result \"*\"] E a F+9 | 0 | game 1: 25-23 indetermination",
        "[Result \"?\"] Ea | 0 | game 1: 22-22 unfinished",
        "[Result \"22-26\"] EaF | 1 | its Result is \"22-26\", but the moves give 25-23 indetermination.",
        "[Result \"26-22\"] Ea | 1 | but the moves give 22-22 unfinished.",
        "EaF 26-22 | 1 | it closes with \"26-22\"",
        "[Termination \"majority\"] EaF | 1 | its Termination is majority",
        "[Winner \"North\"] EaF | 1 | its Winner is north",
        "Eb | 1 | move 2, \"b\", is not legal",
        "EaFa | 1 | the game has ended by indetermination",
        "[Variant \"Kalah\"] E | 2 | game 1 (line 1): unknown Variant \"Kalah\"",
        "[MaxPlies \"-1\"] E | 2 | Write a number from 1"
      })
  void judgesTheRecord(String text, int status, String message) throws IOException {
    assertThat(verify(file("game.ogn", TRAP + text))).isEqualTo(status);
    assertThat((status == 2 ? err : out).toString()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. F+2 c *                    | 0 | game 1: 25-18 majority, decided at ply 1 (F) and played on for 1 ply to 25-18
          F c A f 25-18                 | 0 | decided at ply 1 (F) and played on for 3 plies
          [Result "27-21"] F c          | 0 | game 1: 25-18 majority, decided
          [Termination "majority"] F c  | 0 | game 1: 25-18 majority, decided
          [PlayOut "true"] F c          | 0 | game 1: 25-18 unfinished
          [Result "18-25"] F c          | 1 | its Result is "18-25", but the moves give 25-18 majority, decided at ply 1
          [Winner "north"] F c          | 1 | its Winner is north
          [Termination "famine"] F c    | 1 | its Termination is famine
          F b                           | 1 | pit b is empty
          [PlayOut "false"] F c         | 1 | Remove the tag to read the moves past 25 seeds.
          """)
  void readsARecordThatPlaysOnPast25Seeds(String text, int status, String message)
      throws IOException {
    String fen = "[FEN \"2-0-0-0-0-1-1-0-3-0-0-0-23-18-S\"] ";

    assertThat(verify(file("game.ogn", fen + text))).isEqualTo(status);
    assertThat(out.toString()).contains(message);
  }

  @Test
  void followsADecidedGameToItsEnd() throws IOException {
    verify(file("game.ogn", "[FEN \"1-0-0-0-2-1-0-0-0-0-0-0-25-19-S\"] EaF 28-20"));

    assertThat(out.toString().lines())
        .containsExactly(
            "game 1: 25-19 majority, decided before the first move and played on for 3 plies to 28-20 indetermination");
  }

  @Test
  void takesTheRuleSetFromTheVariant() throws IOException {
    String threeSeeds = "[FEN \"1-0-0-0-0-0-2-0-0-0-0-0-23-22-S\"] *\n";

    verify(
        file(
            "two.ogn",
            "[Variant \"Oware Awale\"]" + threeSeeds + "[Variant \"Oware Abapa\"]" + threeSeeds));

    assertThat(out.toString().lines())
        .containsExactly("game 1: 24-24 indetermination", "game 2: 23-22 unfinished");
  }

  @Test
  void goesOnPastFilesThatItCannotRead() throws IOException {
    Path wide = Files.writeString(folder.resolve("wide.ogn"), "Ff", UTF_16);

    int status =
        verify(
            folder.resolve("missing.ogn"), wide, file("empty.ogn", "\n"), file("good.ogn", "Ff"));

    assertThat(status).isEqualTo(2);
    assertThat(err.toString()).contains("no such file", "Save it as UTF-8", "holds no game");
    assertThat(out.toString()).contains("good.ogn: game 1: 0-0 unfinished");
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private int verify(Path... files) {
    return new CommandLine(new VerifyCommand())
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(Arrays.stream(files).map(Path::toString).toArray(String[]::new));
  }
}
