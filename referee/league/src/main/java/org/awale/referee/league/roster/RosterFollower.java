package org.awale.referee.league.roster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.classroom.people.ClassList;
import org.awale.referee.classroom.people.ClassList.Enrolled;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.roster.RosterMatcher.Held;
import org.awale.referee.league.roster.RosterMatcher.Reading;
import org.awale.referee.league.roster.RosterMatcher.Settled;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueRefusal.Kind;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.LinkFiles;
import org.awale.referee.league.state.Links;
import org.awale.referee.tournament.settings.TournamentConfig;

/**
 * Applies the edits of the roster's file, and holds one that the teacher must settle. The stored
 * entries are the roster in force, so a restart finds the same edit held without storing it.
 */
public final class RosterFollower {
  private static final String UNREADABLE = "roster";
  private static final String HELD = "roster's edit";
  private static final int ID_LENGTH = 8;
  private static final int LONGEST_LIST = 300;

  /**
   * An edit that waits for the teacher.
   *
   * @param id ties answers to the rows that they were given for
   */
  public record HeldEdit(String id, List<RosterQuestion> questions) {}

  private final LeagueState state;
  private final Links links;
  private Optional<HeldEdit> held = Optional.empty();
  private String lastSeen = "";
  private String lastRead = "";

  public RosterFollower(LeagueState state, Links links) {
    this.state = state;
    this.links = links;
  }

  /**
   * Puts into a league's facts, but not into its database, an edit that it has not read yet.
   * Refuses one that the teacher must settle.
   */
  public static void catchUp(LeagueFacts facts, Path roster) {
    Reading reading = match(facts, read(roster), Map.of());
    if (reading instanceof Held waiting) {
      throw new InputException(whyHeld(roster, waiting) + " The league must be running for that.");
    }
    ((Settled) reading).entries().forEach(facts::put);
  }

  /** Reads the roster as the league starts. */
  public void start() throws IOException {
    synchronized (state) {
      links.store(state.facts.entries().stream().filter(entry -> !entry.rung()).toList(), () -> {});
      apply(read(state.config.roster()), Map.of());
    }
  }

  /**
   * Reads the file once it is the same at two calls, since half a file would part its teams. A
   * roster that cannot be read changes nothing, and is tried again.
   */
  public void follow() {
    Path file = state.config.roster();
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
        apply(roster, Map.of());
        lastRead = lastSeen;
      }
      state.clearProblem(UNREADABLE);
    } catch (IOException | InputException e) {
      String cause =
          e instanceof IOException failure ? TextFiles.reason(failure) + "." : e.getMessage();
      state.noteProblem(UNREADABLE, "the roster stays as it was last read: " + cause);
    }
  }

  public Optional<HeldEdit> held() {
    synchronized (state) {
      return held;
    }
  }

  /** Applies the held edit if the answers settle it, and otherwise holds it with what is open. */
  public void settle(String edit, Map<String, String> answers) throws IOException {
    synchronized (state) {
      List<Enrolled> roster;
      try {
        roster = read(state.config.roster());
      } catch (InputException e) {
        throw new LeagueRefusal(Kind.INVALID, "Correct the roster first: " + e.getMessage());
      }
      if (held.filter(waiting -> waiting.id.equals(edit)).isEmpty() || !edit.equals(id(roster))) {
        throw new LeagueRefusal(
            Kind.INVALID,
            "The roster has changed since these questions were asked, so the answers were not used.");
      }
      apply(roster, answers);
    }
  }

  private void apply(List<Enrolled> roster, Map<String, String> answers) throws IOException {
    synchronized (state) {
      Reading reading = match(state.facts, roster, answers);
      if (reading instanceof Held waiting) {
        held = Optional.of(new HeldEdit(id(roster), waiting.questions()));
        state.noteProblem(HELD, whyHeld(state.config.roster(), waiting));
        return;
      }
      List<LeagueEntry> entries =
          ((Settled) reading)
              .entries().stream()
                  .map(entry -> joins(entry) ? state.withClassExtension(entry) : entry)
                  .toList();
      String changes = state.facts.students().isEmpty() ? "" : changes(entries);
      String heading = answers.isEmpty() ? "Edited the roster." : "Settled an edit of the roster.";
      links.store(
          entries,
          () -> {
            if (!changes.isEmpty()) {
              state.writer.addAction(state.clock.millis(), heading + changes);
            }
          });
      held = Optional.empty();
      state.clearProblem(HELD);
    }
  }

  private String changes(List<LeagueEntry> entries) {
    return list("Added", entries, this::joins)
        + list("Removed", entries, entry -> !entry.listed() && wasListed(entry))
        + list(
            "Changed",
            entries,
            entry ->
                entry.listed() && wasListed(entry) && !entry.equals(state.facts.entry(entry.id())))
        + list(
            "Given a new link",
            entries,
            entry -> entry.linkRenewed() && entry.linkHash().isEmpty());
  }

  private boolean joins(LeagueEntry entry) {
    return entry.listed() && !wasListed(entry);
  }

  private boolean wasListed(LeagueEntry entry) {
    return state.facts.find(entry.id()).filter(LeagueEntry::listed).isPresent();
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
