package org.awale.referee.tournament.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.SettingsReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltinSourceTest {
  @TempDir Path dir;

  @Test
  void aRungByNameIsTheRungOfAFile() throws IOException {
    EntryConfig named = entry("{'builtin': 'classic-3'}");
    EntryConfig spelledOut =
        entry("{'name': 'classic-3', 'builtin': 'classic', 'timeControl': 'depth=3'}");

    assertThat(named.describe(false)).isEqualTo(spelledOut.describe(false));
    assertThat(named.describe(false).kind()).isEqualTo(StoredEntry.Kind.RUNG);
    assertThat(spelledOut.builtinName()).contains("builtin:classic-3");
    assertThat(entry("{'builtin': 'builtin:Classic-3'}")).isEqualTo(named);
  }

  @Test
  void aRungTakesNoOtherTimeOfItsOwn() {
    assertThatThrownBy(() -> entry("{'builtin': 'classic-3', 'timeControl': 'depth=5'}"))
        .hasMessageContaining("always plays at depth=3, so it cannot have depth=5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "classic-0",
        "classic-21",
        "classic-",
        "classic-x",
        "classic3",
        "classic--1",
        "classic-2.5",
        "classic-99999999999"
      })
  void aBadDepthIsRefusedWithTheRange(String name) {
    assertThatThrownBy(() -> BuiltinSource.named(name, dir))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("a depth from 1 to 20");
  }

  @Test
  void onlyClassicTakesADepth() {
    assertThatThrownBy(() -> BuiltinSource.named("greedy-3", dir))
        .hasMessageContaining("Only classic");
  }

  @Test
  void everySearchGetsTheDepthHoweverItsLineIsCut() throws IOException {
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    Link engine = mock(Link.class);
    doAnswer(
            call -> {
              sent.writeBytes(call.getArgument(0));
              return null;
            })
        .when(engine)
        .write(any());
    Link rung = new FixedDepthLink(engine, 3);

    for (String part : List.of("isready\ng", "o depth 9 movetime 50\r", "\ngo\ngood\n")) {
      rung.write(part.getBytes(UTF_8));
    }

    assertThat(sent.toString(UTF_8))
        .isEqualTo("isready\ngo movetime 50 depth 3\ngo depth 3\ngood\n");
  }

  private EntryConfig entry(String json) throws IOException {
    Path file =
        Files.writeString(
            dir.resolve("t.json"),
            ("{'timeControl': '1+0.01', 'engines': [" + json + "]}").replace('\'', '"'));
    return new SettingsReader().tournament(file).entries().get(0);
  }
}
