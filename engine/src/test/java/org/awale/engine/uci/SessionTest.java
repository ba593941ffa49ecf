package org.awale.engine.uci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.awale.engine.TestClient;
import org.awale.engine.board.Game;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.tablebase.TableBuilder;
import org.awale.engine.tablebase.TablebaseSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SessionTest {
  private static final Setup SETUP =
      new Setup(
          PlayerKind.AWALE, Rules.AWALE, new TablebaseSet(), new Setup.ResourceLimits(4, 2, true));
  private static final String WON = "position fen 1-0-0-0-2-1-0-0-0-0-0-0-22-22-S";

  private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
  private final Session session = new Session(SETUP, heard::add);
  private final TestClient engine =
      new TestClient(heard, session::accept).send("setoption name OwnBook value false");

  @AfterEach
  void end() throws InterruptedException {
    session.abort();
    session.finish();
  }

  @Test
  void takesTheDefaultOfEveryOptionThatItOffers() {
    List<String> options =
        engine.send("uci").through("uciok").stream().filter(l -> l.startsWith("option")).toList();
    assertThat(options)
        .extracting(line -> line.split(" ", -1)[2])
        .contains("Rules", "PlayOut", "Seed", "Hash", "Threads", "MultiPV", "Ponder", "Level")
        .contains("MoveOverhead", "TablebasePath", "OwnBook", "EvalFile");
    for (String option : options) {
      engine.send(
          "set"
              + option
                  .replaceFirst(" type \\w+ default (\\S+).*", " value $1")
                  .replace(" type button", ""));
    }
    assertThat(engine.send("isready").through("readyok"))
        .containsExactly("info string endgame tables: awale 12 seeds, abapa 12 seeds", "readyok");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "position startpos moves Ff",
        "position startpos moves F f",
        "\uFEFF  position\tstartpos  moves F  f \r",
        "position fen 4-4-4-4-4-0-5-5-5-5-4-4-0-0-N moves f",
        "position fen 5-5-5-5-4-0-5-5-5-5-4-0-0-0-S moves"
      })
  void readsAPositionInEveryForm(String line) {
    assertThat(engine.send(line, "d").await("Fen")).endsWith(" 5-5-5-5-4-0-5-5-5-5-4-0-0-0-S");
  }

  @ParameterizedTest
  @CsvSource({
    "position startpos moves FF, is not legal",
    "position startpos Ff, write position startpos",
    "position fen 4-4-4, 15 fields",
    "position, write position startpos"
  })
  void neverSearchesTheOldPositionAfterABadOne(String line, String cause) {
    assertThat(engine.send(WON, line).next()).startsWith("info string").contains(cause);
    assertThat(engine.send("go depth 2").next()).contains("no position");
    assertThat(engine.next()).isEqualTo("bestmove 0000");
    assertThat(engine.send(WON, "go depth 5").await("bestmove")).startsWith("bestmove E");
  }

  @ParameterizedTest
  @CsvSource({
    "hello, unknown command 'hello'",
    "setoption Hash 1, write setoption name",
    "setoption name Colour value red, unknown option 'Colour'",
    "setoption name hash value 5, from 1 to 4",
    "setoption name Rules value kalah, 'one of [awale, abapa, awari, codingame]'",
    "setoption name EvalFile value /no/such/file, /no/such/file",
    "setoption name TablebasePath value /no/such  folder, /no/such  folder is not a folder",
    "setoption name seedsperpit value 7, SeedsPerPit is unchanged: it takes a number from 3 to 6",
    "setoption name GrandSlam value yes, 'one of [no-capture, captures, forbidden]'",
    "position fen 3-3-3-3-3-3-3-3-3-3-3-3-0-0-S, needs the rule seedsPerPit=3",
    "go perft x, needs a depth"
  })
  void namesTheCauseOfABadLine(String line, String cause) {
    assertThat(engine.send(line).next()).startsWith("info string").contains(cause);
  }

  @Test
  void readsItsPositionAgainWhenTheRulesChange() {
    engine.send("position startpos moves F", "setoption name SeedsPerPit value 6", "d");
    assertThat(engine.await("Fen")).endsWith(" 6-6-6-6-6-0-7-7-7-7-7-7-0-0-N");
    engine.send("setoption name Rules value abapa", "position fen 1-0-0-0-0-2-1-1-0-0-0-0-20-23-S");
    assertThat(engine.send("go perft 1").await("Nodes")).endsWith(": 2");
    assertThat(engine.send("setoption name GrandSlam value forbidden", "go perft 1").await("Nodes"))
        .endsWith(": 1");
    assertThat(engine.send("setoption name SeedsPerPit value 3", "go depth 1").next())
        .contains("no position");
    assertThat(engine.next()).isEqualTo("bestmove 0000");
    assertThat(engine.send("setoption name Rules value awari", "go depth 1").await("bestmove"))
        .startsWith("bestmove A");
  }

  @Test
  void aRuleSetLeavesPlayOutAsItIs() {
    engine.send("setoption name PlayOut value true", "setoption name Rules value abapa");
    engine.send("position fen 1-1-1-0-0-0-1-1-1-0-0-0-25-17-S", "go perft 1");
    assertThat(engine.await("Nodes")).endsWith(": 3");
  }

  @Test
  void aSearchKeepsTheRulesOfItsGo() {
    engine.send("go infinite", "go perft 6", "setoption name SeedsPerPit value 3", "go perft 6");
    assertThat(engine.await("Nodes")).endsWith(": 27332");
    assertThat(engine.await("Nodes")).endsWith(": 23555");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go depth x",
        "go movetime -5",
        "go mates 3",
        "go mate 0",
        "go btime 9",
        "go depth 1 searchmoves a"
      })
  void reportsAFaultyGoAndStillAnswersIt(String line) {
    assertThat(engine.send(line).next()).startsWith("info string");
    assertThat(engine.await("bestmove")).matches("bestmove [A-F].*");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "go depth 2 movetime 99999999999999999999999",
        "go depth 150 movetime 20",
        "go nodes 0",
        "go wtime -3 btime 0",
        "go wtime 50 btime 9999999 winc 0 binc 9999999 movestogo 1"
      })
  void endsAtTheFirstLimit(String line) {
    assertThat(engine.send(line).await("bestmove")).matches("bestmove [A-F].*");
  }

  @ParameterizedTest
  @CsvSource({
    "go ponder, stop",
    "go ponder, ponderhit",
    "go ponder depth 9, ponderhit",
    "go infinite, stop"
  })
  void holdsBackTheAnswerOfASolvedSearch(String go, String release) throws InterruptedException {
    engine.send(WON, go).await("info depth");
    Thread.sleep(100);
    assertThat(engine.send("isready").through("readyok")).noneMatch(l -> l.startsWith("bestmove"));
    assertThat(engine.send(release).await("bestmove")).isEqualTo("bestmove E ponder a");
    engine.send("stop", "ponderhit");
    assertThat(engine.send("d").through("Fen")).noneMatch(line -> line.startsWith("bestmove"));
  }

  @Test
  void answersEachOfManyPipedSearchesInOrder() throws InterruptedException {
    engine.send("go infinite searchmoves A");
    for (int i = 0; i < 2 * CommandQueue.CAPACITY; i++) {
      engine.send("go depth 1 searchmoves " + "BC".charAt(i % 2));
    }
    session.finish();
    assertThat(heard.stream().filter(l -> l.startsWith("bestmove")).map(l -> l.substring(9, 10)))
        .containsExactly(("A" + "BC".repeat(CommandQueue.CAPACITY)).split("(?<=.)(?=.)", -1));
  }

  @Test
  void optionsThatPileUpCannotHideAStop() {
    engine.send("go infinite");
    for (int i = 0; i < 2 * CommandQueue.CAPACITY; i++) {
      engine.send("setoption name Seed value " + i);
    }
    assertThat(engine.send("stop").await("bestmove")).matches("bestmove [A-F].*");
  }

  @Test
  void movesWheneverItCanEvenIfItsRulesEndedTheGame() {
    engine.send("position fen 0-0-0-0-0-1-0-0-0-0-1-1-25-20-S moves Fe", "go depth 3");
    assertThat(engine.await("bestmove")).isEqualTo("bestmove 0000");
    engine.send("position fen 0-0-0-0-0-1-0-0-0-0-1-1-25-20-S moves F", "go depth 3");
    assertThat(engine.await("bestmove")).startsWith("bestmove f");
  }

  @Test
  void ranksSeveralLines() {
    List<String> lines =
        engine.send("setoption name MultiPV value 3", "go depth 4").through("bestmove");
    assertThat(lines.subList(lines.size() - 4, lines.size() - 1))
        .allMatch(l -> l.matches("info depth 4 multipv [123] score cp -?\\d+ .* pv [A-Fa-f]+"));
  }

  @Test
  void countsPerftAndCanBeStopped() {
    assertThat(engine.send("go perft 4").await("Nodes")).isEqualTo("Nodes searched: 1014");
    assertThat(engine.send("go perft 40", "stop").next()).contains("stopped");
  }

  @Test
  void refusesADamagedTableByName(@TempDir Path folder) throws IOException {
    new TableBuilder(folder, RuleSet.AWALE, 2).build(1, steps -> {});
    Files.writeString(folder.resolve("awale-01.tb"), "something else entirely");
    assertThat(engine.send("setoption name TablebasePath value " + folder).next())
        .contains("TablebasePath is unchanged", "awale-01.tb");
  }

  @Test
  void playsAWholeGameAsAGuiDoesWithPondering() {
    Game game = Game.START;
    String fen = game.position().toString();
    StringBuilder since = new StringBuilder();
    while (game.ending(Rules.ABAPA).isEmpty()) {
      engine.send("position fen " + fen + " moves " + since, "go ponder", "stop").await("bestmove");
      String move = engine.send("go depth 2 movetime 600").await("bestmove").substring(9, 10);
      game = game.play(move);
      since.append(move);
      if (game.history().isEmpty()) {
        fen = game.position().toString();
        since.setLength(0);
      }
    }
    assertThat(heard).isEmpty();
  }
}
