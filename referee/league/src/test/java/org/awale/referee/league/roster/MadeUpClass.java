package org.awale.referee.league.roster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.classroom.people.PersonKeys;

/**
 * A class that changes at random, and knows who each row of its roster really is. It makes no edit
 * that nobody could read: no row is ever two people's, and a row changes in one detail at a time.
 */
final class MadeUpClass {
  private static final List<String> WORDS = List.of("Wei", "Li", "Ama", "Chen", "Novak");
  private static final int MOST_TEAMS = 4;

  /** A real person, whatever the roster says of them. */
  static final class Human {
    Person row;
    String team = "";
    boolean listed = true;

    @Override
    public String toString() {
      return row + " " + team;
    }
  }

  private final Random random;
  private final boolean hasIds;
  private final boolean hasAddresses;
  private final List<Human> everybody = new ArrayList<>();
  private final Map<Person, Human> everWas = new HashMap<>();
  private final Set<Human> corrected = new HashSet<>();
  private int serial = 100;

  MadeUpClass(Random random, boolean hasIds, boolean hasAddresses) {
    this.random = random;
    this.hasIds = hasIds;
    this.hasAddresses = hasAddresses;
    while (everybody.size() < 6) {
      join();
    }
  }

  Human who(Person row) {
    return everWas.get(row);
  }

  /** Returns the teams, and the students who are in none. */
  Set<Set<Human>> groups() {
    return new HashSet<>(
        listed().stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.team.isEmpty() ? each : each.team, Collectors.toSet()))
            .values());
  }

  /** Allows each row its next change. */
  void noteInForce() {
    corrected.clear();
  }

  String roster() {
    List<Human> rows = new ArrayList<>(listed());
    Collections.shuffle(rows, random);
    return rows.stream()
        .map(
            each ->
                String.join(
                    ",", each.row.name(), each.row.studentNumber(), each.row.email(), each.team))
        .collect(Collectors.joining("\n", "name,id,email,team\n", "\n"));
  }

  void edit() {
    Human one = any(listed());
    Human other = any(listed());
    Person row = one.row;
    switch (random.nextInt(13)) {
      case 0, 1 -> join();
      case 2 -> remove(List.of(one));
      case 3 -> remove(listed().stream().filter(each -> each.team.equals(one.team)).toList());
      case 4 -> any(everybody).listed = true;
      case 5, 6 -> one.team = anyTeam();
      case 7 -> renumberTeams();
      case 8 -> correct(one, person(row.name() + "a", row.studentNumber(), row.email()));
      case 9 -> correct(one, person(row.name(), String.valueOf(serial++), row.email()));
      case 10 -> correct(one, person(row.name(), row.studentNumber(), serial++ + "@example.edu"));
      case 11 -> swapIds(one, other);
      default -> {
        remove(List.of(one));
        join(row.name());
      }
    }
  }

  private void join() {
    join(any(WORDS) + " " + any(WORDS));
  }

  private void join(String name) {
    Human human = new Human();
    human.row = person(name, String.valueOf(serial++), serial++ + "@example.edu");
    human.team = anyTeam();
    if (everWas.putIfAbsent(human.row, human) == null) {
      everybody.add(human);
    }
  }

  private void remove(List<Human> leavers) {
    if (leavers.size() < listed().size() && Collections.disjoint(leavers, corrected)) {
      leavers.forEach(each -> each.listed = false);
    }
  }

  private void renumberTeams() {
    int shift = 1 + random.nextInt(MOST_TEAMS - 1);
    listed().stream()
        .filter(each -> !each.team.isEmpty())
        .forEach(each -> each.team = "Team " + (each.team.charAt(5) - '0' + shift) % MOST_TEAMS);
  }

  private void correct(Human human, Person row) {
    if (mayBecome(human, row)) {
      corrected.add(human);
      everWas.put(row, human);
      human.row = row;
    }
  }

  private void swapIds(Human one, Human other) {
    Person first = person(one.row.name(), other.row.studentNumber(), one.row.email());
    Person second = person(other.row.name(), one.row.studentNumber(), other.row.email());
    // Namesakes who swap their only ids leave a roster that says the same.
    if ((hasAddresses || !PersonKeys.of(first).hasTheNameOf(PersonKeys.of(second)))
        && mayBecome(one, first)
        && mayBecome(other, second)) {
      correct(one, first);
      correct(other, second);
    }
  }

  private boolean mayBecome(Human human, Person row) {
    return !corrected.contains(human) && !everWas.containsKey(row);
  }

  private Person person(String name, String id, String address) {
    return new Person(name, "", hasIds ? id : "", hasAddresses ? address : "");
  }

  private String anyTeam() {
    return random.nextInt(3) == 0 ? "" : "Team " + random.nextInt(MOST_TEAMS);
  }

  private List<Human> listed() {
    return everybody.stream().filter(each -> each.listed).toList();
  }

  private <T> T any(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
