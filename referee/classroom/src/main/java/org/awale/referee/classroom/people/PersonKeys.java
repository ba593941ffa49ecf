package org.awale.referee.classroom.people;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.awale.referee.arbiter.text.Spelling;

/**
 * A person's details in the form in which two rosters are compared.
 *
 * @param ids the ids that the roster gives, by the words for their kinds
 * @param words the words of the name, without case and accents
 * @param name a key that is the same for names that differ only in accents, case, punctuation or
 *     order
 */
public record PersonKeys(Map<String, String> ids, List<String> words, String name) {
  public static final String NUMBER = "id";
  public static final String EMAIL = "email";

  private static final int LETTERS_FOR_EACH_TYPO = 3;
  private static final int MOST_TYPOS = 2;

  public static PersonKeys of(Person person) {
    Map<String, String> ids = new TreeMap<>();
    // Spreadsheets drop leading zeros.
    ids.put(NUMBER, person.studentNumber().replaceFirst("^0+(?=\\d)", ""));
    ids.put("site's id", person.siteId());
    ids.put(EMAIL, person.email());
    ids.values().removeIf(String::isEmpty);
    ids.replaceAll((kind, id) -> id.toLowerCase(Locale.ROOT));
    return new PersonKeys(ids, Names.words(person.name()), ClassList.nameKey(person.name()));
  }

  /** Returns the id of a kind, or "". */
  public String id(String kind) {
    return ids.getOrDefault(kind, "");
  }

  public boolean sharesAnIdWith(PersonKeys other) {
    return !Collections.disjoint(ids.entrySet(), other.ids.entrySet());
  }

  /** Tells whether both have an id of some kind, and not the same. */
  public boolean contradicts(PersonKeys other) {
    return ids.keySet().stream()
        .anyMatch(kind -> other.ids.containsKey(kind) && !id(kind).equals(other.id(kind)));
  }

  public boolean hasTheNameOf(PersonKeys other) {
    return name.equals(other.name);
  }

  public boolean sharesAWordWith(PersonKeys other) {
    return !Collections.disjoint(words, other.words);
  }

  public boolean isSpeltNearlyAs(PersonKeys other) {
    int typos = Math.min(MOST_TYPOS, name.length() / LETTERS_FOR_EACH_TYPO);
    return Math.abs(name.length() - other.name.length()) <= typos
        && Spelling.distance(String.join(" ", words), String.join(" ", other.words)) <= typos;
  }
}
