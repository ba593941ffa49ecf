package org.awale.referee.tournament.play;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.Arbiter;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.IdNames;
import org.awale.referee.arbiter.game.Lineup;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.game.OptionWarnings;
import org.awale.referee.arbiter.game.SearchDetail;
import org.awale.referee.arbiter.game.Seat;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.player.GameSetup;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.sandbox.MachineCheck;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/** Plays one scheduled game at a time until it has a result that the referee can stand behind. */
record GameExecutor(
    PlaySettings settings,
    Arbiter arbiter,
    PlayerPool pool,
    Watchdog watchdog,
    MachineCheck machine,
    Consumer<String> warnings) {
  private static final Duration SIGNAL_SPREAD = Duration.ofMillis(200);

  /** A built-in player that misses a shorter limit loses by the tournament file's own choice. */
  private static final Duration AMPLE_STARTUP = Duration.ofSeconds(5);

  GameRecord play(ScheduledGame scheduled, int slot) throws InterruptedException {
    GameKey key = scheduled.key();
    PlayerPool.Loan players = pool.borrow(key, scheduled.attempt(), slot);
    try {
      boolean timed = players.both().stream().anyMatch(player -> timeControl(player).isTimed());
      boolean restarted = false;
      for (int replays = 1; ; replays++) {
        Duration stalledBefore = watchdog.stalled();
        long started = System.nanoTime();
        GameRecord game = playOnce(scheduled, players);
        Duration stall = watchdog.stalled().minus(stalledBefore);
        // The monotonic clock leaves out a suspension, which the stall holds.
        Duration took = stall.plusNanos(System.nanoTime() - started);
        boolean outlastedStartup = took.compareTo(players.south().entry().spec().startup()) >= 0;
        boolean silent = players.both().stream().anyMatch(PooledPlayer::fellSilent);
        if (!StallPolicy.voids(
            stall, game.outcome().termination(), timed, outlastedStartup, silent)) {
          waitIfSignalled(game);
          game.evidence()
              .forEach(
                  evidence -> requireOwnFault(evidence, players.on(evidence.side()).entry(), slot));
          if (!restarted && game.evidence().stream().anyMatch(GameExecutor::mayBePassingShortage)) {
            restarted = true;
            continue;
          }
          return toStore(game, scheduled, players);
        }
        StallPolicy.checkReplays(key, replays);
        warnings.accept(
            String.format(
                Locale.ROOT,
                "the referee stalled for %,d ms during game %s, which is replayed.",
                stall.toMillis(),
                key.id()));
      }
    } finally {
      pool.giveBack(players);
    }
  }

  private GameRecord toStore(GameRecord game, ScheduledGame scheduled, PlayerPool.Loan players) {
    PooledPlayer south = players.south();
    PooledPlayer north = players.north();
    return new GameRecord(
        game.key(),
        game.start(),
        game.moves(),
        game.outcome(),
        game.notes().stream().map(note -> SearchDetail.only(settings.recorded(), note)).toList(),
        game.evidence(),
        game.startedAt(),
        game.host(),
        new Lineup(
            scheduled.attempt(),
            new IdNames(south.idName(), north.idName()),
            new OptionWarnings(south.optionWarnings(), north.optionWarnings())));
  }

  private void requireOwnFault(Evidence evidence, ActiveEntry entry, int slot) {
    Termination kind = evidence.termination();
    if (kind == Termination.ILLEGAL_MOVE || kind == Termination.PROTOCOL) {
      return;
    }
    machine.requireBlameless(entry.name(), evidence.exitReport(), evidence.lines(), slot);
    boolean hurried =
        evidence.exitReport().exitStatus() == null
            && entry.spec().startup().compareTo(AMPLE_STARTUP) < 0;
    if (entry.spec().builtin()
        && (kind == Termination.CRASH || (kind == Termination.NO_START && !hurried))) {
      throw new MachineFailure(
          "the built-in player "
              + Text.quoted(entry.name())
              + " cannot run on this machine. "
              + evidence.cause()
              + (evidence.exitReport().stderr().isBlank()
                  ? ""
                  : " It said: " + Text.quoted(evidence.exitReport().stderr().strip()) + "."));
    }
  }

  /** Only before the first move, so that an entry gains nothing by pretending. */
  private static boolean mayBePassingShortage(Evidence evidence) {
    return evidence.termination() == Termination.NO_START
        && MachineCheck.complainsOfShortage(evidence.exitReport());
  }

  private GameRecord playOnce(ScheduledGame game, PlayerPool.Loan players) {
    GameKey key = game.key();
    Path folder = settings.transcripts();
    boolean fromStart =
        players.both().stream().anyMatch(player -> player.entry().handling().fromStart());
    try (TranscriptFile transcript = folder == null ? null : new TranscriptFile(folder, key)) {
      return arbiter.play(
          key,
          fromStart ? new Opening(settings.rules().start(), "") : game.opening(),
          seat(game, Side.SOUTH, players.south(), transcript),
          seat(game, Side.NORTH, players.north(), transcript));
    }
  }

  private Seat seat(
      ScheduledGame game, Side side, PooledPlayer player, @Nullable TranscriptFile transcript) {
    GameKey key = game.key();
    Map<String, String> options = game.options().getOrDefault(key.name(side), Map.of());
    int seed =
        Objects.hash(
                settings.seed(),
                key.round(),
                inSeed(key.south()),
                inSeed(key.north()),
                side.title())
            & Integer.MAX_VALUE;
    Handling handling = player.entry().handling();
    return new Seat(
        player,
        timeControl(player),
        handling.margin(),
        new GameSetup(
            handling.told(settings.rules()),
            side,
            seed,
            options,
            transcript == null ? line -> {} : line -> transcript.addProtocol(side, line),
            transcript == null
                ? arbiter.observer().stderrListener(key, side)
                : line -> transcript.addStderr(side, line)));
  }

  private String inSeed(String id) {
    return settings.sameChance().contains(id) ? "" : id;
  }

  private static TimeControl timeControl(PooledPlayer player) {
    return player.entry().timeControl();
  }

  /**
   * A shutdown signals every process. The referee's own signal must get the chance to void the
   * game.
   */
  private static void waitIfSignalled(GameRecord game) throws InterruptedException {
    for (Evidence evidence : game.evidence()) {
      if (evidence.exitReport().wasToldToStop()) {
        Thread.sleep(SIGNAL_SPREAD.toMillis());
      }
    }
  }
}
