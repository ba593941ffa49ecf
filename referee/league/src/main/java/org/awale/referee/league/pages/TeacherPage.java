package org.awale.referee.league.pages;

import com.google.gson.JsonObject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.league.mail.LinkMailer;
import org.awale.referee.league.model.Extension;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.pages.ExtensionRules.ExtensionJson;
import org.awale.referee.league.roster.LinkFiles;
import org.awale.referee.league.roster.RosterFollower;
import org.awale.referee.league.settings.MailSettings;
import org.awale.referee.league.state.DiskUse;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.store.LeagueReader;
import org.awale.referee.tournament.json.RulesJson;
import org.awale.referee.tournament.output.Flattened;
import org.jspecify.annotations.Nullable;

/** What the teacher's page shows. */
record TeacherPage(LeagueSnapshot league, Staff viewer, RosterFollower roster, LinkMailer mailer) {
  private static final int ACTIONS = 50;

  record PageJson(
      String league,
      @Flattened Staff viewer,
      @Flattened RulesJson.Described rules,
      @Flattened DeadlineJson deadline,
      boolean acceptsLate,
      @Flattened HealthJson health,
      List<EntryJson> entries,
      @Flattened StaffJson staff,
      FinalPage.PageJson theFinal) {}

  /** The deadline of the class or of an entry, and the extension of its own that it rests on. */
  record DeadlineJson(@Nullable String deadline, @Nullable ExtensionJson extension) {}

  /** What the staff have done, and the mail and the assistants that only the teacher manages. */
  record StaffJson(
      List<ActionJson> actions, List<AssistantJson> assistants, @Nullable MailJson mail) {}

  record AssistantJson(String id, String name) {}

  /**
   * The mail server, and what has been sent through it.
   *
   * @param user whose password it needs, or ""
   * @param due how many students have not been sent the link that they have now
   */
  record MailJson(String host, String user, int due, @Flattened LinkMailer.Progress progress) {}

  /** How the server is doing, and what it still has to do. */
  record HealthJson(
      List<String> problems,
      @Nullable HeldEditJson heldEdit,
      DiskJson disk,
      long games,
      int unsettled,
      List<QueuedJson> queue) {}

  record DiskJson(long usedBytes, long limitBytes, long freeBytes) {}

  record QueuedJson(String name, VersionJson version) {}

  /** An entry. Its {@code chosen} is the version that plays, or would if it were not withdrawn. */
  record EntryJson(
      String id,
      String name,
      String alias,
      @Flattened ContactJson contact,
      boolean withdrawn,
      @Flattened DeadlineJson deadline,
      @Nullable VersionJson latest,
      @Nullable VersionJson chosen) {}

  /** Whom an entry's link is for, and whether they must be sent it again. */
  record ContactJson(
      List<String> members,
      String email,
      boolean linkRenewed,
      @Nullable String mailedAt,
      List<String> sections) {}

  record ActionJson(
      String time, @Flattened Staff by, String text, String lead, @Nullable String deadline) {}

  record ReportJson(String report, JsonObject findings) {}

  PageJson json(LeagueReader reader, DiskUse disk, FinalPage.PageJson theFinal) {
    LeagueFacts facts = league.facts();
    return new PageJson(
        league.config().games().name(),
        viewer,
        RulesJson.described(league.config().games().conditions().rules()),
        json(league.classDeadline(), Extension.EVERYBODY),
        league.config().service().acceptsLate(),
        new HealthJson(
            List.copyOf(league.problems().values()),
            league.heldEdit().map(edit -> HeldEditJson.of(edit, facts)).orElse(null),
            new DiskJson(disk.used(), disk.limit(), disk.free()),
            league.results().games(),
            (int)
                facts.playing().stream()
                    .filter(version -> !league.wanted().isSettled(version))
                    .count(),
            league.queue().stream()
                .map(version -> new QueuedJson(facts.entry(version.entry()).name(), json(version)))
                .toList()),
        facts.students().stream().map(this::json).toList(),
        staff(reader),
        theFinal);
  }

  private StaffJson staff(LeagueReader reader) {
    MailSettings server = league.config().service().mail();
    return new StaffJson(
        reader.latestActions(ACTIONS).stream()
            .map(
                action ->
                    new ActionJson(
                        Instant.ofEpochMilli(action.timeMs()).toString(),
                        action.by(),
                        action.text(),
                        action.lead(),
                        action.deadline()))
            .toList(),
        reader.assistants().stream()
            .map(each -> new AssistantJson(each.id(), each.name()))
            .toList(),
        server == null
            ? null
            : new MailJson(
                server.host(), server.user(), mailer.due(league.facts()), mailer.progress()));
  }

  private EntryJson json(LeagueEntry entry) {
    return new EntryJson(
        entry.id(),
        entry.name(),
        entry.alias(),
        new ContactJson(
            entry.members().stream().map(Person::name).toList(),
            LinkFiles.emails(entry),
            entry.link().renewed(),
            mailer.mailedAt(entry).map(Instant::toString).orElse(null),
            roster.sectionsOf(entry)),
        entry.withdrawn(),
        json(league.config().deadlineOf(entry), entry.id()),
        league.facts().latest(entry).map(this::json).orElse(null),
        entry.chosen() == 0 ? null : json(league.facts().chosen(entry)));
  }

  private DeadlineJson json(Optional<Instant> deadline, String entry) {
    return new DeadlineJson(
        deadline.map(Instant::toString).orElse(null),
        new ExtensionRules(league).toUndo(entry).orElse(null));
  }

  private VersionJson json(LeagueVersion version) {
    return VersionJson.of(version, league);
  }
}
