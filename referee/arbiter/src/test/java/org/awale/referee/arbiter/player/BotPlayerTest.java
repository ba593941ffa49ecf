package org.awale.referee.arbiter.player;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.cause.Fault;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotPlayerTest {
  private static final Duration AMPLE = Duration.ofSeconds(20);

  private final Watchdog watchdog = Watchdog.start();
  private final List<Recording> links = new ArrayList<>();

  /** A process whose whole output is known beforehand. */
  private static final class Recording implements Link {
    private final ByteArrayInputStream output;
    private final ByteArrayOutputStream input = new ByteArrayOutputStream();
    private final String stderr;
    private boolean closed;

    Recording(String output, String stderr) {
      this.output = new ByteArrayInputStream(output.getBytes(UTF_8));
      this.stderr = stderr;
    }

    @Override
    public void write(byte[] bytes) {
      input.writeBytes(bytes);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
      return output.read(buffer, offset, length);
    }

    @Override
    public boolean hasInput() {
      return output.available() > 0;
    }

    @Override
    public void abort() {}

    @Override
    public ExitReport close(Duration grace) {
      closed = true;
      return new ExitReport(1, stderr, false);
    }
  }

  @AfterEach
  void stop() {
    watchdog.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"2\n", "2\r\n", "\n 2 \n", "2 eval 3.5\n", "2;mcts\n"})
  void northSeesItsOwnRowFirstAndAnswersWithANumber(String answer) throws EngineFailure {
    Reply reply = bot(answer).think(new Game(Rules.DEFAULT).play("F"), "go", AMPLE);

    assertThat(reply.move()).isEqualTo("c");
    assertThat(links.get(0).input.toString(UTF_8)).isEqualTo("5 5 5 5 4 4 4 4 4 4 4 0\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          awale | 1-2-0-0-0-0-4-0-0-0-0-2-19-20-N | 1  | It answered 1 to the board 4 0 0 0 0 2 1 2 0 0 0 0, but that pit is empty. The legal pits were 0, 5.
          awari | 1-2-0-0-0-0-4-0-0-0-0-2-19-20-N | 5  | but that pit would take the opponent's whole row, and another move is legal. The legal pits were 0.
          awale | 0-0-0-0-0-0-4-0-0-0-0-2-21-21-N | 0  | that pit does not feed it. The legal pits were 5.
          awale | 1-2-0-0-0-0-4-0-0-0-0-2-19-20-N | 11 | It answered "11" to the board
          awale | 1-2-0-0-0-0-4-0-0-0-0-2-19-20-N | -1 | a move is a number from 0 to 5
          awale | 1-2-0-0-0-0-4-0-0-0-0-2-19-20-N | f  | a move is a number from 0 to 5
          """)
  void aBadMoveIsNamedInTheBotsOwnTerms(String rules, String fen, String answer, String words)
      throws EngineFailure {
    Player bot = bot(answer + "\n");
    Game game = new Game(Rules.parse(rules), Fen.parse(fen));

    EngineFailure failure =
        catchThrowableOfType(EngineFailure.class, () -> bot.think(game, "go", AMPLE));

    assertThat(failure.fault()).isEqualTo(Fault.ILLEGAL_MOVE);
    assertThat(Cause.parse(failure.cause().json()).toString()).contains(words);
  }

  @Test
  void aBotThatEndsIsNotToldOfQuit() throws EngineFailure {
    Player bot = bot("");

    EngineFailure failure =
        catchThrowableOfType(
            EngineFailure.class, () -> bot.think(new Game(Rules.DEFAULT), "go", AMPLE));

    assertThat(failure).hasMessage("It exited with status 1 before it sent its move.");
    assertThat(failure.advice()).contains("Correct the error").doesNotContain("quit");
    assertThat(failure.with(Argument.EXIT_STATUS, 0).advice())
        .contains("until the game ends")
        .doesNotContain("quit");
    assertThat(failure.fault()).isEqualTo(Fault.NO_START);
  }

  @Test
  void aBotThatEndsAfterAMoveHasCrashed() throws EngineFailure {
    Player bot = bot("0\n");
    Game game = new Game(Rules.DEFAULT);
    bot.think(game, "go", AMPLE);
    assertThat(
            catchThrowableOfType(EngineFailure.class, () -> bot.think(game, "go", AMPLE)).fault())
        .isEqualTo(Fault.CRASH);
  }

  @Test
  void eachGameHasAFreshProcessWhoseStartIsOffTheClock() throws EngineFailure {
    Player bot = bot("0\n");
    assertThat(bot.startupLeft()).isEqualTo(AMPLE);
    bot.think(new Game(Rules.DEFAULT), "go", AMPLE);
    assertThat(bot.startupLeft()).isZero();

    bot.newGame(new GameSetup(Rules.DEFAULT, Side.SOUTH));

    assertThat(links).extracting(link -> link.closed).containsExactly(true, false);
    assertThat(bot.startupLeft()).isEqualTo(AMPLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          5;5;            | ""                                                        | LIKE_A_BOT
          ""              | ValueError: invalid literal for int() with base 10: 'uci' | LIKE_A_BOT
          ""              | java.util.InputMismatchException                          | LIKE_A_BOT
          id name Mine;5; | ""                                                        | GONE
          loading;        | ValueError: invalid literal for int() with base 10: 'x'   | GONE
          """)
  void aBotThatIsSentUciIsRecognised(String output, String stderr, CauseKind kind) {
    Link link = new Recording(output.replace(';', '\n'), stderr);

    EngineFailure failure =
        catchThrowableOfType(
            EngineFailure.class,
            () -> Protocol.UCI.tryStart(link, watchdog, new Transcript(), AMPLE));

    assertThat(failure.cause().kind()).isEqualTo(kind);
  }

  private Player bot(String output) throws EngineFailure {
    Connector connector =
        (slot, limit) -> {
          links.add(new Recording(output, ""));
          return links.get(links.size() - 1);
        };
    Player bot =
        new BotPlayer(
            new EngineSpec(connector, Protocol.CODINGAME, Map.of(), false, AMPLE), 0, watchdog);
    bot.newGame(new GameSetup(Rules.DEFAULT, Side.NORTH));
    return bot;
  }
}
