package org.awale.referee.league.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.Membership;
import org.awale.referee.league.model.Student;

/** Reads the entries of schemas 1 and 2, in which a student had no id. */
final class OlderLeagueEntries {
  private static final int ID_LENGTH = 12;

  record Stored(
      String id,
      boolean rung,
      String name,
      String alias,
      String team,
      List<Person> members,
      String linkHash,
      boolean listed,
      boolean withdrawn,
      int chosen,
      long deadlineMs) {}

  private OlderLeagueEntries() {}

  /**
   * Gives the same ids at each reading. Each row of the roster is a student, and so is a member of
   * an entry that has left it, unless they are known already in every detail.
   */
  static List<LeagueEntry> withIds(List<Stored> stored) {
    Map<Person, Student> known = new HashMap<>();
    Map<String, List<Membership>> memberships = new LinkedHashMap<>();
    for (Stored entry :
        stored.stream().sorted(Comparator.comparing(each -> !each.listed)).toList()) {
      List<Student> students = new ArrayList<>();
      for (Person person : entry.members) {
        Student student = known.get(person);
        if (student == null || entry.listed || students.contains(student)) {
          String id = Hashes.ofText(entry.id + " " + students.size()).substring(0, ID_LENGTH);
          student = new Student(id, person);
          known.putIfAbsent(person, student);
        }
        students.add(student);
      }
      memberships.put(
          entry.id, students.stream().map(each -> new Membership(each, 0, false)).toList());
    }
    return stored.stream()
        .map(
            entry ->
                new LeagueEntry(
                    entry.id,
                    entry.rung,
                    entry.name,
                    entry.alias,
                    entry.team,
                    memberships.getOrDefault(entry.id, List.of()),
                    entry.linkHash,
                    false,
                    entry.listed,
                    entry.withdrawn,
                    entry.chosen,
                    entry.deadlineMs))
        .toList();
  }
}
