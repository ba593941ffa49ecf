package org.awale.engine.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.engine.board.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest {
  @Test
  void readsVersion1() throws IOException, URISyntaxException {
    Path fixture = Path.of(BookTest.class.getResource("version1.book").toURI());
    Book book = Book.parse(Files.readString(fixture));
    assertThat(book.find(Game.START.play("Ff").position())).contains(new Book.Entry("FfB", -4, 28));
    assertThat(book.find(Game.START.play("Fe").position())).isEmpty();
  }

  @Test
  void readsVersion2WithEitherLineEnding() throws IOException, URISyntaxException {
    assertThat(Book.parse(fixture("version2.book")).size()).isEqualTo(3);
    assertThat(Book.parse(fixture("version2.book").replace("\n", "\r\n")).size()).isEqualTo(3);
  }

  @Test
  void refusesEveryCutAndEveryChangedCharacter() throws IOException, URISyntaxException {
    String text = fixture("version2.book").strip();
    for (int at = 0; at < text.length(); at++) {
      String cut = text.substring(0, at);
      String changed = cut + (char) (text.charAt(at) ^ 1) + text.substring(at + 1);
      assertThatIllegalArgumentException().isThrownBy(() -> Book.parse(cut));
      assertThatIllegalArgumentException().isThrownBy(() -> Book.parse(changed));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"F 0 6", "Fg 0 65\n", "# a comment\0\0\0\0 65\n"})
  void refusesWhatDamageShowsInVersion1(String rest) {
    assertThatIllegalArgumentException().isThrownBy(() -> Book.parse("awale-book 1\n" + rest));
  }

  @Test
  void refusesAnotherVersion() {
    assertThatIllegalArgumentException().isThrownBy(() -> Book.parse("awale-book 3\n"));
  }

  @Test
  void theBuiltInBookPlaysItsOwnMainLineForBothSides() {
    Book book = Book.builtIn();
    Game game = Game.START;
    while (game.plies() < 6) {
      game = Game.START.play(book.find(game.position()).orElseThrow().moves());
    }
    assertThat(book.size()).isGreaterThan(100);
  }

  @Test
  void theBuiltInBookAnswersEveryFirstMove() {
    Book book = Book.builtIn();

    assertThat(List.of("A", "B", "C", "D", "E", "F"))
        .allMatch(move -> book.find(Game.START.play(move).position()).isPresent());
  }

  private static String fixture(String name) throws IOException, URISyntaxException {
    return Files.readString(Path.of(BookTest.class.getResource(name).toURI()));
  }
}
