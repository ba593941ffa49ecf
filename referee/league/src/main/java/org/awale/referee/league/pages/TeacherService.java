package org.awale.referee.league.pages;

import java.io.IOException;
import java.util.Map;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.league.mail.LinkMailer;
import org.awale.referee.league.model.CheckReport;
import org.awale.referee.league.model.Extension;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.roster.LinkFiles;
import org.awale.referee.league.roster.Links;
import org.awale.referee.league.roster.RosterFollower;
import org.awale.referee.league.state.DiskUse;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.tournament.output.Json;

/**
 * What the teacher and the assistants can see and do. Each method takes the secret of their link.
 */
public final class TeacherService {
  private final LeagueState state;
  private final Links links;
  private final RosterFollower roster;
  private final DiskUse disk;
  private final LinkMailer mailer;
  private final FinalService finals;

  public TeacherService(
      LeagueState state,
      Links links,
      RosterFollower roster,
      DiskUse disk,
      LinkMailer mailer,
      FinalService finals) {
    this.finals = finals;
    this.mailer = mailer;
    this.state = state;
    this.links = links;
    this.roster = roster;
    this.disk = disk;
  }

  public String page(String secret) {
    Staff viewer = links.staff(secret);
    LeagueSnapshot league = state.snapshot();
    return Json.text(
        new TeacherPage(league, viewer, roster, mailer)
            .json(state.reader(), disk, finals.json(league)));
  }

  /** Refuses whoever is not of the staff. */
  public void admit(String secret) {
    links.staff(secret);
  }

  /** Returns one of an entry's uploads or, for the number 0, the one that it hands in. */
  public Download upload(String secret, String id, long number) {
    links.staff(secret);
    LeagueFacts facts = state.snapshot().facts();
    LeagueEntry entry = student(facts, id);
    LeagueVersion version =
        (number == 0
                ? facts.handIn(entry)
                : facts.versionsOf(id).stream().filter(each -> each.number() == number).findFirst())
            .filter(LeagueVersion::kept)
            .orElseThrow(
                () ->
                    new LeagueRefusal(
                        Kind.NOT_FOUND,
                        "The league keeps no such upload of " + entry.name() + "."));
    PackedUpload upload = state.reader().upload(version);
    return new Download(
        Text.fileName(entry.name()) + "-v" + version.number() + "-" + upload.fileName(),
        upload.content());
  }

  /** Mails one entry's link again or, for the id "", all links that have not been mailed. */
  public void mail(String secret, String id, String password) {
    Staff by = links.requireTeacher(secret);
    if (id.isEmpty()) {
      mailer.mailClass(by, password);
    } else {
      mailer.mailAgain(by, student(state.snapshot().facts(), id), password);
    }
  }

  /** Returns what the checks of an entry's latest upload found. */
  public String latestReport(String secret, String id) {
    links.staff(secret);
    LeagueFacts facts = state.snapshot().facts();
    CheckReport report =
        facts
            .latest(student(facts, id))
            .map(latest -> state.reader().report(latest.player()))
            .orElse(CheckReport.NONE);
    return Json.text(new TeacherPage.ReportJson(report.text(), report.json()));
  }

  public void setWithdrawn(String secret, String id, boolean withdrawn) {
    Staff by = links.staff(secret);
    state.run(
        change -> {
          LeagueEntry entry = student(change.facts(), id);
          if (entry.withdrawn() == withdrawn) {
            return;
          }
          change.put(entry.with(new LeagueEntry.Rulings(withdrawn, entry.deadlineMs())));
          change.log(by, (withdrawn ? "Withdrew " : "Reinstated ") + entry.name() + ".");
        });
  }

  /** Extends one entry's deadline or, for the id "", everybody's that is earlier. */
  public void extend(String secret, String id, String time) {
    Staff by = links.staff(secret);
    state.run(
        change -> {
          String name = id.isEmpty() ? "everybody" : student(change.facts(), id).name();
          Extension extension = new ExtensionRules(change.league()).proposed(id, time);
          change.add(extension);
          change.log(by, "Set the deadline of " + name + " to", ExtensionRules.asTyped(extension));
        });
  }

  /** Says what an extension for everybody would do, or refuses it as {@link #extend} would. */
  public String previewExtension(String secret, String time) {
    links.staff(secret);
    ExtensionRules rules = new ExtensionRules(state.snapshot());
    return Json.text(rules.preview(rules.proposed(Extension.EVERYBODY, time)));
  }

  public void undoExtension(String secret, long number) {
    Staff by = links.staff(secret);
    state.run(
        change -> {
          Extension extension = new ExtensionRules(change.league()).undoable(number);
          String name =
              extension.isForEverybody()
                  ? "everybody"
                  : change.facts().entry(extension.entry()).name();
          change.undo(extension);
          change.log(
              by, "Undid the extension for " + name + " to", ExtensionRules.asTyped(extension));
        });
  }

  /** Returns the entry's new link. */
  public String replaceLink(String secret, String id) {
    Staff by = links.staff(secret);
    try {
      return links.call(
          change -> {
            change.log(by, "Replaced the link of " + student(change.facts(), id).name() + ".");
            return links.replace(change, id);
          });
    } catch (IOException e) {
      throw cannotWriteLinks("The old link still works", e);
    }
  }

  /** Answers the questions about a held edit of the roster, by their ids. */
  public void settleRoster(String secret, String edit, Map<String, String> answers) {
    Staff by = links.staff(secret);
    try {
      roster.settle(by, edit, answers);
    } catch (IOException e) {
      throw cannotWriteLinks("The old roster stays in force", e);
    }
  }

  private static LeagueRefusal cannotWriteLinks(String outcome, IOException cause) {
    return new LeagueRefusal(
        Kind.NO_SPACE,
        outcome
            + ", as "
            + LinkFiles.STUDENTS
            + " cannot be written: "
            + TextFiles.reason(cause)
            + ".");
  }

  private static LeagueEntry student(LeagueFacts facts, String id) {
    return facts
        .find(id)
        .filter(entry -> !entry.rung() && entry.listed())
        .orElseThrow(
            () ->
                new LeagueRefusal(
                    Kind.INVALID, "The roster has no entry " + Text.quoted(id) + "."));
  }
}
