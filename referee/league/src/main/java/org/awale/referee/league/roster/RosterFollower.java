package org.awale.referee.league.roster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.people.ClassList;
import org.awale.referee.classroom.people.ClassList.Enrolled;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.league.model.Extensions;
import org.awale.referee.league.model.HeldEdit;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.RosterQuestion;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.roster.RosterMatcher.Held;
import org.awale.referee.league.roster.RosterMatcher.Reading;
import org.awale.referee.league.roster.RosterMatcher.Settled;
import org.awale.referee.league.state.Change;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Problem;
import org.awale.referee.tournament.settings.TournamentConfig;

/**
 * Applies the edits of the roster's file, and holds one that the teacher must settle. The stored
 * entries are the roster in force, so a restart finds the same edit held without storing it. It
 * takes one edit at a time.
 */
public final class RosterFollower {
  private static final int ID_LENGTH = 8;
  private static final int LONGEST_LIST = 300;

  private final LeagueState state;
  private final Links links;

  private String lastSeen = "";
  private String lastRead = "";
  private volatile Map<Person, String> sections = Map.of();

  public RosterFollower(LeagueState state, Links links) {
    this.state = state;
    this.links = links;
  }

  /**
   * Returns a league's facts with an edit that it has not read yet, and stores nothing. Refuses an
   * edit that the teacher must settle.
   */
  public static LeagueFacts catchUp(LeagueFacts facts, Path roster) {
    Reading reading = match(facts, read(roster), Map.of());
    if (reading instanceof Held waiting) {
      throw new InputException(whyHeld(roster, waiting) + " The league must be running for that.");
    }
    return facts.with(((Settled) reading).entries(), List.of());
  }

  /**
   * Returns the sections of an entry's people. They decide nothing, so only the roster's file has
   * them.
   */
  public List<String> sectionsOf(LeagueEntry entry) {
    return entry.members().stream().map(sections::get).filter(Objects::nonNull).distinct().toList();
  }

  /** Writes the stored links for today's address, and reads the roster, as the league starts. */
  public synchronized void start() throws IOException {
    links.writeFiles();
    apply(read(state.config().roster()), Map.of(), Staff.TEACHER);
  }

  /**
   * Reads the file once it is the same at two calls, since half a file would part its teams. A
   * roster that cannot be read changes nothing, and is tried again.
   */
  public synchronized void follow() {
    Path file = state.config().roster();
    try {
      String before = lastSeen;
      lastSeen = Hashes.ofFile(file);
      if (!lastSeen.equals(before)) {
        return;
      }
      if (!lastSeen.equals(lastRead)) {
        List<Enrolled> roster = read(file);
        if (!lastSeen.equals(Hashes.ofFile(file))) {
          return;
        }
        apply(roster, Map.of(), Staff.TEACHER);
        lastRead = lastSeen;
      }
      state.clearProblem(Problem.UNREADABLE_ROSTER);
    } catch (IOException | InputException e) {
      String cause =
          e instanceof IOException failure ? TextFiles.reason(failure) + "." : e.getMessage();
      state.noteProblem(
          Problem.UNREADABLE_ROSTER, "the roster stays as it was last read: " + cause);
    }
  }

  /** Applies the held edit if the answers settle it, and otherwise holds it with what is open. */
  public synchronized void settle(Staff by, String edit, Map<String, String> answers)
      throws IOException {
    List<Enrolled> roster;
    try {
      roster = read(state.config().roster());
    } catch (InputException e) {
      throw new LeagueRefusal(Kind.INVALID, "Correct the roster first: " + e.getMessage());
    }
    if (state.snapshot().heldEdit().filter(held -> held.id().equals(edit)).isEmpty()
        || !edit.equals(id(roster))) {
      throw new LeagueRefusal(
          Kind.INVALID,
          "The roster has changed since these questions were asked, so the answers were not used.");
    }
    apply(roster, answers, by);
  }

  /**
   * Matching is too slow for a command, so it is done again if an upload or a ruling came
   * meanwhile.
   */
  private void apply(List<Enrolled> roster, Map<String, String> answers, Staff by)
      throws IOException {
    String heading = answers.isEmpty() ? "Edited the roster." : "Settled an edit of the roster.";
    sections = ClassList.sections(state.config().roster());
    boolean applied = false;
    while (!applied) {
      LeagueFacts matched = state.snapshot().facts();
      Reading reading = match(matched, roster, answers);
      applied =
          links.call(
              change -> {
                if (!change.facts().equals(matched)) {
                  return false;
                }
                if (reading instanceof Held waiting) {
                  change.hold(Optional.of(new HeldEdit(id(roster), waiting.questions())));
                  change.noteProblem(Problem.HELD_EDIT, whyHeld(state.config().roster(), waiting));
                } else {
                  enrol(change, ((Settled) reading).entries(), by, heading);
                }
                return true;
              });
    }
  }

  /** One who joins gets the extension that the class was given before. */
  private void enrol(Change change, List<LeagueEntry> settled, Staff by, String heading)
      throws IOException {
    LeagueFacts before = change.facts();
    Extensions extensions = change.league().extensions();
    List<LeagueEntry> entries =
        settled.stream()
            .map(entry -> joins(before, entry) ? extensions.appliedTo(entry) : entry)
            .toList();
    String changes = before.students().isEmpty() ? "" : changes(before, entries);
    links.store(change, entries);
    if (!changes.isEmpty()) {
      change.log(by, heading + changes);
    }
    change.hold(Optional.empty());
    change.clearProblem(Problem.HELD_EDIT);
  }

  private static String changes(LeagueFacts before, List<LeagueEntry> entries) {
    return list("Added", entries, entry -> joins(before, entry))
        + list("Removed", entries, entry -> !entry.listed() && wasListed(before, entry))
        + list(
            "Changed",
            entries,
            entry ->
                entry.listed()
                    && wasListed(before, entry)
                    && !entry.equals(before.entry(entry.id())))
        + list(
            "Given a new link",
            entries,
            entry -> entry.link().renewed() && entry.link().hash().isEmpty());
  }

  private static boolean joins(LeagueFacts before, LeagueEntry entry) {
    return entry.listed() && !wasListed(before, entry);
  }

  private static boolean wasListed(LeagueFacts before, LeagueEntry entry) {
    return before.find(entry.id()).filter(LeagueEntry::listed).isPresent();
  }

  private static String list(
      String heading, List<LeagueEntry> entries, Predicate<LeagueEntry> which) {
    String names =
        entries.stream().filter(which).map(LeagueEntry::name).collect(Collectors.joining(", "));
    return names.isEmpty() ? "" : " " + heading + ": " + Text.shortened(names, LONGEST_LIST) + ".";
  }

  private static String whyHeld(Path roster, Held held) {
    String names =
        held.questions().stream()
            .map(RosterQuestion::name)
            .distinct()
            .collect(Collectors.joining(", "));
    return "an edit of "
        + roster.getFileName()
        + " can be read in more than one way for "
        + Text.shortened(names, LONGEST_LIST)
        + ". The old roster stays in force until you undo the edit, or answer the questions on the teacher's page.";
  }

  private static Reading match(
      LeagueFacts facts, List<Enrolled> roster, Map<String, String> answers) {
    return RosterMatcher.match(
        facts, roster, answers, () -> LinkFiles.newSecret().substring(0, ID_LENGTH));
  }

  private static List<Enrolled> read(Path file) {
    List<Enrolled> roster = ClassList.read(file);
    if (roster.size() > TournamentConfig.MOST_ENTRIES) {
      throw new InputException(
          file + " has " + roster.size() + " students and teams, and the limit is 1,000.");
    }
    return roster;
  }

  private static String id(List<Enrolled> roster) {
    return Hashes.ofText(roster.toString());
  }
}
