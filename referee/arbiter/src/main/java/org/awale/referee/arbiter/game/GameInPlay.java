package org.awale.referee.arbiter.game;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.player.Player;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Side;
import org.jspecify.annotations.Nullable;

/** The state of one game while it is played. */
final class GameInPlay {
  private final Arbiter arbiter;
  private final GameKey key;
  private final Map<Side, Seat> seats = new EnumMap<>(Side.class);
  private final GameClock southClock;
  private final GameClock northClock;
  private final List<MoveNote> notes = new ArrayList<>();
  private final List<Evidence> evidence = new ArrayList<>();
  private final Adjudicator adjudicator;
  private Game game;
  private @Nullable Winner adjudged;

  GameInPlay(Arbiter arbiter, GameKey key, Game game, Seat south, Seat north) {
    this.arbiter = arbiter;
    this.key = key;
    this.game = game;
    seats.put(Side.SOUTH, south);
    seats.put(Side.NORTH, north);
    southClock = south.clock(arbiter.timing());
    northClock = north.clock(arbiter.timing());
    adjudicator = new Adjudicator(arbiter.adjudication());
  }

  GameRecord playToEnd() {
    Instant startedAt = Instant.now();
    // Both are started even if the first fails: an engine that cannot start wins nothing.
    seats.forEach(this::prepare);
    if (evidence.isEmpty()) {
      arbiter.observer().gameStarted(key, game, clocks());
      try {
        playMoves();
      } finally {
        arbiter.observer().gameEnded(key);
      }
    }
    if (evidence.size() == 1) {
      requireStart(evidence.get(0).side().opponent());
    }
    return new GameRecord(
        key, game.start(), game.moves(), outcome(), notes, evidence, startedAt, arbiter.host());
  }

  private void prepare(Side side, Seat seat) {
    try {
      seat.player().newGame(seat.setup());
    } catch (EngineFailure failure) {
      forfeit(side, failure);
    }
  }

  /** A bot shows only by a move that it starts, and a forfeit may come before it has had a turn. */
  private void requireStart(Side side) {
    Player player = player(side);
    if (player.startupLeft().isZero() || game.isOver()) {
      return;
    }
    Game asked = game.position().mover() == side ? game : game.play(game.legalMoves().charAt(0));
    try {
      if (!asked.isOver()) {
        player.beginTurn();
        player.think(asked, "", clock(side).allowance().plus(player.startupLeft()));
        player.endTurn();
      }
    } catch (EngineFailure failure) {
      forfeit(side, failure);
    }
  }

  private void playMoves() {
    try {
      while (!game.isOver() && adjudged == null) {
        playMove(game.position().mover());
      }
    } catch (EngineFailure failure) {
      forfeit(game.position().mover(), failure);
    }
  }

  private void playMove(Side side) throws EngineFailure {
    Player player = player(side);
    GameClock clock = clock(side);
    Duration allowance = clock.allowance();
    String go = clock.go(side, clock(side.opponent()));

    Duration startup = player.startupLeft();

    player.beginTurn();
    long asked = arbiter.nanoClock().getAsLong();
    Reply reply = player.think(game, go, allowance.plus(startup));
    long elapsed = Math.max(0, arbiter.nanoClock().getAsLong() - asked - startup.toNanos());
    player.endTurn();

    if (!clock.charge(elapsed)) {
      throw late(elapsed, allowance);
    }
    if (reply.move().length() != 1 || !game.isLegal(reply.move().charAt(0))) {
      throw new EngineFailure(Cause.illegal(reply.move(), game));
    }
    int seedsBefore = game.position().seedsOnBoard();
    game = game.play(reply.move().charAt(0));
    Info info = reply.info();
    MoveNote note =
        new MoveNote(elapsed / 1_000, info.score(), info.depth(), info.nodes(), reply.pv());
    notes.add(note);
    if (!game.isOver()) {
      adjudged =
          adjudicator
              .after(game, info.score(), game.position().seedsOnBoard() < seedsBefore)
              .orElse(null);
    }
    arbiter.observer().movePlayed(key, game, note, clocks());
  }

  private static EngineFailure late(long elapsedNanos, Duration allowance) {
    return new EngineFailure(
        Cause.of(CauseKind.LATE)
            .with(Argument.TAKEN_MS, millis(elapsedNanos))
            .with(Argument.ALLOWED_MS, millis(allowance.toNanos())));
  }

  private static BigDecimal millis(long nanos) {
    return BigDecimal.valueOf(nanos, 6).setScale(1, RoundingMode.HALF_UP);
  }

  private void forfeit(Side side, EngineFailure failure) {
    Player player = player(side);
    ExitReport killed = player.kill();
    ExitReport exitReport =
        failure.exitReport().equals(ExitReport.NONE) ? killed : failure.exitReport();
    evidence.add(
        new Evidence(
            side,
            Termination.of(failure.fault()),
            failure.cause(),
            game.position().toString(),
            clocks(),
            player.lastLines(),
            exitReport));
  }

  private Outcome outcome() {
    if (adjudged != null) {
      return new Outcome(game.position().stores(), adjudged, Termination.ADJUDICATION);
    }
    if (evidence.isEmpty()) {
      return new Outcome(
          game.score(), Winner.by(game.score()), Termination.of(game.ending().orElseThrow()));
    }
    Evidence first = evidence.get(0);
    Winner winner = evidence.size() > 1 ? Winner.NONE : Winner.of(first.side().opponent());
    return new Outcome(game.position().stores(), winner, first.termination());
  }

  private Player player(Side side) {
    return Objects.requireNonNull(seats.get(side)).player();
  }

  private GameClock clock(Side side) {
    return side == Side.SOUTH ? southClock : northClock;
  }

  private Clocks clocks() {
    return new Clocks(southClock.reading(), northClock.reading());
  }
}
