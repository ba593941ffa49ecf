package org.awale.referee.tournament.plan;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.model.StoredEntry;
import org.awale.referee.tournament.openings.BuiltInOpenings;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.play.PlaySettings;
import org.awale.referee.tournament.schedule.Format;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.store.TournamentReader;
import org.jspecify.annotations.Nullable;

/**
 * What a run will store and play.
 *
 * @param tournament the request's, with its field and its openings settled
 * @param contest the stored one, with all that the request adds
 * @param entries how each entry that plays is entered, by its id
 * @param ids the stored id of each of the tournament's entries, by the id that it would have if it
 *     were new
 * @param replacing the ids of the entries whose replacement this run begins
 */
public record RunPlan(
    RunRequest request,
    TournamentConfig tournament,
    Contest contest,
    Map<String, EntryConfig> entries,
    Map<String, String> ids,
    Set<String> replacing) {
  /**
   * Holds a request against what its folder has, and refuses one that cannot be played. It writes
   * nothing.
   */
  public static RunPlan of(RunRequest request, Phases phases, Notices notices) {
    RunPlanner planner = new RunPlanner(request, phases, notices);
    RunPlan plan =
        TournamentReader.read(request.folder(), planner::resumed).orElseGet(planner::fresh);
    // This refuses a schedule that is too long.
    var unused = Formats.scheduler(plan.contest);
    return plan;
  }

  public Path folder() {
    return request.folder();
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

  /** Returns the ids of the entries that {@link Phases#build} has to build. */
  public Set<String> toBuild() {
    return entries.entrySet().stream()
        .filter(entry -> !(entry.getValue().source() instanceof ConnectableSource))
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  public boolean hasSubmissions() {
    return entries.values().stream()
        .anyMatch(entry -> entry.source().kind() == StoredEntry.Kind.SUBMISSION);
  }
}
