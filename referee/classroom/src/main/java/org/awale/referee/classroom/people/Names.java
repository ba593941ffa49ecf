package org.awale.referee.classroom.people;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.Text;

/** Writes and compares the names of people and teams. */
public final class Names {

  private static final int LONGEST_ID = 60;
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
  private static final Pattern SUFFIX = Pattern.compile("(?i)(jr|sr|ii|iii|iv)\\.?");

  private Names() {}

  /** Returns a text as one tidy line. */
  public static String tidy(String text) {
    String line = text.replaceAll("[\\s\\p{Z}]+", " ").replaceAll("[\\u200B\\uFEFF\\p{Cs}]", "");
    return Normalizer.normalize(Text.printable(line).strip(), Normalizer.Form.NFC);
  }

  /** Turns "Okafor, Ben" into "Ben Okafor". */
  public static String spoken(String name) {
    List<String> parts = new ArrayList<>(List.of(tidy(name).split(" ?, ?", -1)));
    if (parts.size() > 1 && !SUFFIX.matcher(parts.get(1)).matches()) {
      Collections.swap(parts, 0, 1);
    }
    return Text.asEntryName(String.join(" ", parts).strip());
  }

  public static String ofAll(List<Person> people) {
    return people.stream().map(Person::name).sorted().collect(Collectors.joining(" & "));
  }

  /** Returns an id for any text. One that had to change gets a hash, so that no two are alike. */
  public static String id(String prefix, String text) {
    if (text.matches("[a-z0-9-]+") && prefix.length() + text.length() <= LONGEST_ID) {
      return prefix + text;
    }
    String stem = prefix + String.join("-", words(text)).replaceAll("[^a-z0-9-]", "");
    return stem.substring(0, Math.min(stem.length(), LONGEST_ID - 9))
        + ("-" + Hashes.ofText(text).substring(0, 8));
  }

  /** The whole repository's name is in the id, since a folder may not tell where the slug ends. */
  public static String githubId(String repository) {
    return id("github-", repository.toLowerCase(Locale.ROOT));
  }

  /** Returns a name's words in lower case and without accents. */
  static List<String> words(String name) {
    String plain =
        Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("[\\u0300-\\u036F]", "");
    return WORD.matcher(plain.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList();
  }

  public static String key(String name) {
    return String.join("", words(name));
  }

  /** Returns a name's keys with each word first in turn, as sites put the family name first. */
  static Set<String> keys(String name) {
    List<String> words = new ArrayList<>(words(name));
    Set<String> keys = new LinkedHashSet<>();
    for (int i = 0; i < words.size(); i++) {
      keys.add(String.join("", words));
      Collections.rotate(words, 1);
    }
    return keys;
  }

  /** Tells whether two names could be one person's. */
  public static boolean overlap(String one, String other) {
    String key = key(one);
    return keys(other).contains(key)
        || !Collections.disjoint(words(one), words(other))
        || words(other).stream().anyMatch(word -> word.length() > 3 && key.contains(word));
  }

  public static String firstGiven(String... texts) {
    return Stream.of(texts).filter(text -> !text.isEmpty()).findFirst().orElse("");
  }
}
