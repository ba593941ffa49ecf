package org.awale.referee.app.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awale.referee.app.testing.Arena;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.testing.Awale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One gauntlet of a good engine against every vice. None stops it, and each gets its due. */
class MisbehavingEnginesIT {
  private static final String SHORT = "movetime=200";

  @TempDir static Path dir;
  private static Arena arena;
  private static Awale.Ended run;

  @BeforeAll
  static void playGauntlet() {
    arena = new Arena(dir).set("format", "gauntlet").set("maxPlies", 30);
    arena.enter("good", "good").add("options", JsonParser.parseString("{'hash': 4, 'Hsh': 1}"));
    for (String vice :
        List.of(
            "exit",
            "crash",
            "orphans",
            "one-game",
            "empty-pit",
            "other-row",
            "null",
            "no-letter",
            "noisy",
            "bytewise",
            "flood",
            "info-flood",
            "endless-line",
            "stubborn")) {
      arena.enter(vice, vice);
    }
    for (String vice : List.of("hang", "endless-info", "deaf", "no-newline")) {
      arena.enter(vice, vice).addProperty("timeControl", SHORT);
    }
    arena.enter("late", "slow", "0.6").addProperty("timeControl", SHORT);
    arena.enter("twice", "twice", "0");
    arena.enter("twice-later", "twice", "0.02");
    arena.enter("stderr", "stderr", "256");
    arena.enter(Map.of("name", "not-found", "command", "no-such-program-anywhere"));
    arena.enter(Map.of("name", "not-executable", "command", "./scripted.py good"));
    arena.enter(Map.of("name", "no-dot-slash", "command", "scripted.py good"));
    run = arena.start("--debug").end().succeeded();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      not-found      | no-start     | was not found on the PATH        | Install it
      no-dot-slash   | no-start     | was not found on the PATH        | Write ./scripted.py
      not-executable | no-start     | is not executable                | chmod +x
      exit           | no-start     | exited with status 3             | stderr
      crash          | crash        | exited with status 7             | stderr
      orphans        | crash        | exited with status 7             | stderr
      hang           | time         | no bestmove within 300 ms        | flush
      endless-info   | time         | no bestmove within 300 ms        | in time
      deaf           | time         | no bestmove within 300 ms        | in time
      late           | time         | 300                              | time
      no-newline     | time         | no bestmove                      | newline
      empty-pit      | illegal-move | is empty. The legal moves were   | legal moves
      other-row      | illegal-move | is in the other row              | legal moves
      null           | illegal-move | It played "0000" in              | legal moves
      no-letter      | illegal-move | It played "" in                  | legal moves
      flood          | protocol     | 4 MiB                            | stderr
      info-flood     | protocol     | 64 MiB                           | Print less
      endless-line   | protocol     | 64 KiB                           | newline
      """)
  void forfeitsBothGamesWithTheCauseAndTheFix(
      String name, String termination, String cause, String advice) {
    assertThat(arena.gamesOf(name))
        .hasSize(2)
        .allSatisfy(
            game -> {
              Side good = game.key().south().equals("good") ? Side.SOUTH : Side.NORTH;
              assertThat(game.outcome().termination().label()).isEqualTo(termination);
              assertThat(game.outcome().winner()).isEqualTo(Winner.of(good));
              assertThat(game.evidence().get(0).cause().toString()).contains(cause);
              assertThat(game.evidence().get(0).advice()).contains(advice);
              assertThat(arena.out().resolve("logs/" + game.key().id() + ".log"))
                  .content(UTF_8)
                  .contains(cause);
            });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "good",
        "one-game",
        "noisy",
        "bytewise",
        "twice",
        "twice-later",
        "stderr",
        "stubborn"
      })
  void playsOn(String name) {
    assertThat(arena.gamesOf(name)).hasSizeGreaterThanOrEqualTo(2);
    assertThat(arena.forfeitsOf(name)).isEmpty();
  }

  @Test
  void startsAFreshProcessAfterADeath() {
    assertThat(arena.starts("crash")).isEqualTo(2);
    assertThat(arena.starts("one-game")).isEqualTo(2);
  }

  @Test
  void leavesNoProcessBehind() {
    await().atMost(Awale.PATIENCE.dividedBy(10)).until(() -> arena.liveEngines() == 0);
  }

  @Test
  void showsTheEvidenceAsText() {
    String shown = Awale.run(dir, "show", "out", "1-crash-good").succeeded().out();
    assertThat(shown)
        .contains(
            "crash (South) forfeits: crash",
            "To fix:",
            "Exit status: 7",
            "Position:",
            "Clocks:",
            "boom",
            "score -0.25, depth 3")
        .containsPattern("[0-9]\\.[0-9]{6} > go depth 1")
        .doesNotContain("\u001b");
  }

  @Test
  void keepsWholeTranscriptsOnRequest() {
    assertThat(arena.out().resolve("logs/1-good-noisy.transcript"))
        .content(UTF_8)
        .contains("< debug: thinking", "> setoption name EngineTurn value north", "> ucinewgame");
  }

  @Test
  void warnsOnceOfAnOptionThatIsNotOffered() {
    assertThat(run.err())
        .containsOnlyOnce("does not offer the option")
        .contains("\"Hsh\", so it is not set. Did you mean \"Hash\"?");
  }

  @Test
  void countsForfeitsByKind() {
    assertThat(run.out()).containsPattern("flood +2 protocol").containsPattern("late +2 time");
  }
}
