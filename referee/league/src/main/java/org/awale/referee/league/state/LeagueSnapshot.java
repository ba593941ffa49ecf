package org.awale.referee.league.state;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.awale.referee.classroom.settings.Deadlines;
import org.awale.referee.league.matchmaking.GamesInPlay;
import org.awale.referee.league.matchmaking.WantedGames;
import org.awale.referee.league.model.Extension;
import org.awale.referee.league.model.Extensions;
import org.awale.referee.league.model.HeldEdit;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueRatings;
import org.awale.referee.league.model.LeagueResults;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.settings.LeagueConfig;

/**
 * A league at one instant. It is immutable, so any thread may read it for as long as it likes.
 *
 * @param problems what is wrong with the machine or the roster now
 */
public record LeagueSnapshot(
    LeagueConfig config,
    LeagueFacts facts,
    LeagueResults results,
    LeagueRatings ratings,
    GamesInPlay inPlay,
    CheckTurns checks,
    Extensions extensions,
    SortedMap<Problem, String> problems,
    Optional<HeldEdit> heldEdit) {
  public WantedGames wanted() {
    return new WantedGames(
        facts,
        results,
        ratings,
        inPlay,
        config.service().eloMargin(),
        config.grading().map(grading -> grading.rungs().keySet()).orElse(Set.of()));
  }

  /** Returns the uploads that have no answer yet, in the order of their checks. */
  public List<LeagueVersion> queue() {
    return checks.inOrder(facts.unchecked());
  }

  /** Returns the file's deadline, or a later one that the teacher has given everybody. */
  public Optional<Instant> classDeadline() {
    return config
        .deadlineExtendedTo(extensions.deadlineMsOf(Extension.EVERYBODY))
        .map(Deadlines::asTyped);
  }

  public HandInTimes handInTimes(LeagueEntry entry) {
    return new HandInTimes(config, facts, entry);
  }

  public boolean isLate(LeagueVersion version) {
    return handInTimes(facts.entry(version.entry())).isLate(version);
  }
}
