package org.awale.referee.service;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.config.EntryConfig;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.config.source.SubmissionSource;
import org.awale.referee.course.Course;
import org.awale.referee.schedule.Formats;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.tournament.Contest;
import org.awale.referee.tournament.Shard;
import org.awale.referee.tournament.StoredEntry;

/**
 * What a run will store and play.
 *
 * @param tournament with the field that its seeding gives, if it has one
 * @param contest the stored one, with all that the request adds
 * @param entries how each entry that plays is entered, by its id
 * @param replacing the ids of the entries whose replacement this run begins
 */
public record RunPlan(
    TournamentConfig tournament,
    Contest contest,
    Map<String, EntryConfig> entries,
    Set<String> replacing,
    Course course) {
  /**
   * Holds a request against what its folder has, and refuses one that cannot be played. It writes
   * nothing.
   */
  public static RunPlan of(RunRequest request, Notices notices) {
    Optional<TournamentReader> reader = TournamentReader.find(request.folder());
    try {
      RunPlanner planner = new RunPlanner(request, notices);
      RunPlan plan = reader.map(planner::resumed).orElseGet(planner::fresh);
      // This refuses a schedule that is too long.
      var unused = Formats.scheduler(plan.contest);
      return plan;
    } finally {
      reader.ifPresent(TournamentReader::close);
    }
  }

  /** Says how long the first of some shards takes, or nothing if it has no games. */
  public Optional<String> estimateOfFirstShard(int parts) {
    long games =
        Formats.scheduler(contest.with(contest.manifest().withShard(new Shard(1, parts))))
            .scheduledGames();
    return games == 0 ? Optional.empty() : Optional.of(TimeEstimate.of(this, games, games));
  }

  /** Returns the submissions of the class that play, by their ids. */
  Map<String, SubmissionSource> submissions() {
    return submissionsAmong(entries);
  }

  static Map<String, SubmissionSource> submissionsAmong(Map<String, EntryConfig> entries) {
    Map<String, SubmissionSource> sources = new LinkedHashMap<>();
    entries.forEach(
        (id, entry) -> {
          if (entry.source() instanceof SubmissionSource source) {
            sources.put(id, source);
          }
        });
    return sources;
  }

  boolean hasSubmissions() {
    return entries.values().stream()
        .anyMatch(entry -> entry.source().kind() == StoredEntry.Kind.SUBMISSION);
  }
}
