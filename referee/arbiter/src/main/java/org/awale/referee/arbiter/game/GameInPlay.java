package org.awale.referee.arbiter.game;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Fault;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.player.Player;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.arbiter.text.Text;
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

    player.beginTurn();
    long asked = arbiter.nanoClock().getAsLong();
    Reply reply = player.think(game, go, allowance);
    long elapsed = arbiter.nanoClock().getAsLong() - asked;
    player.endTurn();

    if (!clock.charge(elapsed)) {
      throw late(elapsed, allowance);
    }
    if (reply.move().length() != 1 || !game.position().isLegal(reply.move().charAt(0))) {
      throw illegal(reply.move());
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
        Fault.TIME,
        String.format(
            Locale.ROOT,
            "It answered after %,.1f ms, and had %,.1f ms with the margin.",
            elapsedNanos / 1e6,
            allowance.toNanos() / 1e6),
        "Stop thinking earlier: check the time during the search, and keep some in reserve. The margin is for the whole game, not for each move.");
  }

  private EngineFailure illegal(String move) {
    Position position = game.position();
    String reason =
        move.length() == 1
            ? position.whyIllegal(move.charAt(0))
            : "a move is the letter of one pit";
    return new EngineFailure(
        Fault.ILLEGAL_MOVE,
        "It played "
            + Text.quoted(move)
            + " in "
            + position
            + ", but "
            + reason
            + ". The legal moves were "
            + position.legalMoves()
            + ".",
        "Answer with one of the legal moves: A to F for South and a to f for North, a pit with seeds, and one that feeds an empty row.");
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
            String.valueOf(failure.getMessage()),
            failure.advice(),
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
