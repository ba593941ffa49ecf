package org.awale.referee.arbiter.game;

import java.time.Instant;
import java.util.List;
import java.util.Set;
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
    Attempt attempt,
    IdNames idNames,
    OptionWarnings warnings) {

  /** For a game of which the arbiter knows nothing but what happened on the board. */
  public GameRecord(
      GameKey key,
      Position start,
      String moves,
      Outcome outcome,
      List<MoveNote> notes,
      List<Evidence> evidence,
      Instant startedAt,
      String host) {
    this(
        key,
        start,
        moves,
        outcome,
        notes,
        evidence,
        startedAt,
        host,
        Attempt.FIRST,
        IdNames.UNKNOWN,
        OptionWarnings.NONE);
  }

  /** Returns the same game with its place in a tournament. */
  public GameRecord filedAs(GameKey newKey, Attempt newAttempt, IdNames names) {
    return new GameRecord(
        newKey,
        start,
        moves,
        outcome,
        notes,
        evidence,
        startedAt,
        host,
        newAttempt,
        names,
        warnings);
  }

  public GameRecord with(OptionWarnings given) {
    return new GameRecord(
        key, start, moves, outcome, notes, evidence, startedAt, host, attempt, idNames, given);
  }

  public GameRecord withOnly(Set<SearchDetail> details) {
    return new GameRecord(
        key,
        start,
        moves,
        outcome,
        notes.stream().map(note -> SearchDetail.only(details, note)).toList(),
        evidence,
        startedAt,
        host,
        attempt,
        idNames,
        warnings);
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
