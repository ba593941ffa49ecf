package org.awale.engine.uci;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.awale.engine.TestClient;
import org.awale.engine.board.Game;
import org.awale.engine.board.Rules;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.tablebase.TablebaseSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a GUI's board and analysis ask of a session. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AnalysisBoardTest {
  private static final Setup SETUP =
      new Setup(
          PlayerKind.AWALE, Rules.AWALE, new TablebaseSet(), new Setup.ResourceLimits(4, 2, true));

  private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
  private final Session session = new Session(SETUP, heard::add);
  private final TestClient engine = new TestClient(heard, session::accept);

  @AfterEach
  void end() throws InterruptedException {
    session.abort();
    session.finish();
  }

  @Test
  void aRefusedPositionHasNoStateButAnAnswer() {
    assertThat(engine.send("position startpos moves FF", "state").await("state"))
        .isEqualTo("state none");
  }

  @Test
  void tellsTheStateWhileItThinks() {
    assertThat(engine.send("go infinite", "position startpos moves F", "state").await("state"))
        .contains(" legal abcdef ", " last F sown abcd taken -");
  }

  @Test
  void repeatsItsLinesWithNewCountsWhileADepthLasts() {
    engine.send("setoption name MultiPV value 2", "go infinite");
    String before = engine.await("info depth 1 multipv 1 ");
    String line = nextBest();
    while (number(line, "depth") != number(before, "depth")) {
      before = line;
      line = nextBest();
    }
    assertThat(word(line, "pv")).isEqualTo(word(before, "pv"));
    assertThat(number(line, "nodes")).isGreaterThan(number(before, "nodes"));
    assertThat(number(line, "hashfull")).isBetween(1L, 1000L);
    assertThat(engine.next()).contains(" multipv 2 ");
  }

  @Test
  void repeatsItsLinesOnceThereIsNoMoreToFind() {
    engine.send("position fen 2-0-0-0-0-1-1-0-3-0-0-0-23-18-S", "go infinite");
    List<String> lines = List.of(engine.next(), engine.next(), engine.next(), engine.next());
    assertThat(lines).allMatch(line -> line.contains(" score mate 1 "));
    assertThat(engine.send("stop").await("bestmove")).isEqualTo("bestmove F");
  }

  @Test
  void theOtherLinesAreInOrderWhenADepthIsCutShort() {
    engine.send("setoption name MultiPV value 6");
    for (int nodes = 1000; nodes < 40_000; nodes += 1000) {
      List<String> lines = engine.send("ucinewgame", "go nodes " + nodes).through("bestmove");
      assertThat(lines.subList(lines.size() - 6, lines.size() - 1))
          .extracting(line -> -number(line, "cp"))
          .isSorted();
    }
  }

  @Test
  void aClearedHashSearchesAsANewOne() {
    long fresh = number(lastLine("go depth 32"), "nodes");
    assertThat(number(lastLine("go depth 32"), "nodes")).isNotEqualTo(fresh);
    engine.send("setoption name Clear Hash");
    assertThat(number(lastLine("go depth 32"), "nodes")).isEqualTo(fresh);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Level value 1", "UCI_LimitStrength value true", "OwnBook value true"})
  void analysesAtFullStrengthWithNoBook(String option) {
    String full = word(lastLine("go depth 24"), "pv");
    engine.send("ucinewgame", "setoption name " + option);
    engine.send("setoption name UCI_AnalyseMode value true");
    assertThat(word(lastLine("go depth 24"), "pv")).isEqualTo(full);
    assertThat(number(lastLine("go movetime 20"), "nodes")).isPositive();
  }

  @Test
  void aRatingCountsOnlyWhileStrengthIsLimitedAndPlaysAtTheLevelsBesideIt() {
    engine.send("setoption name Level value 6", "setoption name UCI_Elo value 50");
    assertThat(number(lastLine("go depth 99"), "depth")).isEqualTo(4);
    engine.send("setoption name UCI_LimitStrength value true");
    List<Long> depths = new ArrayList<>();
    for (int seed = 0; seed < 40; seed++) {
      engine.send("setoption name Seed value " + seed);
      depths.add(number(lastLine("go depth 99"), "depth"));
    }
    assertThat(depths).containsOnly(1L, 2L);
  }

  @Test
  void theFirstOfALevelsLastLinesIsTheMoveThatItPlays() {
    engine.send("setoption name Level value 2", "setoption name MultiPV value 3");
    int unexpected = 0;
    for (int seed = 0; seed < 40; seed++) {
      List<String> lines =
          engine.send("setoption name Seed value " + seed, "go depth 9").through("bestmove");
      List<String> last = lines.subList(lines.size() - 4, lines.size() - 1);
      assertThat(last).extracting(line -> number(line, "multipv")).containsExactly(1L, 2L, 3L);
      assertThat(last)
          .extracting(line -> word(line, "pv").substring(0, 1))
          .doesNotHaveDuplicates()
          .startsWith(word(lines.get(lines.size() - 1), "bestmove"));
      unexpected += word(lines.get(0), "pv").equals(word(last.get(0), "pv")) ? 0 : 1;
    }
    assertThat(unexpected).isPositive();
  }

  /** Near the ends of random games, against a plain search of every line. */
  @Test
  void goMateFindsEveryMateOfItsLengthAtAnyLevel() {
    engine.send("setoption name Level value 1");
    Random random = new Random(1);
    List<Integer> found = new ArrayList<>();
    for (int games = 0; games < 60; games++) {
      String moves = randomGame(random);
      moves = moves.substring(0, moves.length() - 1 - random.nextInt(8));
      Game game = Game.START.play(moves);
      int quickest = 1;
      while (quickest <= 3 && !wins(game, game, 2 * quickest)) {
        quickest++;
      }
      engine.send("position startpos moves " + moves);
      String line = lastLine("go mate 3");
      assertThat(line)
          .as(moves)
          .contains(quickest <= 3 ? " score mate " + quickest + " " : "there is no mate in 3");
      found.add(quickest);
    }
    assertThat(found).contains(1, 2, 3, 4);
  }

  @Test
  void aSearchForAMateThatIsCutShortRulesNothingOutAndHasAGoodMove() {
    engine.send("position startpos moves DfCcBeC");
    String brief = lastLine("go depth 24");
    String cut = lastLine("setoption name Clear Hash", "go mate 40 nodes 300000");
    assertThat(word(cut, "pv")).isEqualTo(word(brief, "pv"));
    assertThat(number(cut, "nodes")).isGreaterThanOrEqualTo(300_000);
    engine.send("go mate 40").await("info depth 24 ");
    assertThat(engine.next()).startsWith("info depth 24 ");
    assertThat(engine.send("stop").through("bestmove")).noneMatch(line -> line.contains("mate"));
  }

  private static boolean wins(Game root, Game game, int plies) {
    String legal = game.legalLetters(Rules.AWALE);
    if (legal.isEmpty() || plies == 0) {
      return game.winner(Rules.AWALE).filter(root.position().side()::equals).isPresent();
    }
    var outcomes =
        legal.chars().mapToObj(move -> wins(root, game.play(Character.toString(move)), plies - 1));
    return game.position().side() == root.position().side()
        ? outcomes.anyMatch(won -> won)
        : outcomes.allMatch(won -> won);
  }

  private static String randomGame(Random random) {
    StringBuilder moves = new StringBuilder();
    Game game = Game.START;
    while (game.ending(Rules.AWALE).isEmpty()) {
      String legal = game.legalLetters(Rules.AWALE);
      moves.append(legal.charAt(random.nextInt(legal.length())));
      game = game.play(moves.substring(moves.length() - 1));
    }
    return moves.toString();
  }

  private String nextBest() {
    String line = engine.next();
    return line.contains(" multipv 1 ") ? line : nextBest();
  }

  private String lastLine(String... commands) {
    List<String> lines = engine.send(commands).through("bestmove");
    return lines.get(lines.size() - 2);
  }

  private static String word(String line, String key) {
    List<String> words = List.of(line.split(" ", -1));
    assertThat(words).contains(key);
    return words.get(words.indexOf(key) + 1);
  }

  private static long number(String line, String key) {
    return Long.parseLong(word(line, key));
  }
}
