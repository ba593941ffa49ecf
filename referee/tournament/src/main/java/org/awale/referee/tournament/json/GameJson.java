package org.awale.referee.tournament.json;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.MoveNote;
import org.awale.referee.arbiter.game.Outcome;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.output.Flattened;
import org.awale.referee.tournament.output.Json;
import org.jspecify.annotations.Nullable;

/**
 * A game as the pages read it. Of the evidence, which may name paths, only the public part is told.
 */
public final class GameJson {
  private static final int LONGEST_MATE = 10_000;

  /** A game in a list, without its moves. */
  public record Row(
      @Flattened Pairing pairing,
      @Flattened Result result,
      List<Integer> versions,
      List<Integer> rulings,
      List<Fault> faults) {}

  /** A game's place in the schedule, under today's names. */
  public record Pairing(
      String id, int round, @Flattened StageJson stage, String south, String north) {}

  /** How a game ended. The winner is the one that counts, who may have been awarded the game. */
  public record Result(
      List<Integer> score, String winner, String termination, int plies, boolean awarded) {}

  /** A side that forfeited, and in what way. */
  public record Fault(String side, String termination) {
    static Fault of(Side side, Termination termination) {
      return new Fault(Winner.of(side).label(), termination.label());
    }
  }

  /**
   * What is public of one side's forfeit.
   *
   * @param clockMs the side's clock when its turn began; null without a clock
   */
  public record Forfeit(
      String side, String cause, String advice, @Nullable Long clockMs, JsonObject causedBy) {}

  /** All that a replay needs. */
  public record Whole(
      @Flattened Row row,
      @Flattened AsPlayed asPlayed,
      @Flattened RulesJson rules,
      @Flattened Moves moves,
      @Flattened Searches searches,
      @Nullable String verdict,
      List<Forfeit> forfeits) {}

  /** Whether a game counts, who won it on the board, and which engines played it. */
  public record AsPlayed(String status, String playedWinner, List<String> idNames) {}

  /** The packed moves, and the position that they start from. */
  public record Moves(String fen, String moves, int openingPlies) {}

  /** What the engines reported, with one item for each ply. */
  public record Searches(
      Json.Raw millis,
      Json.Raw scores,
      Json.Raw depths,
      @Nullable List<Long> nodes,
      @Nullable List<String> pvs) {}

  private GameJson() {}

  public static Row row(Contest contest, RuledGame game) {
    return row(
        game,
        StageJson.of(contest, game.key().round()),
        RulingJson.numbers(contest, game.rulings()));
  }

  /** Takes a league's game, which is part of no contest. */
  public static Row row(RuledGame game) {
    return row(game, StageJson.plain(game.key().round()), List.of());
  }

  private static Row row(RuledGame game, StageJson stage, List<Integer> rulingNumbers) {
    GameRecord played = game.played();
    return new Row(
        new Pairing(
            game.key().id(), game.key().round(), stage, game.south().name(), game.north().name()),
        new Result(
            seeds(played.outcome()),
            game.winner().label(),
            played.outcome().termination().label(),
            played.moves().length(),
            game.isAwarded()),
        versions(game),
        rulingNumbers,
        played.evidence().stream().map(each -> Fault.of(each.side(), each.termination())).toList());
  }

  public static Whole whole(Contest contest, RuledGame game) {
    return whole(game, contest.manifest().rules(), row(contest, game));
  }

  /** Takes a league's game. */
  public static Whole whole(RuledGame game, Rules rules) {
    return whole(game, rules, row(game));
  }

  private static Whole whole(RuledGame game, Rules rules, Row row) {
    GameRecord played = game.played();
    return new Whole(
        row,
        new AsPlayed(game.status().label(), played.outcome().winner().label(), idNames(game)),
        RulesJson.of(rules),
        new Moves(played.start().toString(), played.moves(), played.openingPlies()),
        searches(played),
        played.evidence().isEmpty() ? null : verdict(game),
        played.evidence().stream().map(GameJson::forfeit).toList());
  }

  /** Returns the JSON of an engine's score. */
  public static Json.Raw score(int score) {
    return new Json.Raw(appendScore(new StringBuilder(), score).toString());
  }

  public static List<Integer> seeds(Outcome outcome) {
    return List.of(outcome.score().south(), outcome.score().north());
  }

  public static List<Integer> versions(RuledGame game) {
    return List.of(game.south().version().number(), game.north().version().number());
  }

  public static List<String> idNames(RuledGame game) {
    return List.of(game.south().idName(), game.north().idName());
  }

  private static Searches searches(GameRecord played) {
    StringBuilder millis = new StringBuilder("[").append("null,".repeat(played.openingPlies()));
    StringBuilder scores = new StringBuilder(millis);
    StringBuilder depths = new StringBuilder("[").append("0,".repeat(played.openingPlies()));
    for (MoveNote note : played.notes()) {
      appendMillis(millis, note.micros()).append(',');
      appendScore(scores, note.score()).append(',');
      depths.append(note.depth()).append(',');
    }
    return new Searches(
        closed(millis),
        closed(scores),
        closed(depths),
        ifRecorded(played, MoveNote::nodes, 0L),
        ifRecorded(played, MoveNote::pv, ""));
  }

  /** Returns a detail for each ply, or null if no move has it. */
  private static <T> @Nullable List<T> ifRecorded(
      GameRecord game, Function<MoveNote, T> detail, T none) {
    return game.notes().stream().map(detail).allMatch(none::equals)
        ? null
        : Stream.concat(
                Collections.nCopies(game.openingPlies(), none).stream(),
                game.notes().stream().map(detail))
            .toList();
  }

  private static StringBuilder appendMillis(StringBuilder json, long micros) {
    long tenths = (micros + 50) / 100;
    json.append(tenths / 10);
    return tenths % 10 == 0 ? json : json.append('.').append(tenths % 10);
  }

  private static StringBuilder appendScore(StringBuilder json, int score) {
    if (score == Info.NO_SCORE) {
      return json.append("null");
    }
    int moves = Info.MATE - Math.abs(score);
    return moves > LONGEST_MATE
        ? json.append(score)
        : json.append("{\"mate\":").append(Integer.signum(score) * moves).append('}');
  }

  private static Json.Raw closed(StringBuilder array) {
    return new Json.Raw(array.substring(0, Math.max(1, array.length() - 1)) + "]");
  }

  private static String verdict(RuledGame game) {
    return game.played().evidence().stream()
        .map(evidence -> game.on(evidence.side()).name() + " " + evidence.fault().offence() + ".")
        .collect(Collectors.joining(" "));
  }

  private static Forfeit forfeit(Evidence full) {
    Evidence told = full.publicPart();
    Duration clock = told.side() == Side.SOUTH ? told.clocks().south() : told.clocks().north();
    return new Forfeit(
        side(told),
        told.cause().toString(),
        told.advice(),
        clock == null ? null : (Long) clock.toMillis(),
        told.cause().json());
  }

  private static String side(Evidence evidence) {
    return Winner.of(evidence.side()).label();
  }
}
