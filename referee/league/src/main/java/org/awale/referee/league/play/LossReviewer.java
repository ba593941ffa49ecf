package org.awale.referee.league.play;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.process.Builtin;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.review.Judge;
import org.awale.referee.classroom.feedback.GameSide;
import org.awale.referee.classroom.feedback.MoveReviewer;
import org.awale.referee.classroom.feedback.Review;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.VersionTotals;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Problem;
import org.awale.referee.tournament.model.GameRef;
import org.awale.referee.tournament.source.RunResources;

/**
 * Has the built-in engine find the costliest moves in a version's losses, once for each version.
 */
public final class LossReviewer {

  private static final int GAMES = 6;

  private final LeagueState state;
  private final Connector builtIn;
  private final Set<Integer> reviewed;

  /** The built-in engine keeps to the core of {@code slot}. */
  public LossReviewer(LeagueState state, RunResources resources, Path folder, int slot) {
    this.state = state;
    this.reviewed = new HashSet<>(state.reader().reviewedPlayers());
    List<String> usual = Builtin.AWALE.command();
    List<String> command =
        resources.confinement().sandbox().map(sandbox -> sandbox.pinned(slot, usual)).orElse(usual);
    this.builtIn = (first, limit) -> ProcessLink.start(command, folder, resources.reaper());
  }

  /**
   * Returns a version that has lost enough games on the board, or has lost some and will play no
   * more.
   */
  public Optional<LeagueVersion> due(LeagueSnapshot league) {
    return league.facts().playing().stream()
        .filter(version -> !league.facts().isRung(version) && !reviewed.contains(version.player()))
        .filter(
            version -> {
              VersionTotals totals = league.results().totals(version.player());
              int lostOnTheBoard = totals.losses() - totals.forfeitCount();
              return lostOnTheBoard >= (league.wanted().isSettled(version) ? 1 : GAMES);
            })
        .findFirst();
  }

  /** A review that fails is not tried again before the next start. */
  public void review(LeagueVersion version) {
    reviewed.add(version.player());
    try (Watchdog watchdog = Watchdog.start();
        Judge judge = new Judge(state.config().games().conditions().rules(), builtIn, watchdog)) {
      LeagueEntry entry = state.snapshot().facts().entry(version.entry());
      Map<GameSide, GameRecord> games = new LinkedHashMap<>();
      for (GameRecord game : state.reader().losses(version.entry(), version.number(), GAMES)) {
        games.put(new GameSide(GameRef.of(game), entry.sideIn(game)), game);
      }
      List<Review> reviews = new MoveReviewer(judge).review(games);
      state.run(
          change -> {
            change.store(writer -> writer.putReviews(version.player(), reviews));
            change.clearProblem(Problem.REVIEWS);
          });
    } catch (EngineFailure | RuntimeException e) {
      if (!Thread.currentThread().isInterrupted()) {
        state.noteProblem(Problem.REVIEWS, "a student's moves are not judged: " + e.getMessage());
      }
    }
  }
}
