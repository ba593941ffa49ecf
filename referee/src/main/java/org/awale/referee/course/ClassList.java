package org.awale.referee.course;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.text.InputException;

/**
 * Reads a roster as those who get a link to a league: each team, and each student who is in none.
 */
public final class ClassList {
  /**
   * A student or a team.
   *
   * @param team its name, or "" for one student
   * @param alias the one that the roster gives, or ""
   */
  public record Enrolled(String name, String team, String alias, List<Person> members) {
    /** Returns what tells it from any other for certain, the surest first. */
    public List<String> ids() {
      if (!team.isEmpty()) {
        return List.of("team " + RosterMatch.teamKey(team));
      }
      Person person = members.get(0);
      return Stream.of(
              "id " + number(person), "site's id " + person.siteId(), "email " + person.email())
          .filter(id -> !id.endsWith(" "))
          .map(id -> id.toLowerCase(Locale.ROOT))
          .toList();
    }

    /** Returns its people's names, however they are spelt out. */
    public List<String> nameKeys() {
      return members.stream().map(person -> nameKey(person.name())).sorted().toList();
    }

    /** Tells whether two students with one name are known to be different people. */
    public boolean contradicts(Enrolled other) {
      String own = number(members.get(0));
      String others = number(other.members.get(0));
      return members.size() == 1
          && !own.isEmpty()
          && !others.isEmpty()
          && !own.equalsIgnoreCase(others);
    }

    /** Spreadsheets drop leading zeros. */
    private static String number(Person person) {
      return person.studentNumber().replaceFirst("^0+(?=\\d)", "");
    }
  }

  private ClassList() {}

  /** Returns the same for names that differ only in accents, case, punctuation or order. */
  public static String nameKey(String name) {
    return Names.words(name).stream().sorted().collect(Collectors.joining(" "));
  }

  public static List<Enrolled> read(Path file) {
    Roster roster = Roster.read(file);
    Map<Object, List<RosterRow>> groups = new LinkedHashMap<>();
    for (RosterRow row : roster.rows()) {
      groups
          .computeIfAbsent(
              row.isInTeam() ? RosterMatch.teamKey(row.team()) : row.source(),
              key -> new ArrayList<>())
          .add(row);
    }
    List<Enrolled> all = new ArrayList<>();
    Map<String, RosterRow> seen = new HashMap<>();
    for (List<RosterRow> rows : groups.values()) {
      RosterRow first = rows.get(0);
      String team = first.isInTeam() ? Names.shortened(first.team()) : "";
      Enrolled enrolled =
          new Enrolled(
              Names.firstGiven(team, first.person().name()),
              team,
              Names.shortened(
                  Names.firstGiven(rows.stream().map(RosterRow::alias).toArray(String[]::new))),
              rows.stream().map(RosterRow::person).toList());
      for (String id :
          enrolled.ids().isEmpty() ? List.of("name " + enrolled.name()) : enrolled.ids()) {
        RosterRow earlier = seen.put(id, first);
        if (earlier != null) {
          throw roster
              .sheet()
              .refusal(
                  first.source(),
                  "it has the same "
                      + id.replaceFirst("(name|email|id) .*", "$1")
                      + " as "
                      + earlier.label()
                      + ". Remove one, or give each an email or an id of its own.");
        }
      }
      all.add(enrolled);
    }
    if (all.isEmpty()) {
      throw new InputException(file + " lists nobody. Put each student's name below its heading.");
    }
    return all;
  }
}
