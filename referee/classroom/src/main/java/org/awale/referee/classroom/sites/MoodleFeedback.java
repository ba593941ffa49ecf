package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.classroom.people.RosterMatch;
import org.awale.referee.classroom.people.RosterRow;
import org.awale.referee.classroom.people.Site;

/**
 * Names a group's feedback so that every version of Moodle gives it to that group or to nobody.
 *
 * <p>In a group assignment, Moodle 4.1 reads the number in a folder's name as a participant's, and
 * later versions read it as a group's. A download does not tell the version. Both go by the first
 * folder of a path whose number they know, so a number that one of them might misread goes inside a
 * folder that it reads rightly.
 */
final class MoodleFeedback {
  private static final String FILE = "feedback.txt";
  private static final Pattern GROUP_WORD =
      Pattern.compile("(?iu)(?<!\\p{L})(team|groupe?|gruppe|groep|grupp?o|[ée]quip[eo])(?!\\p{L})");

  private final Set<String> participants = new HashSet<>();
  private final Set<String> groups = new HashSet<>();
  private final boolean knowsEveryGroup;
  private final boolean hasGroups;

  private MoodleFeedback(List<Author> authors, Optional<Roster> roster) {
    List<RosterRow> rows =
        roster.filter(it -> it.site() == Site.MOODLE).map(Roster::rows).orElse(List.of());
    rows.forEach(row -> participants.add(row.person().siteId()));
    List<Author> teams =
        authors.stream().filter(it -> it.id().startsWith(Author.MOODLE_GROUP)).toList();
    teams.forEach(team -> groups.add(number(team)));
    // A group that handed in nothing has no folder to tell its number.
    Set<String> present =
        teams.stream().map(it -> RosterMatch.teamKey(it.name())).collect(Collectors.toSet());
    knowsEveryGroup =
        rows.stream()
            .filter(RosterRow::isInTeam)
            .allMatch(row -> present.contains(RosterMatch.teamKey(row.team())));
    hasGroups =
        authors.stream()
            .filter(it -> !number(it).equals("0"))
            .anyMatch(
                it ->
                    it.id().startsWith(Author.MOODLE_GROUP)
                        || GROUP_WORD.matcher(it.name()).find());
  }

  /** Returns the path at which Moodle finds the feedback for a folder of its download. */
  static String path(String owner, String number) {
    return folder(owner, number) + FILE;
  }

  /**
   * Returns the attempts with their safe paths, and remarks on whoever has none.
   *
   * @param unmatched the ids of those of whom no roster tells whether they are a person or a group
   */
  static List<Attempt> addressed(
      List<Attempt> attempts,
      Optional<Roster> roster,
      Set<String> unmatched,
      List<String> remarks) {
    MoodleFeedback site =
        new MoodleFeedback(attempts.stream().map(Attempt::author).toList(), roster);
    List<Attempt> addressed = new ArrayList<>();
    List<String> withheld = new ArrayList<>();
    for (Attempt attempt : attempts) {
      Author author = attempt.author();
      List<String> paths = author.feedbackPaths();
      if (unmatched.contains(author.id())) {
        paths = site.mayBeMisread(author) ? List.of() : paths;
      } else if (author.id().startsWith(Author.MOODLE_GROUP)) {
        paths = site.ofGroup(author);
      }
      if (paths.isEmpty()) {
        withheld.add(author.name());
      }
      addressed.add(attempt.by(author.withFeedbackPaths(paths)));
    }
    if (!withheld.isEmpty()) {
      remarks.add(
          ("feedback.zip leaves out " + Text.printable(String.join(", ", withheld)))
              + ", since Moodle might give that feedback to somebody else. "
              + (site.participants.isEmpty()
                  ? "Give the grading worksheet as \"roster\", which tells who is in which group."
                  : "Attach it by hand, from the folder feedback."));
    }
    return addressed;
  }

  private boolean mayBeMisread(Author unknown) {
    return participants.isEmpty() ? hasGroups : participants.contains(number(unknown));
  }

  /** Returns paths that reach every member in every version, or none. */
  private List<String> ofGroup(Author group) {
    if (participants.isEmpty()) {
      return List.of();
    }
    String number = number(group);
    List<Person> safe =
        group.members().stream()
            .filter(
                it ->
                    it.siteId().equals(number)
                        || (knowsEveryGroup && !groups.contains(it.siteId())))
            .toList();
    List<String> paths = new ArrayList<>(safe.stream().map(it -> folder(it) + FILE).toList());
    // Those in no group have a folder without a number, which no version reads.
    String own = number.equals("0") ? "" : folder(group.name(), number);
    if (own.isEmpty() || participants.contains(number)) {
      if (safe.size() < group.members().size()) {
        return List.of();
      }
      if (!own.isEmpty()) {
        paths.add(folder(safe.get(0)) + own + FILE);
      }
      return paths;
    }
    group.members().stream()
        .filter(it -> !safe.contains(it))
        .forEach(it -> paths.add(own + folder(it) + FILE));
    if (safe.size() == group.members().size()) {
      paths.add(own + FILE);
    }
    return paths;
  }

  private static String number(Author author) {
    return author.id().substring(author.id().lastIndexOf('-') + 1);
  }

  private static String folder(Person member) {
    return folder(member.name(), member.siteId());
  }

  private static String folder(String owner, String number) {
    return Text.printable(owner.replaceAll("[_/\\\\]", " "))
        + (number.isEmpty() ? "" : "_" + number)
        + "_assignsubmission_file/";
  }
}
