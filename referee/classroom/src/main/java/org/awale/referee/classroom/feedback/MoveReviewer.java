package org.awale.referee.classroom.feedback;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.review.Assessment;
import org.awale.referee.arbiter.review.Judge;
import org.awale.referee.arbiter.review.Severity;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;

/**
 * Finds the costly moves in some games of one entry. Very short searches screen its moves, and
 * longer ones confirm the few that look worst. All limits are in nodes, so the findings are the
 * same on any machine.
 */
public final class MoveReviewer {
  private static final int SCREENING_NODES = 400;
  private static final int MOVES_SCREENED_IN_A_GAME = 80;
  private static final int CONFIRMING_NODES = 60_000;
  private static final int MOVES_CONFIRMED = 8;
  private static final int PLIES_KEPT = 6;

  private static final Comparator<Suspect> COSTLIEST_FIRST =
      Comparator.comparingDouble(Suspect::cost).reversed();

  /** A move that the screening found costly. */
  private record Suspect(GameSide of, Game before, char move, double cost) {}

  private final Judge judge;

  public MoveReviewer(Judge judge) {
    this.judge = judge;
  }

  /** Returns a review of each game. The order of the map breaks ties. */
  public List<Review> review(Map<GameSide, GameRecord> games) throws EngineFailure {
    List<Suspect> worstOfEach = new ArrayList<>();
    List<Suspect> others = new ArrayList<>();
    for (Map.Entry<GameSide, GameRecord> game : games.entrySet()) {
      List<Suspect> found = screen(game.getKey(), game.getValue());
      found.stream().limit(1).forEach(worstOfEach::add);
      found.stream().skip(1).forEach(others::add);
    }
    // One oversight often lasts for several moves, so other games have more to teach.
    worstOfEach.sort(COSTLIEST_FIRST);
    others.sort(COSTLIEST_FIRST);
    Map<GameSide, List<CostlyMove>> confirmed = new HashMap<>();
    Set<Position> seen = new HashSet<>();
    for (Suspect suspect : Stream.concat(worstOfEach.stream(), others.stream()).toList()) {
      if (seen.size() < MOVES_CONFIRMED && seen.add(suspect.before().position())) {
        judge.forget();
        judged(suspect.before(), suspect.move(), CONFIRMING_NODES)
            .ifPresent(confirmed.computeIfAbsent(suspect.of(), game -> new ArrayList<>())::add);
      }
    }
    return games.keySet().stream()
        .map(game -> new Review(game, List.copyOf(confirmed.getOrDefault(game, List.of()))))
        .toList();
  }

  private List<Suspect> screen(GameSide part, GameRecord record) throws EngineFailure {
    List<Suspect> suspects = new ArrayList<>();
    int screened = 0;
    Game game = new Game(judge.rules(), record.start());
    for (int ply = 0; ply < record.moves().length() && screened < MOVES_SCREENED_IN_A_GAME; ply++) {
      char move = record.moves().charAt(ply);
      if (ply >= record.openingPlies()
          && game.position().mover() == part.side()
          && game.legalMoves().length() > 1) {
        if (screened == 0) {
          // Not sooner, so that games with nothing to judge start no engine.
          judge.forget();
        }
        screened++;
        Optional<CostlyMove> costly = judged(game, move, SCREENING_NODES);
        if (costly.isPresent()) {
          suspects.add(new Suspect(part, game, move, costly.get().cost()));
        }
      }
      game = game.play(move);
    }
    suspects.sort(COSTLIEST_FIRST);
    return suspects;
  }

  private Optional<CostlyMove> judged(Game game, char move, int nodes) throws EngineFailure {
    CostlyMove.Line best = line(game, judge.think(game, nodes));
    // In a lost position there is nothing left to give away.
    if (best.move() == move || Severity.of(best.chances()).isEmpty()) {
      return Optional.empty();
    }
    CostlyMove.Line played = line(game, judge.think(game, move, nodes));
    return Optional.of(new CostlyMove(game.plies(), played, best))
        .filter(costly -> Severity.of(costly.cost()).isPresent());
  }

  private static CostlyMove.Line line(Game game, Reply reply) {
    Info info = reply.info();
    String moves = info.pv().startsWith(reply.move()) ? info.pv() : reply.move();
    return new CostlyMove.Line(
        moves.substring(0, Math.min(moves.length(), PLIES_KEPT)),
        info.proved() ? Integer.signum(info.score()) * CostlyMove.PROVED : info.score(),
        Assessment.of(game, info).orElseThrow().chances());
  }
}
