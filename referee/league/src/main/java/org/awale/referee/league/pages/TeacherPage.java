package org.awale.referee.league.pages;

import java.time.Instant;
import java.util.List;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.roster.RosterFollower;
import org.awale.referee.league.state.DiskUse;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.LinkFiles;
import org.awale.referee.league.uploads.UploadQueue;
import org.awale.referee.tournament.output.Json;
import org.jspecify.annotations.Nullable;

/** What the teacher's page shows. */
public record TeacherPage(
    LeagueState state, UploadQueue uploads, DiskUse disk, RosterFollower roster) {
  private static final int ACTIONS = 50;

  record PageJson(
      String league,
      @Nullable String deadline,
      boolean acceptsLate,
      List<String> problems,
      @Nullable HeldEditJson heldEdit,
      DiskJson disk,
      long games,
      int unsettled,
      List<QueuedJson> queue,
      List<EntryJson> entries,
      List<ActionJson> actions) {}

  record DiskJson(long usedBytes, long limitBytes, long freeBytes) {}

  record QueuedJson(String name, VersionJson version) {}

  /** Takes in {@code chosen} the version that plays, or would if the entry were not withdrawn. */
  record EntryJson(
      String id,
      String name,
      String alias,
      List<String> members,
      String email,
      boolean linkRenewed,
      boolean withdrawn,
      @Nullable String deadline,
      @Nullable VersionJson latest,
      @Nullable VersionJson chosen) {}

  record ActionJson(String time, String text) {}

  String json() {
    long games = state.reader.games();
    List<ActionJson> actions =
        state.reader.latestActions(ACTIONS).stream()
            .map(
                action ->
                    new ActionJson(Instant.ofEpochMilli(action.timeMs()).toString(), action.text()))
            .toList();
    PageJson page;
    synchronized (state) {
      LeagueFacts facts = state.facts;
      page =
          new PageJson(
              state.config.games().name(),
              state.classDeadline().map(Instant::toString).orElse(null),
              state.config.acceptsLate(),
              state.problems(),
              roster.held().map(edit -> HeldEditJson.of(edit, facts)).orElse(null),
              new DiskJson(disk.used(), disk.limit(), disk.free()),
              games,
              (int)
                  facts.playing().stream()
                      .filter(version -> !state.scheduler.isSettled(version))
                      .count(),
              uploads.inOrder().stream()
                  .map(
                      version -> new QueuedJson(facts.entry(version.entry()).name(), json(version)))
                  .toList(),
              facts.students().stream().map(this::json).toList(),
              actions);
    }
    return Json.text(page);
  }

  private EntryJson json(LeagueEntry entry) {
    List<LeagueVersion> versions = state.facts.versionsOf(entry.id());
    return new EntryJson(
        entry.id(),
        entry.name(),
        entry.alias(),
        entry.members().stream().map(Person::name).toList(),
        LinkFiles.emails(entry),
        entry.linkRenewed(),
        entry.withdrawn(),
        state.config.deadlineOf(entry).map(Instant::toString).orElse(null),
        versions.isEmpty() ? null : json(versions.get(versions.size() - 1)),
        entry.chosen() == 0 ? null : json(state.facts.chosen(entry)));
  }

  private VersionJson json(LeagueVersion version) {
    return VersionJson.of(version, state, uploads);
  }
}
