package org.awale.referee.league.roster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.awale.referee.classroom.people.ClassList;
import org.awale.referee.classroom.people.ClassList.Enrolled;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.RosterQuestion;
import org.awale.referee.league.model.Student;

/**
 * Finds the entry with which each student or team on a roster goes on. An entry follows its people.
 * A team's name never gives it an entry, and only shows which part of a divided team has stayed.
 */
final class WorkMatcher {
  /** A student or a team on the new roster, with its people's ids. */
  record Group(int place, Enrolled row, List<Student> students) {
    boolean has(String student) {
      return students.stream().anyMatch(own -> own.id().equals(student));
    }

    private boolean isTeam() {
      return !row.team().isEmpty();
    }

    private long countOf(LeagueEntry entry) {
      return entry.studentIds().stream().filter(this::has).count();
    }
  }

  /**
   * An entry whose people have changed, the groups that may have it, and the one that clearly does.
   */
  private record Claim(LeagueEntry entry, List<Group> groups, Optional<Group> heir) {
    boolean goesTo(Group group) {
      return heir.equals(Optional.of(group));
    }
  }

  private final Map<Group, LeagueEntry> found = new HashMap<>();
  private final List<Group> open;
  private final List<Claim> claims = new ArrayList<>();
  private final Predicate<LeagueEntry> hasUploads;

  private WorkMatcher(
      List<LeagueEntry> entries, List<Group> groups, Predicate<LeagueEntry> hasUploads) {
    this.hasUploads = hasUploads;
    Map<Set<String>, LeagueEntry> listed = new HashMap<>();
    entries.stream()
        .filter(LeagueEntry::listed)
        .forEach(each -> listed.put(each.studentIds(), each));
    Set<String> wereListed =
        listed.keySet().stream().flatMap(Set::stream).collect(Collectors.toSet());
    for (Group group : groups) {
      Optional.ofNullable(listed.get(ids(group))).ifPresent(entry -> found.put(group, entry));
    }
    open = groups.stream().filter(group -> !found.containsKey(group)).toList();
    Set<LeagueEntry> unchanged = Set.copyOf(found.values());
    for (LeagueEntry entry : entries) {
      if (!unchanged.contains(entry)) {
        List<Group> claimants = claimants(entry, wereListed);
        claims.add(
            new Claim(
                entry,
                claimants,
                claimants.stream().filter(group -> isHeir(group, entry, claimants)).findFirst()));
      }
    }
  }

  /** Returns the entries of the groups that do not begin afresh. */
  static Map<Group, LeagueEntry> match(
      List<LeagueEntry> entries,
      List<Group> groups,
      Predicate<LeagueEntry> hasUploads,
      RosterAnswers answers) {
    WorkMatcher matcher = new WorkMatcher(entries, groups, hasUploads);
    matcher.giveUncontestedWork();
    matcher.askAboutOtherWork(answers);
    matcher.giveEmptyEntries();
    return matcher.found;
  }

  /** An entry that is off the roster is for the very same people, or for one who comes back. */
  private List<Group> claimants(LeagueEntry entry, Set<String> wereListed) {
    Set<String> own = entry.studentIds();
    List<Group> direct =
        groupsWhere(
            group ->
                group.students.stream()
                        .map(Student::id)
                        .anyMatch(
                            id -> own.contains(id) && (entry.listed() || !wereListed.contains(id)))
                    || (ids(group).equals(own) && group.isTeam() != entry.team().isEmpty()));
    return !direct.isEmpty()
        ? direct
        : groupsWhere(
            group ->
                entry.enrolment().memberships().stream()
                    .map(member -> member.student().id())
                    .anyMatch(id -> !wereListed.contains(id) && group.has(id)));
  }

  private static boolean isHeir(Group group, LeagueEntry entry, List<Group> claimants) {
    long stay = group.countOf(entry);
    int before = entry.studentIds().size();
    boolean gains = stay < group.students.size();
    if (stay == before) {
      // A team is not to be withdrawn for having taken in a student who was.
      return !(gains && entry.withdrawn() && entry.team().isEmpty());
    }
    if (entry.enrolment().memberships().stream()
        .noneMatch(member -> member.sharesAllUploads() && group.has(member.student().id()))) {
      return false;
    }
    if (claimants.size() == 1 && !gains) {
      return true;
    }
    return ClassList.isSameTeam(entry.team(), group.row.team())
        && (!gains || 2 * stay >= Math.max(before, group.students.size()))
        && claimants.stream()
            .filter(other -> !other.equals(group))
            .allMatch(
                other ->
                    other.countOf(entry) < stay
                        || (other.countOf(entry) == stay && !gains && !isOffshoot(other, entry)));
  }

  /** Tells a team that has split off from people who have left for another team, or for none. */
  private static boolean isOffshoot(Group group, LeagueEntry entry) {
    return group.isTeam() && group.countOf(entry) == group.students.size();
  }

  private void giveUncontestedWork() {
    for (Group group : open) {
      List<Claim> contenders =
          claims.stream()
              .filter(claim -> claim.groups.contains(group))
              .filter(
                  claim ->
                      hasUploads.test(claim.entry)
                          ? claim.heir.isEmpty() || claim.goesTo(group)
                          : claim.goesTo(group) && isStandingTeam(claim.entry))
              .toList();
      if (contenders.size() == 1
          && contenders.get(0).goesTo(group)
          && hasUploads.test(contenders.get(0).entry)) {
        found.put(group, contenders.get(0).entry);
      }
    }
    claims.removeIf(claim -> found.containsValue(claim.entry));
  }

  private void askAboutOtherWork(RosterAnswers answers) {
    for (Group group : groupsWhere(each -> !found.containsKey(each))) {
      List<LeagueEntry> candidates =
          claims.stream()
              .filter(claim -> claim.groups.contains(group))
              .map(Claim::entry)
              .filter(hasUploads)
              .toList();
      if (!candidates.isEmpty()) {
        // An answer holds only for the candidates that the teacher saw.
        String id = "work " + group.place + " " + candidates.stream().map(LeagueEntry::id).toList();
        RosterQuestion question = new RosterQuestion.WhichWork(id, group.row, candidates);
        answers
            .ask(question, candidates, LeagueEntry::id)
            .ifPresent(entry -> found.put(group, entry));
      }
    }
  }

  /** Only a link is at stake, so the one that most of the group has is kept. */
  private void giveEmptyEntries() {
    for (Group group : groupsWhere(each -> !found.containsKey(each))) {
      claims.stream()
          .filter(claim -> claim.goesTo(group) && !hasUploads.test(claim.entry))
          .map(Claim::entry)
          .max(Comparator.comparing(LeagueEntry::listed).thenComparing(group::countOf))
          .ifPresent(entry -> found.put(group, entry));
    }
  }

  private static boolean isStandingTeam(LeagueEntry entry) {
    return entry.listed() && !entry.team().isEmpty();
  }

  private List<Group> groupsWhere(Predicate<Group> which) {
    return open.stream().filter(which).toList();
  }

  private static Set<String> ids(Group group) {
    return group.students.stream().map(Student::id).collect(Collectors.toSet());
  }
}
