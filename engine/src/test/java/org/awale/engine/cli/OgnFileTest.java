package org.awale.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.awale.engine.board.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OgnFileTest {
  private static final String GAMES =
      """
      [Variant "Oware Abapa"]
      [Event "a \\"cup\\" { of } (ours"]

      1. F { good; 3-1 [sic] ( } f 2. B+2?! (2. C (2. D) e 25-3) 2... a ; a bad deed
      [FEN "1-0-0-0-2-1-0-0-0-0-0-0-22-22-S"]
      EaF 26-22
      1. A *
      """;

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [Variant "Oware Abapa"] [MaxPlies "240"] [PlayOut "true"] | abapa,maxPlies=240,playOut=true
          [Variant "Oware Abapa"] [Rules "awari"]                   | awari
          [Rules "codingame"] [MaxPlies "50"]                       | codingame,maxPlies=50
          [Rules "abapa, MAXPLIES = 1000"] [MaxPlies "50"]          | abapa
          [FEN "6-6-6-6-6-6-6-6-6-6-6-6-0-0-S"]                     | awale,seedsPerPit=6
          """)
  void theTagsGiveTheRules(String tags, String words) throws IOException {
    Path file = Files.writeString(folder.resolve("game.ogn"), tags + " 1. F *");
    assertThat(OgnFile.read(file, 1).rules(null)).isEqualTo(Rules.parse(words));
  }

  @Test
  void readsEachGameWithoutItsCommentsAndVariationsAsAnyEditorSavesIt() throws IOException {
    for (String text :
        new String[] {
          GAMES,
          "\uFEFF" + GAMES.replace("\n", "\r\n"),
          GAMES.replace("\n", "\r").replace(' ', '\u00A0')
        }) {
      Path file = Files.writeString(folder.resolve("games.ogn"), text);
      assertThat(OgnFile.read(file, 1).moves()).isEqualTo("FfBa");
      assertThat(OgnFile.read(file, 1).rules(null)).isEqualTo(Rules.ABAPA);
      assertThat(OgnFile.read(file, 2).tag("fen")).contains("1-0-0-0-2-1-0-0-0-0-0-0-22-22-S");
      assertThat(OgnFile.read(file, 2).moves()).isEqualTo("EaF");
      assertThat(OgnFile.read(file, 3).moves()).isEqualTo("A");
      assertRefused(file, 4, "ends with game 3");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', holds no game",
    "1. F resigns, the word 'resigns'",
    "1. F { open, broken tag or comment",
    "[South “Ama”] 1. F, straight quotes",
    "1. F (1. E, without its partner"
  })
  void namesWhatIsWrong(String text, String cause) throws IOException {
    assertRefused(Files.writeString(folder.resolve("games.ogn"), text), 1, cause);
  }

  @Test
  void refusesUtf16ByName() throws IOException {
    assertRefused(Files.writeString(folder.resolve("games.ogn"), GAMES, UTF_16), 1, "not UTF-8");
  }

  private static void assertRefused(Path file, int game, String cause) {
    assertThatExceptionOfType(UsageException.class)
        .isThrownBy(() -> OgnFile.read(file, game))
        .withMessageContainingAll("games.ogn", cause);
  }
}
