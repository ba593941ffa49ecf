package org.awale.referee.classroom.course;

import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.awale.referee.classroom.people.AliasWords;
import org.awale.referee.classroom.people.Author;
import org.awale.referee.classroom.people.Person;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.StoredEntry;

/** The names under which a contest's entries may be shown to students and to the public. */
public final class Aliases {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

  /** Shorter parts of names, such as initials, are ordinary words too often. */
  private static final int SHORTEST_NAME = 2;

  private final Map<String, String> byId = new HashMap<>();

  /** For each word of a name, an id or an address, the entries that it points to. */
  private final Map<String, Set<String>> owners = new HashMap<>();

  public Aliases(Contest contest, Course course) {
    Set<String> taken = new HashSet<>();
    List<StoredEntry> entries = contest.manifest().entries();
    entries.forEach(entry -> taken.add(contest.name(entry.id())));
    // In the order of entry, so that a late entry changes nobody's alias.
    for (StoredEntry entry : entries) {
      String id = entry.id();
      if (entry.kind() == StoredEntry.Kind.RUNG || entry.kind() == StoredEntry.Kind.BUILTIN) {
        byId.put(id, contest.name(id));
        continue;
      }
      Author author = course.author(id, contest.name(id));
      String alias = author.alias();
      for (int attempt = 0; alias.isEmpty() || !taken.add(alias); attempt++) {
        alias = AliasWords.of(course.aliasKey(), id, attempt);
      }
      byId.put(id, alias);
      contest.allNames(id).forEach(name -> noteWords(name, id));
      noteWords(id.substring(id.indexOf('-') + 1), id);
      author.members().forEach(member -> noteWords(member, id));
    }
    course.absent().forEach(person -> noteWords(person, ""));
  }

  public String of(String id) {
    return Objects.requireNonNull(byId.get(id), id);
  }

  /**
   * Returns a teacher's own words without any word that names somebody, but for the entries given.
   */
  public String withoutNames(String text, Set<String> allowed) {
    return WORD.matcher(text)
        .replaceAll(
            word -> {
              Set<String> named = owners.getOrDefault(folded(word.group()), Set.of());
              return named.isEmpty() || !Collections.disjoint(named, allowed)
                  ? word.group()
                  : "[name]";
            });
  }

  private void noteWords(Person person, String id) {
    noteWords(
        String.join(
            " ",
            person.name(),
            person.siteId(),
            person.studentNumber(),
            person.email().replaceFirst("@.*", "")),
        id);
  }

  private void noteWords(String text, String id) {
    WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(word -> word.length() >= SHORTEST_NAME)
        .forEach(word -> owners.computeIfAbsent(folded(word), key -> new HashSet<>()).add(id));
  }

  private static String folded(String word) {
    return Normalizer.normalize(word, Normalizer.Form.NFD)
        .replaceAll("\\p{M}", "")
        .toLowerCase(Locale.ROOT);
  }
}
