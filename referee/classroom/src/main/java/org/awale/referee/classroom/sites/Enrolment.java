package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Names;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.Roster;
import org.awale.referee.classroom.people.RosterMatch;
import org.awale.referee.classroom.people.RosterRow;
import org.awale.referee.classroom.people.Site;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.submission.detect.Assignment;

/** Gives each attempt the people that the roster has for it, and each team one attempt. */
final class Enrolment {
  private final Site site;
  private final Roster roster;
  private final Assignment assignment;
  private final RosterMatch match;
  private final List<String> remarks;
  private final Set<RosterRow> present = new HashSet<>();
  private final Set<String> unmatched = new HashSet<>();
  private final Map<String, String> notes = new TreeMap<>();
  private final Map<String, Attempt> byId = new TreeMap<>();

  Enrolment(
      Site site,
      Roster roster,
      List<Attempt> attempts,
      Assignment assignment,
      List<String> remarks) {
    this.assignment = assignment;
    this.site = site;
    this.roster = roster;
    this.remarks = remarks;
    this.match = new RosterMatch(roster, attempts.stream().map(Attempt::author).toList(), remarks);
    for (Attempt attempt : attempts) {
      Author author = enrolled(attempt.author());
      byId.merge(author.id(), attempt.by(author), this::ofTeam);
    }
  }

  List<Attempt> attempts() {
    return List.copyOf(byId.values());
  }

  /** Returns the ids of the attempts that the roster has nobody for. */
  Set<String> unmatched() {
    return Set.copyOf(unmatched);
  }

  /** Returns what the roster has to tell the students, by their attempts' ids. */
  Map<String, String> notes() {
    return Map.copyOf(notes);
  }

  List<Person> absent() {
    return roster.rows().stream()
        .filter(row -> !present.contains(row) && !match.isDoubtful(row))
        .map(RosterRow::person)
        .toList();
  }

  private Author enrolled(Author author) {
    List<RosterRow> own = new ArrayList<>(match.group(author));
    boolean isGroup = !own.isEmpty();
    Map<RosterRow, Person> members = new LinkedHashMap<>();
    List<Person> unknown = new ArrayList<>();
    for (Person person : isGroup ? List.<Person>of() : author.members()) {
      Optional<RosterRow> row = match.row(author, person);
      row.ifPresentOrElse(it -> members.put(it, merged(person, it)), () -> unknown.add(person));
      row.ifPresent(own::add);
    }
    if (own.isEmpty()) {
      unmatched.add(author.id());
      return author;
    }
    List<String> teams =
        own.stream()
            .filter(row -> isGroup ? !row.team().isEmpty() : row.isInTeam())
            .map(RosterRow::team)
            .toList();
    String team = teams.isEmpty() ? "" : teams.get(0);
    if (teams.stream().map(RosterMatch::teamKey).distinct().count() > 1) {
      remarks.add(
          author.name() + " handed in together, but the roster has them in different teams.");
      team = "";
    }
    Stream.concat(own.stream(), match.team(team).stream())
        .forEach(row -> members.putIfAbsent(row, row.person()));
    present.addAll(members.keySet());
    if (own.stream().allMatch(row -> row.handIn().missing())) {
      remarks.add(
          own.get(0).label()
              + " has a submission, but "
              + roster.sheet().place()
              + " lists none. Download that sheet again, as only it tells who was late.");
    }
    List<RosterRow> rows =
        members.keySet().stream()
            .sorted(Comparator.comparingLong(it -> it.source().number()))
            .toList();
    List<Person> people = Stream.concat(rows.stream().map(members::get), unknown.stream()).toList();
    if (site == Site.CANVAS
        && team.isEmpty()
        && !Names.overlap(author.name(), people.get(0).name())) {
      remarks.add(
          Text.quoted(author.name())
              + (" was handed in by " + people.get(0).name() + ", and may be a group.")
              + " If so, name its members in a \"team\" column of the roster.");
    }
    String id = id(author, team, isGroup);
    notes.put(id, Names.firstGiven(rows.stream().map(RosterRow::note).toArray(String[]::new)));
    return new Author(
            id,
            Names.firstGiven(team, site == Site.NONE ? author.name() : Names.ofAll(people)),
            people,
            Names.firstGiven(rows.stream().map(RosterRow::alias).toArray(String[]::new)),
            author.late() || own.stream().anyMatch(row -> row.handIn().late()),
            Names.firstGiven(author.submittedAt(), own.get(0).handIn().time()),
            author.feedbackPaths())
        .lateBy(
            own.stream()
                .mapToLong(row -> row.handIn().secondsLate())
                .filter(seconds -> seconds != Author.NOT_TOLD)
                .max()
                .orElse(author.secondsLate()));
  }

  private String id(Author author, String team, boolean isGroup) {
    if (team.isEmpty() || (isGroup && site == Site.GITHUB)) {
      return author.id();
    }
    return isGroup && site == Site.MOODLE
        ? author.id().replaceFirst("^moodle-(group-)?", Author.MOODLE_GROUP)
        : Names.id(Author.TEAM, RosterMatch.teamKey(team));
  }

  private static Person merged(Person fromSite, RosterRow row) {
    Person listed = row.person();
    return new Person(
        listed.name(),
        Names.firstGiven(fromSite.siteId(), listed.siteId()),
        Names.firstGiven(listed.studentNumber(), fromSite.studentNumber()),
        Names.firstGiven(listed.email(), fromSite.email()));
  }

  /**
   * Returns 2 for the students' own program, 1 for an untouched starter, and 0 for anything else.
   */
  private int ownWork(Attempt attempt) {
    Submission submission =
        Submission.inspect(attempt.author().name(), attempt.files(), assignment);
    if (!submission.isUnderstood()) {
      return 0;
    }
    return submission.engine().isUntouchedStarter() ? 1 : 2;
  }

  /** The latest counts, but one member's report or starter does not replace another's program. */
  private Attempt ofTeam(Attempt one, Attempt other) {
    Comparator<Attempt> order =
        Comparator.comparingInt(this::ownWork)
            .thenComparing(attempt -> attempt.files().mayHoldProgram())
            .thenComparing(Attempt.BY_SITE)
            .thenComparingLong(attempt -> attempt.files().modified());
    boolean keepsFirst = order.compare(one, other) >= 0;
    Attempt kept = keepsFirst ? one : other;
    Attempt lost = keepsFirst ? other : one;
    Author author = kept.author();
    // Each knows the site's id of the member who handed it in.
    List<Person> members = new ArrayList<>(author.members());
    for (int i = 0; i < Math.min(members.size(), lost.author().members().size()); i++) {
      Person known = lost.author().members().get(i);
      if (members.get(i).siteId().isEmpty() && known.name().equals(members.get(i).name())) {
        members.set(i, known);
      }
    }
    List<String> paths =
        Stream.of(one, other).flatMap(it -> it.author().feedbackPaths().stream()).toList();
    return kept.replacing(
            lost, "the team plays its latest program, which is " + kept.files().place())
        .by(
            new Author(
                author.id(),
                author.name(),
                List.copyOf(members),
                author.alias(),
                author.late(),
                author.submittedAt(),
                author.secondsLate(),
                paths));
  }
}
