package org.awale.referee.classroom.people;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/**
 * Reads a roster as those who get a link to a league: each team, and each student who is in none.
 */
public final class ClassList {
  /**
   * A student or a team.
   *
   * @param team the team's name, or "" for one student
   * @param alias the alias that the roster gives, or ""
   */
  public record Enrolled(String name, String team, String alias, List<Person> members) {}

  private ClassList() {}

  /** Returns the same for names that differ only in accents, case, punctuation or order. */
  public static String nameKey(String name) {
    return Names.words(name).stream().sorted().collect(Collectors.joining(" "));
  }

  /** Tells whether two texts are one team's name. */
  public static boolean isSameTeam(String one, String other) {
    return !one.isEmpty() && RosterMatch.teamKey(one).equals(RosterMatch.teamKey(other));
  }

  /** Returns what the column "section" says of each person. */
  public static Map<Person, String> sections(Path file) {
    Roster roster = Roster.read(file);
    int column = new Columns(roster.sheet().header()).find("section", "sections", "sectionname");
    return roster.rows().stream()
        .filter(row -> !row.source().get(column).isBlank())
        .collect(
            Collectors.toMap(
                RosterRow::person,
                row -> Names.tidy(row.source().get(column)),
                (first, second) -> first));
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
      String team = first.isInTeam() ? Text.asEntryName(first.team()) : "";
      Enrolled enrolled =
          new Enrolled(
              Names.firstGiven(team, first.person().name()),
              team,
              Text.asEntryName(
                  Names.firstGiven(rows.stream().map(RosterRow::alias).toArray(String[]::new))),
              rows.stream().map(RosterRow::person).toList());
      for (RosterRow row : rows) {
        Map<String, String> ids = PersonKeys.of(row.person()).ids();
        // Teammates may share an address, and namesakes in teams are told apart by their teammates.
        (ids.isEmpty() && team.isEmpty() ? Map.of("name", enrolled.name()) : ids)
            .forEach(
                (kind, id) -> {
                  RosterRow earlier = seen.put(kind + " " + id, row);
                  if (earlier != null && !rows.contains(earlier)) {
                    throw roster
                        .sheet()
                        .refusal(
                            row.source(),
                            "it has the same "
                                + kind
                                + " as "
                                + earlier.label()
                                + ". Remove one, or give each an email or an id of its own.");
                  }
                });
      }
      all.add(enrolled);
    }
    if (all.isEmpty()) {
      throw new InputException(file + " lists nobody. Put each student's name below its heading.");
    }
    return all;
  }
}
