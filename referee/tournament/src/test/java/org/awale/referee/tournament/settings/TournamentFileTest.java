package org.awale.referee.tournament.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.awale.referee.arbiter.testing.Awale;
import org.awale.referee.arbiter.testing.Garble;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.openings.BuiltInOpenings;
import org.awale.referee.tournament.openings.Openings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentFileTest {
  private static final String ENGINES =
      "\"engines\": [{\"builtin\": \"random\"}, {\"builtin\": \"greedy\"}]";

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {"round": 2, @}                      | unknown key "round". Did you mean "rounds"?
      {"rounds": "2", @}                   | rounds: expected a number without quotes
      {"rounds": 0, @}                     | rounds: expected a whole number from 1 to 1,000,000
      {"rounds": 1, "rounds": 2, @}        | the key "rounds" stands twice
      {"rules": "abappa", @}               | Did you mean "abapa"?
      {"timeControl": "10+0,1", @}         | timeControl: "10+0,1" is not a time control
      {"formatVersion": 2, @}              | Use a newer release
      {"sandbox": "on", @}                 | sandbox:
      {"limits": {"memory": 1}, @}         | limits: the memory limit is in MiB
      {"openings": "bad.txt", @}           | bad.txt: line 2: move 2, "A", is not legal
      {@,}                                 | Remove the comma after the last item
      {@ // two                            | JSON has no comments
      {@                                   | The file ends too early
      {'rounds': 2, @}                     | Use straight double quotes
      {"name": "C:\\Users", @}             | Write a backslash as
      {"name": [[[[[[[[[[[[[[[[[[          | nested more than 16 deep
      {"name": "\\u200F", @}               | a name needs a character that can be seen
      {}                                   | nobody is entered
      {"engines": [{"websocket": "localhost:1"}]} | engines[0].websocket: "localhost:1" is not a WebSocket's address
      {"engines": [{"websocket": "ws://localhost:1", "tls": true}]} | engines[0]: ws://localhost:1 has no TLS. Write wss://
      {"engines": [{"websocket": "wss://localhost:1", "tls": false}]} | wss:// does not go with "tls": false
      {"engines": [{"name": "x"}]}         | engines[0]: an entry needs exactly one of
      {"engines": [{"builtin": "random"}, {"builtin": "random"}]} | engines[1]: two entries have the name "random"
      {"engines": [{"builtin": "awale", "options": {"a": "1\\nquit"}}]} | engines[0].options.a: an option needs
      """)
  void aBadFileIsRefusedWithThePlaceAndTheFix(String json, String complaint) throws IOException {
    Files.writeString(dir.resolve("bad.txt"), "Ff\nAA\n");
    assertThatThrownBy(() -> read(json.replace("@", ENGINES)))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(dir.resolve("t.json").toString())
        .hasMessageContaining(complaint);
  }

  @Test
  void filesSavedOnWindowsMeanTheSame() throws IOException {
    String json = "{\n\"openings\": \"my openings.txt\",\n\"rounds\": 3,\n" + ENGINES + "\n}\n";
    String openings = "FfBe\n4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\nAa\n";
    Files.writeString(dir.resolve("my openings.txt"), openings);
    Manifest clean = read(json).describe(Shard.WHOLE);
    Files.writeString(
        dir.resolve("my openings.txt"),
        "\uFEFF"
            + openings.replace("FfBe", "1. F f 2. B e # main line").replace("\n", " \r\n\r\n"));
    assertThat(read("\uFEFF" + json.replace("\n", " \r\n\r\n")).describe(Shard.WHOLE))
        .isEqualTo(clean);
  }

  @Test
  void anAccentSavedApartGivesTheSameName() throws IOException {
    String engines =
        ENGINES.replace(
            "{\"builtin\": \"random\"}", "{\"name\": \"Zoe\u0301\", \"builtin\": \"random\"}");
    assertThat(read("{" + engines + "}").entries()).extracting(EntryConfig::name).contains("Zoé");
  }

  @Test
  void aFileWithAnEntryThatDialsInCanBeReadTwice() throws IOException {
    String json =
        "{\"engines\": [{\"name\": \"a\", \"dialIn\": \"127.0.0.1:4700\", \"token\": \"0123456789abcdef\"}]}";

    assertThat(read(json).entries()).hasSize(1);
    assertThat(read(json).entries()).hasSize(1);
  }

  @Test
  void aSeededFileHasTheOthersEntriesPlayAndBeConfinedAsItSays() throws IOException {
    Path first = Files.createDirectories(dir.resolve("first"));
    Path other =
        Files.writeString(
            first.resolve("t.json"),
            "{\"timeControl\": \"1+0\", \"options\": {\"Hash\": 1}, \"sandbox\": \"off\", \"limits\": {\"memory\": 64}, "
                + ENGINES
                + "}");

    Field field =
        read("{\"timeControl\": \"2+0\", \"limits\": {\"memory\": 128}, \"seeding\": {\"from\": \"out\"}}")
            .seeding()
            .ofFile()
            .apply(other)
            .field();

    assertThat(field.entries())
        .hasSize(2)
        .allMatch(
            entry ->
                entry.timeControl().equals(TimeControl.parse("2+0")) && entry.options().isEmpty());
    assertThat(field.isolation().mode()).isEqualTo(SandboxMode.OFF);
    assertThat(field.isolation().limits().memoryMib()).isEqualTo(128);
    assertThat(field.isolation().hidden()).containsOnly(dir, first);
  }

  @Test
  void aWholeNumberMayHaveAPoint() throws IOException {
    String json =
        "{\"adjudication\": {\"resign\": {\"moveCount\": 3.0, \"score\": 600.0}, \"maxMoves\": 90.0}, "
            + ENGINES
            + "}";

    assertThat(read(json).conditions().adjudication())
        .isEqualTo(new Adjudication(new Adjudication.Resign(3, 600, false), null, 90));
  }

  @Test
  void aFilePastTheLimitIsRefused() {
    assertThatThrownBy(() -> read(" ".repeat((1 << 20) + 1)))
        .hasMessageContaining("limit of 1 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"demo.json", "overnight.json"})
  void theShippedTournamentsAreValid(String file) {
    assertThat(
            new SettingsReader()
                .tournament(Awale.ROOT.resolve("tournaments").resolve(file))
                .describe(Shard.WHOLE)
                .entries())
        .hasSizeGreaterThan(1);
  }

  @Test
  void atLeast500DistinctOpeningsAreBuiltIn() {
    assertThat(
            BuiltInOpenings.BALANCED
                .read(Rules.DEFAULT, Openings.Selection.USUAL, true)
                .list()
                .stream()
                .map(opening -> opening.play(Rules.DEFAULT).position()))
        .doesNotHaveDuplicates()
        .hasSizeGreaterThanOrEqualTo(500);
  }

  @Provide
  Arbitrary<String> files() {
    return Garble.of(
        """
        {"rounds":2,"seed":7,"sprt":{"elo0":0,"elo1":5},"openings":"none","limits":{"memory":64},"engines":[
        {"command":"./a 'b c'","dir":"d","options":{"Hash":4}},{"name":"n","tcp":"localhost:1","timeControl":"1+0"}]}""");
  }

  @Property(seed = "1", tries = 2_000)
  void anyTextIsATournamentOrIsRefused(@ForAll("files") String text) throws IOException {
    Path file = Files.createTempFile("awale-", ".json");
    try {
      Files.write(file, text.getBytes(UTF_8));
      Garble.parsed(text, json -> new SettingsReader().tournament(file));
    } finally {
      Files.delete(file);
    }
  }

  private TournamentConfig read(String json) throws IOException {
    return new SettingsReader().tournament(Files.writeString(dir.resolve("t.json"), json));
  }
}
