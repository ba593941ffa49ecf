package org.awale.referee.league.roster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.awale.referee.classroom.people.ClassList.Enrolled;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.PersonKeys;
import org.awale.referee.league.model.LeagueEntry;
import org.awale.referee.league.model.Membership;
import org.awale.referee.league.model.RosterQuestion;
import org.awale.referee.league.model.Student;

/** Finds which rows of a roster are students whom the league knows. Teams' names play no part. */
final class StudentMatcher {
  private static final int MOST_CANDIDATES = 12;

  /** A person on the new roster. Their place counts all its people, team by team. */
  private record Row(
      int place, Person person, PersonKeys keys, List<Person> team, String teamName) {}

  /** A student whom some roster has named. They are listed if the one in force does. */
  private record Known(Student student, PersonKeys keys, List<Person> team, boolean listed) {}

  private final List<Row> rows = new ArrayList<>();
  private final List<Known> known;
  private final Map<Integer, String> found = new HashMap<>();

  private StudentMatcher(List<LeagueEntry> entries, List<Enrolled> roster) {
    for (Enrolled group : roster) {
      List<Person> team = sorted(group.members());
      group
          .members()
          .forEach(
              each ->
                  rows.add(new Row(rows.size(), each, PersonKeys.of(each), team, group.team())));
    }
    Map<String, Known> byId = new LinkedHashMap<>();
    for (LeagueEntry entry : entries) {
      List<Person> team = sorted(entry.members());
      for (Membership member : entry.enrolment().memberships()) {
        Student student = member.student();
        boolean listed = entry.listed() && !member.left();
        if (listed || !byId.containsKey(student.id())) {
          byId.put(student.id(), new Known(student, PersonKeys.of(student.person()), team, listed));
        }
      }
    }
    known = new ArrayList<>(byId.values());
  }

  /** Returns the ids of the known students, by their places among the roster's people. */
  static Map<Integer, String> match(
      List<LeagueEntry> entries, List<Enrolled> roster, RosterAnswers answers) {
    StudentMatcher matcher = new StudentMatcher(entries, roster);
    // Only their teammates tell apart two students of whom the roster says the same.
    matcher.pairOff((person, team) -> List.of(person, team));
    matcher.pairOff((person, team) -> List.of(person));
    // The link was sent to the address, so these two outweigh any id.
    matcher.pairOff((person, team) -> nameAndAddress(PersonKeys.of(person)));
    matcher.pairOffCorrected();
    matcher.askAboutTheRest(answers);
    return matcher.found;
  }

  /** Pairs off those with a key that only one row and one student have, listed students first. */
  private void pairOff(BiFunction<Person, List<Person>, List<?>> key) {
    Map<List<?>, List<Known>> students =
        known.stream()
            .collect(Collectors.groupingBy(each -> key.apply(each.student.person(), each.team)));
    Map<List<?>, List<Row>> alike =
        rows.stream().collect(Collectors.groupingBy(row -> key.apply(row.person, row.team)));
    alike.forEach(
        (shared, same) -> {
          List<Known> all = students.getOrDefault(shared, List.of());
          List<Known> likely =
              all.stream().anyMatch(Known::listed) ? those(all, Known::listed) : all;
          if (!shared.isEmpty() && same.size() == 1 && likely.size() == 1) {
            pair(same.get(0), likely.get(0));
          }
        });
  }

  /** Pairs off a row and a student that agree in all but a detail, and could be nobody else. */
  private void pairOffCorrected() {
    boolean idsWereReused =
        rows.stream()
            .anyMatch(
                row ->
                    known.stream()
                        .anyMatch(
                            student ->
                                student.listed
                                    && row.keys.sharesAnIdWith(student.keys)
                                    && !row.keys.sharesAWordWith(student.keys)));
    Map<Row, Known> sure = new HashMap<>();
    for (Row row : rows) {
      for (Known student : those(known, each -> isCorrection(row.keys, each, idsWereReused))) {
        // A namesake is no rival for one who has both the name and an id.
        boolean firm = row.keys.hasTheNameOf(student.keys) && row.keys.sharesAnIdWith(student.keys);
        if (those(known, other -> areRivals(row.keys, other.keys, firm)).size() == 1
            && those(rows, other -> areRivals(other.keys, student.keys, firm)).size() == 1) {
          sure.put(row, student);
        }
      }
    }
    sure.forEach(this::pair);
  }

  private static boolean isCorrection(PersonKeys row, Known student, boolean idsWereReused) {
    PersonKeys old = student.keys;
    if (!row.sharesAnIdWith(old)) {
      // The name was tidied, or the roster got its first column of ids or lost its last.
      return student.listed
          && row.words().equals(old.words())
          && (row.ids().isEmpty() || old.ids().isEmpty());
    }
    return row.hasTheNameOf(old)
        || (student.listed
            && !row.contradicts(old)
            && (row.sharesAWordWith(old) || row.isSpeltNearlyAs(old))
            && !idsWereReused
            && sharesMoreThanANumber(row, old));
  }

  /** Some rosters' ids only count the rows, and go to whoever is there next. */
  private static boolean sharesMoreThanANumber(PersonKeys row, PersonKeys old) {
    return row.ids().keySet().stream()
        .anyMatch(kind -> !kind.equals(PersonKeys.NUMBER) && row.id(kind).equals(old.id(kind)));
  }

  private void askAboutTheRest(RosterAnswers answers) {
    for (Row row : rows) {
      List<Student> candidates =
          known.stream()
              .filter(student -> couldBe(row.keys, student))
              .sorted(
                  Comparator.comparing((Known student) -> !row.keys.hasTheNameOf(student.keys))
                      .thenComparing(student -> !row.keys.sharesAnIdWith(student.keys))
                      .thenComparing(student -> !row.keys.isSpeltNearlyAs(student.keys)))
              .limit(MOST_CANDIDATES)
              .map(Known::student)
              .toList();
      if (!candidates.isEmpty()) {
        RosterQuestion question =
            new RosterQuestion.WhoIs("student " + row.place, row.person, row.teamName, candidates);
        answers
            .ask(question, candidates, Student::id)
            .ifPresent(student -> found.put(row.place, student.id()));
      }
    }
  }

  /** A name may have been corrected: by much if one goes as the other comes, and else by a typo. */
  private static boolean couldBe(PersonKeys row, Known student) {
    PersonKeys old = student.keys;
    if (areRivals(row, old, false)) {
      return true;
    }
    return row.contradicts(old)
        ? student.listed && row.isSpeltNearlyAs(old)
        : (student.listed && row.sharesAWordWith(old)) || row.isSpeltNearlyAs(old);
  }

  private static boolean areRivals(PersonKeys row, PersonKeys old, boolean onlyById) {
    return row.sharesAnIdWith(old) || (!onlyById && row.hasTheNameOf(old));
  }

  private void pair(Row row, Known student) {
    found.put(row.place, student.student.id());
    rows.remove(row);
    known.remove(student);
  }

  private static List<String> nameAndAddress(PersonKeys keys) {
    String address = keys.id(PersonKeys.EMAIL);
    return address.isEmpty() ? List.of() : List.of(keys.name(), address);
  }

  private static List<Person> sorted(List<Person> people) {
    return people.stream().sorted(Comparator.comparing(Person::toString)).toList();
  }

  private static <T> List<T> those(List<T> all, Predicate<T> which) {
    return all.stream().filter(which).toList();
  }
}
