package org.awale.referee.tournament.plan;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.standings.Standing;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.store.TournamentWriter;

/**
 * What a product on top of tournaments does before and after play. The methods are listed in the
 * order in which a run calls them, and each does nothing unless it is overridden.
 */
public interface Phases {
  Phases NONE = new Phases() {};

  /**
   * An engine that has been built.
   *
   * @param deviations how it was built otherwise than as written
   */
  record Built(Connector connector, List<String> deviations) {}

  /**
   * Returns the tournament that is to be planned. It must write nothing, as the plan may be
   * refused.
   *
   * @param stored the conditions of the games that the folder holds, if it holds a tournament
   */
  default TournamentConfig beforePlanning(RunRequest request, Optional<Conditions> stored) {
    return request.tournament();
  }

  /**
   * Returns the order in which entries that share a rank in one run are seeded in another. Those
   * whom it leaves equal come by name.
   */
  default Comparator<Standing> orderOfEquals(TournamentReader reader) {
    return Comparator.comparingInt(Standing::rank);
  }

  /**
   * Tells whether an entry whose id is new may go on with a stored submission that is no longer
   * entered, if it has that one's name or files.
   */
  default boolean mayTakeOver(StoredEntry entry) {
    return false;
  }

  /** Returns the register that the tournament's submissions come from, if they follow one. */
  default Optional<Register> registerOf(TournamentConfig tournament) {
    return Optional.empty();
  }

  /** Is called once the plan is accepted and the folder is locked, before anything is stored. */
  default void afterPlanning(RunPlan plan, Notices notices) {}

  /** Is the last to be called before a run stores anything, and may still refuse it. */
  default void beforeStoring(RunPlan plan, Confinement confinement) {}

  /** Is called in place of {@link #beforePlay} by a dry run, which stores no tournament. */
  default void beforeDryRun(RunPlan plan, Notices notices) {}

  /** Is called once the plan is stored, even if nothing is left to play. */
  default void beforePlay(RunPlan plan, TournamentWriter writer, Notices notices) {}

  /**
   * Is called in place of {@link #beforePlay} by a merge, before it copies the games.
   *
   * @param ids gives the id in the merged folder for an id in the shard
   */
  default void beforeMerge(
      Path firstShard, UnaryOperator<String> ids, Path out, TournamentWriter writer) {}

  /**
   * Must build each entry whose source is no {@link ConnectableSource}, and return them by their
   * ids.
   */
  default Map<String, Built> build(RunPlan plan, Confinement confinement, Notices notices) {
    return Map.of();
  }

  /** Is called by a run or a merge when no game is left to play, before the exports are written. */
  default void afterPlay(
      Path folder,
      TournamentWriter writer,
      int slots,
      Notices notices,
      Cancellation cancellation) {}
}
