package org.awale.referee.league.roster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.classroom.people.AliasWords;
import org.awale.referee.classroom.people.ClassList.Enrolled;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.PersonKeys;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.LeagueEntry.Enrolment;
import org.awale.referee.league.model.LeagueEntry.Link;
import org.awale.referee.league.model.LeagueFacts;
import org.awale.referee.league.model.Membership;
import org.awale.referee.league.model.RosterQuestion;
import org.awale.referee.league.model.Student;
import org.awale.referee.league.roster.WorkMatcher.Group;

/**
 * Works out what a roster means for a league: first who each row is, and then whose work goes
 * where. What has more than one reading is a question for the teacher. It changes nothing itself.
 */
final class RosterMatcher {
  /** What a roster means. */
  sealed interface Reading {}

  /**
   * Every student's entry as the roster has it: the stored ones, and then the new. One that needs a
   * link has no hash of one.
   */
  record Settled(List<LeagueEntry> entries) implements Reading {}

  /** The questions so far, of which some have no answer. The answers may lead to more. */
  record Held(List<RosterQuestion> questions) implements Reading {}

  private final LeagueFacts facts;
  private final List<LeagueEntry> stored;
  private final Supplier<String> newIds;

  /** The people on the new roster, by their ids. */
  private final Map<String, Student> students = new HashMap<>();

  private RosterMatcher(LeagueFacts facts, Supplier<String> randomIds) {
    this.facts = facts;
    stored = facts.studentsEver();
    Set<String> taken = new HashSet<>();
    for (LeagueEntry entry : facts.entries()) {
      taken.add(entry.id());
      entry.enrolment().memberships().forEach(member -> taken.add(member.student().id()));
    }
    newIds = () -> Stream.generate(randomIds).filter(taken::add).findFirst().orElseThrow();
  }

  /** Reads a roster, with the teacher's answers by the ids of their questions. */
  static Reading match(
      LeagueFacts facts,
      List<Enrolled> roster,
      Map<String, String> answers,
      Supplier<String> randomIds) {
    return new RosterMatcher(facts, randomIds).read(roster, new RosterAnswers(answers));
  }

  private Reading read(List<Enrolled> roster, RosterAnswers answers) {
    List<Group> groups = inForce(roster).orElseGet(() -> identified(roster, answers));
    if (!answers.areComplete()) {
      return new Held(answers.asked());
    }
    groups.forEach(group -> group.students().forEach(each -> students.put(each.id(), each)));
    Map<Group, LeagueEntry> work =
        WorkMatcher.match(stored, groups, entry -> uploads(entry) > 0, answers);
    return answers.areComplete() ? new Settled(entries(groups, work)) : new Held(answers.asked());
  }

  /** Knows the roster that is in force, even if it has people whom nothing tells apart. */
  private Optional<List<Group>> inForce(List<Enrolled> roster) {
    Map<List<Object>, LeagueEntry> listed = new HashMap<>();
    facts.students().forEach(entry -> listed.put(List.of(entry.team(), entry.members()), entry));
    List<Group> groups = new ArrayList<>();
    for (Enrolled row : roster) {
      LeagueEntry entry = listed.remove(List.of(row.team(), row.members()));
      if (entry == null) {
        return Optional.empty();
      }
      groups.add(new Group(groups.size(), row, entry.students()));
    }
    return listed.isEmpty() ? Optional.of(groups) : Optional.empty();
  }

  private List<Group> identified(List<Enrolled> roster, RosterAnswers answers) {
    Map<Integer, String> known = StudentMatcher.match(stored, roster, answers);
    List<Group> groups = new ArrayList<>();
    int place = 0;
    for (Enrolled row : roster) {
      List<Student> people = new ArrayList<>();
      for (Person person : row.members()) {
        people.add(new Student(Optional.ofNullable(known.get(place++)).orElseGet(newIds), person));
      }
      groups.add(new Group(groups.size(), row, people));
    }
    return groups;
  }

  private List<LeagueEntry> entries(List<Group> groups, Map<Group, LeagueEntry> work) {
    Map<String, LeagueEntry> all = new LinkedHashMap<>();
    for (LeagueEntry entry : stored) {
      List<Membership> updated =
          entry.enrolment().memberships().stream()
              .map(old -> new Membership(updated(old.student()), old.joinedAfter(), old.left()))
              .toList();
      all.put(
          entry.id(),
          entry.with(new Enrolment(entry.name(), entry.alias(), entry.team(), updated, false)));
    }
    Set<String> addresses =
        students.values().stream().map(each -> address(each.person())).collect(Collectors.toSet());
    Set<String> hadLinks =
        facts.students().stream()
            .flatMap(each -> each.studentIds().stream())
            .collect(Collectors.toSet());
    for (Group group : groups) {
      LeagueEntry entry =
          Optional.ofNullable(work.get(group)).orElseGet(() -> LeagueEntry.of(newIds.get(), false));
      Set<String> stay = entry.listed() ? entry.studentIds() : Set.of();
      if (outsiderHasLink(entry, group, addresses)) {
        entry = entry.with(new Link("", true));
      } else if (group.students().stream()
          .anyMatch(each -> hadLinks.contains(each.id()) && !stay.contains(each.id()))) {
        entry = entry.with(new Link(entry.link().hash(), true));
      }
      Enrolled row = group.row();
      all.put(
          entry.id(),
          entry.with(
              new Enrolment(row.name(), row.alias(), row.team(), memberships(entry, group), true)));
    }
    giveAliases(all);
    return List.copyOf(all.values());
  }

  private List<Membership> memberships(LeagueEntry entry, Group group) {
    Map<String, Membership> before = new LinkedHashMap<>();
    entry.enrolment().memberships().forEach(member -> before.put(member.student().id(), member));
    List<Membership> now = new ArrayList<>();
    for (Student student : group.students()) {
      Membership old = before.remove(student.id());
      int joinedAfter = old == null || old.left() ? uploads(entry) : old.joinedAfter();
      now.add(new Membership(student, joinedAfter, false));
    }
    before
        .values()
        .forEach(old -> now.add(new Membership(updated(old.student()), old.joinedAfter(), true)));
    return now;
  }

  /** The link is with each who was a member, and at each address that was a member's. */
  private static boolean outsiderHasLink(LeagueEntry entry, Group group, Set<String> addresses) {
    List<String> own = group.students().stream().map(each -> address(each.person())).toList();
    return !entry.studentIds().stream().allMatch(group::has)
        || entry.members().stream()
            .map(RosterMatcher::address)
            .anyMatch(old -> !old.isEmpty() && !own.contains(old) && addresses.contains(old));
  }

  /**
   * An alias that the roster gives goes to the first who asks for it, and to a listed entry first.
   */
  private void giveAliases(Map<String, LeagueEntry> entries) {
    Set<String> taken =
        facts.entries().stream()
            .filter(LeagueEntry::rung)
            .map(LeagueEntry::alias)
            .collect(Collectors.toCollection(HashSet::new));
    for (LeagueEntry entry :
        entries.values().stream().sorted(Comparator.comparing(each -> !each.listed())).toList()) {
      String alias = entry.alias();
      for (int attempt = 0; alias.isEmpty() || !taken.add(alias); attempt++) {
        alias = AliasWords.of("", entry.id(), attempt);
      }
      entries.put(
          entry.id(),
          entry.with(
              new Enrolment(
                  entry.name(),
                  alias,
                  entry.team(),
                  entry.enrolment().memberships(),
                  entry.listed())));
    }
  }

  private Student updated(Student student) {
    return students.getOrDefault(student.id(), student);
  }

  private int uploads(LeagueEntry entry) {
    return facts.versionsOf(entry.id()).size();
  }

  private static String address(Person person) {
    return PersonKeys.of(person).id(PersonKeys.EMAIL);
  }
}
