package org.awale.referee.arbiter.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Side;

/**
 * What the built-in engine makes of one game.
 *
 * @param comments on the bad moves, by their ply from 0
 * @param accuracies from 0 to 1, for each side that had a choice
 */
public record Annotation(
    List<BadMove> badMoves, Map<Integer, String> comments, Map<Side, Double> accuracies) {
  /** A move that loses a tenth of the chances is then 64% accurate, and a blunder 27% at most. */
  private static final double STRICTNESS = 4.4;

  private static final int PLIES_SHOWN = 8;

  /** Searches so many nodes in each position. */
  public static Annotation of(Game whole, Judge judge, int nodes) throws EngineFailure {
    judge.forget();
    List<Game> games = new ArrayList<>(List.of(new Game(whole.rules(), whole.start())));
    whole.moves().chars().forEach(move -> games.add(games.get(games.size() - 1).play((char) move)));
    Map<Integer, GameReview.Opinion> opinions = new HashMap<>();
    Map<Integer, String> lines = new HashMap<>();
    // From the end, so that each search finds what the later ones have left in the hash table.
    for (int ply = whole.isOver() ? whole.plies() - 1 : whole.plies(); ply >= 0; ply--) {
      Reply reply = judge.think(games.get(ply), nodes);
      opinions.put(
          ply,
          new GameReview.Opinion(
              reply.move().charAt(0), Assessment.of(games.get(ply), reply.info()).orElseThrow()));
      lines.put(ply, reply.pv().substring(0, Math.min(PLIES_SHOWN, reply.pv().length())));
    }
    List<BadMove> badMoves = GameReview.badMoves(whole, opinions);
    Map<Integer, String> comments = new HashMap<>();
    for (BadMove move : badMoves) {
      int ply = move.ply() - 1;
      comments.put(
          ply,
          comment(move, lines.getOrDefault(ply, ""))
              + judge
                  .idea(games.get(ply), move.played(), move.better())
                  .map(" "::concat)
                  .orElse(""));
    }
    return new Annotation(
        badMoves,
        comments,
        IntStream.range(0, whole.plies())
            .filter(ply -> games.get(ply).legalMoves().length() > 1)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    ply -> games.get(ply).position().mover(),
                    Collectors.averagingDouble(
                        ply ->
                            Math.exp(
                                -STRICTNESS * GameReview.chancesLost(whole, ply + 1, opinions))))));
  }

  private static String comment(BadMove move, String line) {
    return move.severity().mark()
        + " "
        + move.severity().label()
        + ": from "
        + standing(move.before())
        + " to "
        + standing(move.after())
        + ". Better is "
        + line
        + ".";
  }

  private static String standing(Assessment assessment) {
    ProvedResult result = assessment.result();
    return result == null ? Math.round(100 * assessment.chances()) + "%" : "a " + result.label();
  }
}
