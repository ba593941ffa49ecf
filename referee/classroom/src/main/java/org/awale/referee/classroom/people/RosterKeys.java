package org.awale.referee.classroom.people;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds a roster's keys in a text: ids, addresses, user names, whole names and the names of teams.
 * A key is found only as whole words, whatever their case and accents.
 */
public final class RosterKeys {
  /**
   * A key in a text.
   *
   * @param key its words, in the form in which they are compared
   * @param rows all that have this key
   * @param isName whether it is a name, which somebody who is not on the roster may have too
   */
  public record Found(int start, int end, String key, List<RosterRow> rows, boolean isName) {}

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}\\p{M}]+");
  private static final Pattern PLAIN_WORD = Pattern.compile("[a-zA-Z1-9][a-zA-Z0-9]*");
  private static final Pattern LEADING_ZEROS = Pattern.compile("^0+(?=\\d+$)");

  /** Many universities write a student's number as s1234567. */
  private static final Pattern LETTER_BEFORE_NUMBER = Pattern.compile("^[a-z]0*(?=\\d{5,}$)");

  private final Map<String, List<RosterRow>> rowsByKey = new HashMap<>();

  private final Set<String> ids = new HashSet<>();

  /** The first words of each key that has more, so that a search can stop early. */
  private final Set<String> beginnings = new HashSet<>();

  public RosterKeys(List<RosterRow> rows) {
    rows.forEach(row -> ids(row).forEach(id -> add(words(id), row)));
    ids.addAll(rowsByKey.keySet());
    for (RosterRow row : rows) {
      List<String> name = new ArrayList<>(words(row.person().name()));
      for (int i = 0; i < name.size(); i++) {
        add(name, row);
        Collections.rotate(name, 1);
      }
      if (row.isInTeam()) {
        add(words(row.team()), row);
      }
    }
  }

  /** Returns the keys in a text from left to right, and the longest of those that begin alike. */
  public List<Found> in(String text) {
    List<MatchResult> places = WORD.matcher(text).results().toList();
    List<String> words = places.stream().map(place -> compared(place.group())).toList();
    List<Found> found = new ArrayList<>();
    int first = 0;
    while (first < words.size()) {
      String key = words.get(first);
      if (!rowsByKey.containsKey(key) && !beginnings.contains(key)) {
        key = LETTER_BEFORE_NUMBER.matcher(key).replaceFirst("");
      }
      Found longest = null;
      int next = first + 1;
      for (int last = first; ; key += " " + words.get(++last)) {
        List<RosterRow> rows = rowsByKey.get(key);
        if (rows != null) {
          int start = places.get(first).start();
          longest = new Found(start, places.get(last).end(), key, rows, !ids.contains(key));
          next = last + 1;
        }
        if (last + 1 == words.size() || !beginnings.contains(key)) {
          break;
        }
      }
      if (longest != null) {
        found.add(longest);
      }
      first = next;
    }
    return found;
  }

  /** Returns the student whom some keys agree on, or a member of the team that they all name. */
  public static Optional<RosterRow> owner(List<Found> keys) {
    List<RosterRow> all = keys.stream().flatMap(key -> key.rows().stream()).toList();
    List<RosterRow> shared =
        all.stream()
            .filter(row -> keys.stream().allMatch(key -> key.rows().contains(row)))
            .toList();
    if (!shared.isEmpty() && shared.stream().allMatch(row -> row.equals(shared.get(0)))) {
      return Optional.of(shared.get(0));
    }
    boolean isOneTeam =
        all.stream()
            .allMatch(row -> row.isInTeam() && ClassList.isSameTeam(row.team(), all.get(0).team()));
    return isOneTeam ? all.stream().findFirst() : Optional.empty();
  }

  /** Returns the id of a student's entry, which is made of a key that nobody else has. */
  public String entryId(RosterRow row) {
    String key =
        ids(row)
            .map(id -> String.join(" ", words(id)))
            .filter(id -> rowsByKey.getOrDefault(id, List.of()).size() == 1)
            .findFirst()
            .orElse(String.join(" ", words(row.person().name())));
    return Names.id(Author.STUDENT, key);
  }

  private static Stream<String> ids(RosterRow row) {
    Person person = row.person();
    return Stream.of(
        row.login(),
        person.studentNumber(),
        person.email(),
        person.siteId(),
        row.handIn().id(),
        row.id());
  }

  private void add(List<String> words, RosterRow row) {
    for (int count = 1; count < words.size(); count++) {
      beginnings.add(String.join(" ", words.subList(0, count)));
    }
    if (!words.isEmpty()) {
      List<RosterRow> rows =
          rowsByKey.computeIfAbsent(String.join(" ", words), key -> new ArrayList<>());
      if (!rows.contains(row)) {
        rows.add(row);
      }
    }
  }

  private static List<String> words(String text) {
    return WORD.matcher(text).results().map(word -> compared(word.group())).toList();
  }

  /** Spreadsheets drop leading zeros. */
  private static String compared(String word) {
    return PLAIN_WORD.matcher(word).matches()
        ? word.toLowerCase(Locale.ROOT)
        : LEADING_ZEROS.matcher(Names.key(word)).replaceFirst("");
  }
}
