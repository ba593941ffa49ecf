package org.awale.referee.tournament.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.Manifest;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.results.EntryNames;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.store.TournamentReader;

/** Makes the {@link RunPlan} for a request. */
record RunPlanner(RunRequest request, Phases phases, Notices notices) {

  RunPlan fresh() {
    request
        .tournament()
        .openings()
        .finished()
        .ifPresent(
            complaint -> {
              throw new InputException(complaint + " Remove it.");
            });
    TournamentConfig tournament =
        SeededField.apply(
            phases.beforePlanning(request, Optional.empty()), Optional.empty(), phases, notices);
    Contest contest = inLineWithRegister(Contest.of(tournament.describe(request.shard())));
    Map<String, EntryConfig> entries = new LinkedHashMap<>();
    tournament.entries().forEach(entry -> entries.put(entry.id(), entry));
    Map<String, String> ids =
        entries.keySet().stream().collect(Collectors.toMap(id -> id, id -> id));
    entries.keySet().removeIf(contest::isWithdrawn);
    return new RunPlan(
        request,
        tournament,
        contest,
        entries,
        ids,
        request.replays().replace().stream()
            .map(name -> EntryNames.require(contest, Replacements.FLAG, name))
            .collect(Collectors.toSet()));
  }

  RunPlan resumed(TournamentReader reader) {
    // Release 1.0.0 took such an opening, and what it began must go on.
    request.tournament().openings().finished().ifPresent(notices::warn);
    Contest stored = inLineWithRegister(reader.contest());
    Conditions conditions = stored.manifest().conditions();
    TournamentConfig asked = phases.beforePlanning(request, Optional.of(conditions));
    TournamentConfig tournament =
        StoredCandidates.apply(
            SeededField.apply(
                withStoredOpenings(asked, conditions), Optional.of(stored), phases, notices),
            stored,
            phases);
    Contest described = Contest.of(tournament.describe(request.shard()));
    Map<String, String> ids = EntryMatcher.ofFile(stored, described, phases);
    Map<String, EntryConfig> entries = new LinkedHashMap<>();

    for (EntryConfig entry : tournament.entries()) {
      String id = Objects.requireNonNull(ids.get(entry.id()));
      // A withdrawn entry is neither built nor held against its stored version.
      if (!stored.isWithdrawn(id)) {
        entries.put(id, entry);
      }
    }
    Replacements replacements = new Replacements(stored, described, ids, notices);
    Set<String> replaced =
        replacements.of(
            request.replays(),
            reader.replacing(),
            phases.registerOf(request.tournament()).isPresent());
    Resumption resumption =
        new Resumption(stored, described.manifest().withEntries(replacements.wanted()), replaced);
    // A new entry may be withdrawn from the start.
    Contest merged = inLineWithRegister(merge(resumption, reader));
    entries.keySet().removeIf(merged::isWithdrawn);
    Contest retried =
        request.replays().retryNoStarts() ? new Retries(merged, reader).ofNoStarts() : merged;
    Contest contest =
        new Retries(retried, reader)
            .ofMissingPackages(
                new RunPlan(request, tournament, retried, entries, ids, replaced), notices);
    requireOneRelease(resumption.upgraded(), contest);
    if (!replaced.isEmpty() && !stored.pairings().isEmpty()) {
      notices.say(
          "The pairings so far stay as they are: a new version plays the opponents of the old one.");
    }
    return new RunPlan(request, tournament, contest, entries, ids, replaced);
  }

  private Contest inLineWithRegister(Contest contest) {
    return phases
        .registerOf(request.tournament())
        .map(register -> register.appliedTo(contest, notices))
        .orElse(contest);
  }

  /** A run keeps the built-in openings that it began with, whichever are the default by now. */
  private static TournamentConfig withStoredOpenings(TournamentConfig asked, Conditions stored) {
    return asked.conditions().isSecret() ? asked : asked.goingOnWith(stored.openings());
  }

  /** A run that is over mixes nothing, so it can still be exported again. */
  private void requireOneRelease(List<String> upgraded, Contest contest) {
    if (!upgraded.isEmpty()
        && ResumedSchedule.read(request.folder(), contest, contest.manifest().entries().size())
                .left()
            > 0) {
      throw new InputException(
          "cannot resume "
              + request.folder()
              + ": the built-in engine of "
              + Text.quoted(upgraded.get(0))
              + " has changed since its first games. Finish with the release that began the run, or play its games again with --replace "
              + ShellWords.quote(upgraded.get(0))
              + ".");
    }
  }

  private Contest merge(Resumption resumption, TournamentReader reader) {
    Manifest before = resumption.stored().manifest();
    try {
      // Only fewer rounds can leave a stored game outside the schedule.
      return resumption.merged(
          resumption.wanted().rounds() < before.rounds()
              ? Resumption.lastRoundUsed(reader, resumption.stored())
              : 0);
    } catch (InputException e) {
      throw e.at("cannot resume " + request.folder());
    }
  }
}
