package org.awale.referee.app.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.awale.engine.search.PlayerKind;
import org.awale.engine.tablebase.TablebaseSet;
import org.awale.engine.uci.Session;
import org.awale.engine.uci.Setup;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.game.Arbiter;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.game.Seat;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.EnginePlayer;
import org.awale.referee.arbiter.player.EngineSpec;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.player.Player;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.testing.RandomRules;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The referee's games between the built-in players, which learn the rules from their options. */
@Tag("full")
class BuiltInPlayersTest {
  /** Each has twelve games. For a longer trial, set the property. */
  private static final int RULES = Integer.getInteger("awale.randomRules", 30);

  private static final TimeControl SHORT_SEARCH = TimeControl.parse("nodes=200");

  private final TablebaseSet tables = new TablebaseSet();
  private final Random random = new Random(1);
  private final Set<Termination> terminations = EnumSet.noneOf(Termination.class);

  @Test
  void noneForfeitsUnderRandomRules() {
    try (Watchdog watchdog = Watchdog.start()) {
      for (int i = 0; i < RULES; i++) {
        List<EnginePlayer> players = new ArrayList<>();
        for (PlayerKind kind : PlayerKind.values()) {
          EngineSpec spec =
              new EngineSpec(
                  (slot, limit) -> new InThisJvm(kind),
                  kind == PlayerKind.AWALE ? Map.of("Hash", "1") : Map.of(),
                  true,
                  Duration.ofMinutes(1));
          players.add(new EnginePlayer(spec, 0, watchdog, warning -> {}));
        }
        playAll(RandomRules.draw(random), players);
        players.forEach(EnginePlayer::close);
      }
    }
    assertThat(terminations).map(each -> each.ending().orElseThrow()).containsOnly(Ending.values());
  }

  private void playAll(Rules rules, List<EnginePlayer> players) {
    Arbiter arbiter =
        new Arbiter(
            rules, Adjudication.NONE, Timing.DEFAULT, System::nanoTime, GameObserver.NONE, "");
    for (EnginePlayer south : players) {
      for (EnginePlayer north : players) {
        if (!south.equals(north)) {
          GameRecord game =
              arbiter.play(
                  new GameKey(1, "south", "north"),
                  new Opening(rules.start(), ""),
                  seat(south, rules, Side.SOUTH),
                  seat(north, rules, Side.NORTH));
          assertThat(game.evidence()).as("%s: %s", rules, game.moves()).isEmpty();
          terminations.add(game.outcome().termination());
        }
      }
      assertThat(south.optionWarnings()).as("%s", rules).isEmpty();
    }
  }

  private Seat seat(Player player, Rules rules, Side side) {
    GameSetup setup =
        new GameSetup(rules, side, random.nextInt(1, 1_000_000), Map.of(), line -> {}, null);
    return new Seat(player, SHORT_SEARCH, null, setup);
  }

  /** An engine with no process of its own, since each set of rules needs four new ones. */
  private final class InThisJvm implements Link {
    private final BlockingQueue<byte[]> lines = new LinkedBlockingQueue<>();
    private final Session session;
    private ByteBuffer unread = ByteBuffer.allocate(0);

    InThisJvm(PlayerKind kind) {
      Setup setup =
          new Setup(
              kind,
              org.awale.engine.board.Rules.parse("awale"),
              tables,
              Setup.ResourceLimits.local());
      session = new Session(setup, line -> lines.add((line + "\n").getBytes(UTF_8)));
    }

    @Override
    public void write(byte[] bytes) {
      new String(bytes, UTF_8).lines().forEach(session::accept);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      try {
        unread = unread.hasRemaining() ? unread : ByteBuffer.wrap(lines.take());
      } catch (InterruptedException e) {
        throw new IOException(e);
      }
      int count = Math.min(length, unread.remaining());
      unread.get(buffer, offset, count);
      return count == 0 ? -1 : count;
    }

    @Override
    public boolean hasInput() {
      return unread.hasRemaining() || !lines.isEmpty();
    }

    @Override
    public void abort() {
      session.abort();
      lines.add(new byte[0]);
    }

    @Override
    public ExitReport close(Duration grace) {
      abort();
      try {
        session.finish();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      return ExitReport.NONE;
    }
  }
}
