package org.awale.referee.tournament.plan;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.grading.ExamSecret;
import org.awale.referee.classroom.people.Course;
import org.awale.referee.classroom.run.SubmissionSource;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.play.PlaySettings;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.file.BuiltInOpenings;
import org.awale.referee.tournament.store.TournamentReader;
import org.jspecify.annotations.Nullable;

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
      RunPlan plan =
          reader
              .map(
                  stored ->
                      new RunPlanner(withStoredOpenings(request, stored), notices).resumed(stored))
              .orElseGet(() -> new RunPlanner(ExamSecret.fresh(request), notices).fresh());
      // This refuses a schedule that is too long.
      var unused = Formats.scheduler(plan.contest);
      return plan;
    } finally {
      reader.ifPresent(TournamentReader::close);
    }
  }

  private static RunRequest withStoredOpenings(RunRequest request, TournamentReader stored) {
    TournamentConfig wanted = request.tournament();
    Conditions conditions = stored.contest().manifest().conditions();
    return ExamSecret.resumed(
        request.with(
            wanted.withOpenings(
                BuiltInOpenings.asStored(wanted.openings(), conditions.openings()))),
        conditions);
  }

  /** Returns a warning if some rounds have the opening of an earlier one. */
  public Optional<String> repeatedOpenings() {
    List<Opening> openings = contest.manifest().roundOpenings();
    int different = new HashSet<>(openings).size();
    // A tuning plays each opening with other options, and a knockout needs few of its rounds.
    if (different == openings.size()
        || tournament.conditions().tuning() != null
        || tournament.format().isBracket()) {
      return Optional.empty();
    }
    return Optional.of(
        "the openings will run out: there "
            + (different == 1 ? "is " : "are ")
            + Text.count(different, "opening")
            + " for "
            + Text.count(openings.size(), "round")
            + ". Engines that always play alike then repeat their games, which is no new evidence."
            + (tournament.openings().identity().startsWith(BuiltInOpenings.DECISIVE.identity())
                ? ""
                : " A new run can use the 50,000 openings of builtin:decisive."));
  }

  /** Says how long the first of some shards takes, or nothing if it has no games. */
  public Optional<String> estimateOfFirstShard(int parts) {
    long games =
        Formats.scheduler(contest.with(contest.manifest().withShard(new Shard(1, parts))))
            .scheduledGames();
    return games == 0 ? Optional.empty() : Optional.of(TimeEstimate.of(this, games, games));
  }

  /** Takes the folder for transcripts, or null for none. */
  public PlaySettings playSettings(int slots, @Nullable Path transcripts) {
    Conditions conditions = contest.manifest().conditions();
    return new PlaySettings(
        conditions.rules(),
        conditions.adjudication(),
        new Timing(conditions.margin(), tournament.maxMove()),
        conditions.openSeed(),
        measured(),
        slots,
        tournament.recorded(),
        transcripts);
  }

  /**
   * Returns the ids of the entries that the format's rungs measure, all by the same chance moves.
   */
  Set<String> measured() {
    Format format = tournament.format();
    return entries.keySet().stream()
        .filter(id -> format.measuresByRungs() && !format.isRung(contest.entry(id)))
        .collect(Collectors.toSet());
  }

  /** Returns the submissions of the class that play, by their ids. */
  public Map<String, SubmissionSource> submissions() {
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

  public boolean hasSubmissions() {
    return entries.values().stream()
        .anyMatch(entry -> entry.source().kind() == StoredEntry.Kind.SUBMISSION);
  }
}
