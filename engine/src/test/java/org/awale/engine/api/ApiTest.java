package org.awale.engine.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.awaitility.Awaitility.await;

import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The API as its Javadoc promises it. A change that breaks this test breaks users' programs. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ApiTest {
  private static final Game START = Game.start("awale");
  private static final Game WON = Game.fromFen("awale", "2-0-0-0-0-1-1-0-3-0-0-0-23-18-S");
  private static final Limits SHORT = Limits.NONE.nodes(2000);

  @AutoClose private final Engine engine = new Engine();
  private final List<Line> heard = new CopyOnWriteArrayList<>();

  @Test
  void aGameKnowsItsBoardAndItsLastMove() {
    Game game = Game.fromFen("abapa", "1-0-2-0-0-5-1-4-1-2-1-3-14-14-S").play('F');
    assertThat(game.fen()).isEqualTo("1-0-2-0-0-0-2-5-0-0-0-3-21-14-N");
    assertThat(game.rules()).isEqualTo("abapa");
    assertThat(game.lastMove()).contains(new Move('F', "abcde", "edc"));
    assertThat(game.turn()).isEqualTo(Side.NORTH);
    assertThat(game.legalMoves()).isEqualTo("abf");
    assertThat(List.of(game.seeds('C'), game.seeds('b'))).containsExactly(2, 5);
    assertThat(game.score(Side.SOUTH)).isEqualTo(21);
    assertThat(game.ending()).isEmpty();
    assertThat(game.winner()).isEmpty();
    assertThat(START.lastMove()).isEmpty();
    assertThat(START.play("F f B").fen()).isEqualTo("5-0-6-6-5-1-6-5-5-5-4-0-0-0-N");
  }

  @Test
  void aGameEndsByItsRulesAndItsHistory() {
    assertThat(WON.play('F').winner()).contains(Side.SOUTH);
    Game drawn = Game.fromFen("abapa", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S").play("FfAaBbCcDdEe");
    assertThat(drawn.ending()).contains(Ending.REPETITION);
    assertThat(drawn.winner()).isEmpty();
    assertThat(drawn.score(Side.NORTH)).isEqualTo(24);
    assertThat(drawn.legalMoves()).isEmpty();
    assertThat(Ending.values())
        .extracting(Enum::name)
        .map(org.awale.engine.board.Ending::valueOf)
        .containsExactly(org.awale.engine.board.Ending.values());
  }

  @Test
  void badInputIsRefusedWithItsCause() {
    assertRefused(() -> START.play("FF"), "move 2, 'F', is not legal");
    assertRefused(() -> WON.play("Fc"), "ended by MAJORITY");
    assertRefused(() -> START.seeds('G'), "A to F");
    assertRefused(() -> Game.start("chess"), "rules begin with");
    assertRefused(() -> Game.fromFen("awale", "4-4"), "15");
    assertRefused(() -> Limits.NONE.time(Duration.ZERO), "above zero");
    assertRefused(() -> engine.search(WON.play('F'), SHORT), "has ended");
    assertRefused(() -> engine.setOption("Level", 11), "from 1 to 10");
    assertRefused(() -> engine.setOption("Rules", "abapa"), "come with the game");
  }

  @Test
  void reportsItsLinesAndReturnsTheBest() throws Exception {
    engine.setOption("MultiPV", 2);
    Line best = engine.search(START, Limits.NONE.depth(12), heard::add).await();
    assertThat(heard).extracting(Line::rank).startsWith(1, 2, 1, 2);
    assertThat(best.moves()).isEqualTo(heard.get(heard.size() - 2).moves());
    assertThat(best.depth()).isEqualTo(12);
    assertThat(best.nodes()).isPositive();
    assertThat(best.time()).isPositive();
    assertThat(best.centiseeds()).isPresent();
    assertThat(best.chances()).isBetween(0.2, 0.8);
  }

  @Test
  void searchesEachGameByItsOwnRules() throws Exception {
    String fen = "4-0-0-0-0-2-1-2-0-0-0-0-13-14-S";
    assertThat(engine.search(Game.fromFen("awari,seedsPerPit=3", fen), SHORT).await().move())
        .isEqualTo('A');
    Line mate = engine.search(WON, Limits.NONE.mate(1)).await();
    assertThat(mate.mate()).hasValue(1);
    assertThat(mate.centiseeds()).isEmpty();
    assertThat(mate.chances()).isEqualTo(1);
  }

  @Test
  void anEndlessSearchEndsByAStopACancelTheNextSearchOrTheClose() throws Exception {
    Search stopped = running();
    stopped.stop();
    assertThat(START.legalMoves()).contains(String.valueOf(stopped.await().move()));
    Search cancelled = running();
    cancelled.future().cancel(true);
    assertThat(cancelled.await().nodes()).isPositive();
    Search replaced = running();
    Search closed = running();
    assertThat(replaced.future().get().nodes()).isPositive();
    engine.close();
    assertThat(closed.await().nodes()).isPositive();
    assertThatIllegalStateException().isThrownBy(() -> engine.search(START, SHORT));
  }

  @Test
  void limitedSearchesWaitTheirTurnAndAreNotCutShort() throws Exception {
    Search first = engine.search(START, Limits.NONE.nodes(200_000));
    Search second = engine.search(START.play('F'), SHORT);
    engine.setOption("Level", 1);
    assertThat(first.await().nodes()).isGreaterThanOrEqualTo(200_000);
    assertThat(second.await().nodes()).isGreaterThanOrEqualTo(2000);
    assertThat(engine.search(START, SHORT).await().depth()).isEqualTo(1);
  }

  @Test
  void aListenerThatWouldWaitForItselfFailsItsSearchAlone() throws Exception {
    Search failed = engine.search(START, SHORT, line -> engine.setOption("Level", 1));
    assertThatIllegalStateException().isThrownBy(failed::await).withMessageContaining("itself");
    assertThat(engine.search(START, SHORT).await().depth()).isGreaterThan(1);
  }

  @Test
  void whatFollowsAFutureMayUseTheEngine() throws Exception {
    Search search = running();
    var followed = search.future().thenRun(() -> engine.setOption("Level", 1));
    search.stop();
    followed.get();
    assertThat(engine.search(START, SHORT).await().depth()).isEqualTo(1);
  }

  @Test
  void anEngineThatNobodyClosesIsCollected() throws Exception {
    WeakReference<Engine> dropped = usedOnce();
    await()
        .atMost(Duration.ofMinutes(1))
        .pollInterval(Duration.ofMillis(500))
        .until(
            () -> {
              System.gc();
              return dropped.get() == null;
            });
  }

  private static WeakReference<Engine> usedOnce() throws InterruptedException {
    Engine unclosed = new Engine();
    unclosed.search(START, SHORT).await();
    return new WeakReference<>(unclosed);
  }

  private Search running() {
    List<Line> lines = new CopyOnWriteArrayList<>();
    Search search = engine.search(START, Limits.NONE, lines::add);
    await().atMost(Duration.ofMinutes(1)).until(() -> !lines.isEmpty());
    assertThat(search.future()).isNotDone();
    return search;
  }

  private static void assertRefused(Runnable call, String cause) {
    assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(cause);
  }
}
