package org.awale.referee.league.pages;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.settings.Deadlines;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.roster.RosterFollower;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.LinkFiles;
import org.awale.referee.league.state.Links;

/** What the teacher can see and do. Each method takes the secret of their link. */
public final class TeacherService {
  private static final Instant LATEST_DEADLINE = Instant.parse("9999-12-31T23:59:59Z");

  private final LeagueState state;
  private final Links links;
  private final RosterFollower roster;
  private final TeacherPage page;

  public TeacherService(LeagueState state, Links links, RosterFollower roster, TeacherPage page) {
    this.state = state;
    this.links = links;
    this.roster = roster;
    this.page = page;
  }

  public String page(String secret) {
    links.requireTeacher(secret);
    return page.json();
  }

  /** Returns what the checks of an entry's latest upload found. */
  public String latestReport(String secret, String id) {
    synchronized (state) {
      List<LeagueVersion> versions = state.facts.versionsOf(student(secret, id).id());
      return versions.isEmpty()
          ? ""
          : state.reader.report(versions.get(versions.size() - 1).player());
    }
  }

  public void setWithdrawn(String secret, String id, boolean withdrawn) {
    synchronized (state) {
      LeagueEntry entry = student(secret, id);
      save(
          List.of(entry.withWithdrawn(withdrawn)),
          (withdrawn ? "Withdrew " : "Reinstated ") + entry.name() + ".");
    }
  }

  /** Sets one entry's deadline or, for the id "", moves everybody's that is earlier. */
  public void extend(String secret, String id, String time) {
    synchronized (state) {
      links.requireTeacher(secret);
      Instant deadline;
      try {
        deadline = Deadlines.parse(time);
      } catch (InputException e) {
        throw new LeagueRefusal(Kind.INVALID, String.valueOf(e.getMessage()));
      }
      // A browser's field takes six digits for the year, and a class's extension is for good.
      if (Deadlines.asTyped(deadline).isAfter(LATEST_DEADLINE)) {
        throw new LeagueRefusal(Kind.INVALID, "The year has more than four digits.");
      }
      Instant usual = state.config.deadline();
      if (usual == null || Deadlines.lastMoment(deadline).isBefore(Deadlines.lastMoment(usual))) {
        throw new LeagueRefusal(
            Kind.INVALID,
            usual == null
                ? "The league's file has no \"deadline\" to extend."
                : "That is before the deadline in the league's file, "
                    + Deadlines.asTyped(usual)
                    + ".");
      }
      if (id.isEmpty()) {
        state.extendForAll(
            deadline,
            noting("Set the deadline of everybody to " + Deadlines.asTyped(deadline) + "."));
      } else {
        LeagueEntry entry = student(secret, id);
        save(
            List.of(entry.withDeadline(deadline)),
            "Set the deadline of " + entry.name() + " to " + Deadlines.asTyped(deadline) + ".");
      }
    }
  }

  /** Returns the entry's new link. */
  public String replaceLink(String secret, String id) {
    synchronized (state) {
      LeagueEntry entry = student(secret, id);
      try {
        String link = links.replace(entry);
        save(List.of(), "Replaced the link of " + entry.name() + ".");
        return link;
      } catch (IOException e) {
        throw cannotWriteLinks("The old link still works", e);
      }
    }
  }

  /** Answers the questions about a held edit of the roster, by their ids. */
  public void settleRoster(String secret, String edit, Map<String, String> answers) {
    links.requireTeacher(secret);
    try {
      roster.settle(edit, answers);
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

  private void save(List<LeagueEntry> entries, String action) {
    state.save(entries, List.of(), noting(action));
  }

  private Runnable noting(String action) {
    return () -> state.writer.addAction(state.clock.millis(), action);
  }

  private LeagueEntry student(String secret, String id) {
    links.requireTeacher(secret);
    return state
        .facts
        .find(id)
        .filter(entry -> !entry.rung() && entry.listed())
        .orElseThrow(
            () ->
                new LeagueRefusal(
                    Kind.INVALID, "The roster has no entry " + Text.quoted(id) + "."));
  }
}
