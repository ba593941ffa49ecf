package org.awale.referee.arbiter.game;

import java.time.Instant;
import java.util.List;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;

/**
 * A finished game, as it was played.
 *
 * @param moves the packed moves from the start, the opening's included
 * @param notes one for each move after the opening
 * @param evidence one for each side that forfeited
 * @param host the machine that it was played on
 */
public record GameRecord(
    GameKey key,
    Position start,
    String moves,
    Outcome outcome,
    List<MoveNote> notes,
    List<Evidence> evidence,
    Instant startedAt,
    String host,
    Lineup lineup) {

  /** Makes the record of a game of which nothing is known but what happened on the board. */
  public GameRecord(
      GameKey key,
      Position start,
      String moves,
      Outcome outcome,
      List<MoveNote> notes,
      List<Evidence> evidence,
      Instant startedAt,
      String host) {
    this(key, start, moves, outcome, notes, evidence, startedAt, host, Lineup.of(Attempt.FIRST));
  }

  /** Returns the same game with its place in a tournament. */
  public GameRecord filedAs(GameKey newKey, Attempt attempt, IdNames names) {
    Lineup filed = new Lineup(attempt, names, warnings());
    return new GameRecord(newKey, start, moves, outcome, notes, evidence, startedAt, host, filed);
  }

  public Attempt attempt() {
    return lineup.attempt();
  }

  public IdNames idNames() {
    return lineup.idNames();
  }

  public OptionWarnings warnings() {
    return lineup.warnings();
  }

  public int openingPlies() {
    return moves.length() - notes.size();
  }

  /** Returns who made a move, counted from 0 at the start. */
  public Side moverAt(int ply) {
    return ply % 2 == 0 ? start.mover() : start.mover().opponent();
  }

  public Game replay(Rules rules) {
    return new Game(rules, start).play(moves);
  }
}
