package org.awale.referee.classroom.sites;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.awale.referee.classroom.people.RosterKeys.Found;

/**
 * The way in which a site names each student's files, such as {@code Oware 3_KEY_attempt_DATE}. It
 * is learnt from the names themselves. A key counts only in the place of KEY, and so not in the
 * assignment's title or in the name that the student gave their file.
 */
final class NamePattern {
  /**
   * What a pattern makes of a name.
   *
   * @param keys those that stand in a key's place
   * @param end where the site's part ends, and the student's own name for the file may begin
   */
  record Reading(List<Found> keys, int end) {}

  private static final int ENOUGH_NAMES = 500;
  private static final Pattern TOKEN = Pattern.compile("\\d+|/+|[^\\d/]+");
  private static final String WORD_ENDS = "(?![\\p{L}\\p{N}])";

  /** The number of an attempt follows the key, at most two words later: _2, _v2, _hw_try_2, (2). */
  private static final Pattern ATTEMPT =
      Pattern.compile(
          "(?i)(?:[-_ ]+\\p{L}[\\p{L}\\d]*){0,2}?[-_ ]+\\(?(?:v|version|attempt|try)?\\d+\\)?"
              + WORD_ENDS);

  /** For each key's place, the expressions for all before it and for all after it. */
  private final List<Pattern> before = new ArrayList<>();

  private final List<Pattern> after = new ArrayList<>();
  private final Pattern whole;

  /** Whether there is more to the pattern than a key and what the student typed. */
  private final boolean isDistinct;

  /** Takes the expressions for what lies around and between the keys. */
  private NamePattern(List<String> parts) {
    for (int key = 1; key < parts.size(); key++) {
      before.add(joined(parts.subList(0, key)));
      after.add(joined(parts.subList(key, parts.size())));
    }
    whole = joined(parts);
    isDistinct = !parts.get(0).isEmpty() || parts.stream().anyMatch(part -> part.contains("++"));
  }

  /** Returns the pattern that fits the most students, if any fits two. */
  static Optional<NamePattern> sharedBy(List<ItemName> names) {
    Map<List<String>, Set<String>> students = new LinkedHashMap<>();
    // A few hundred names show a pattern as well as all do.
    List<ItemName> strong =
        names.stream().filter(it -> !it.keys().stream().allMatch(ItemName::isWeak)).toList();
    int step = Math.max(1, strong.size() / ENOUGH_NAMES);
    List<ItemName> sample =
        step == 1
            ? names
            : IntStream.range(0, strong.size() / step).mapToObj(i -> strong.get(i * step)).toList();
    for (ItemName name : sample) {
      boolean followsStrongKey = false;
      int ownNameStart = name.clock().map(NameTime::start).orElse(Integer.MAX_VALUE);
      for (Found key : name.keys()) {
        if (!followsStrongKey || (!ItemName.isWeak(key) && key.start() < ownNameStart)) {
          List<Found> own =
              name.keys().stream()
                  .filter(it -> it.equals(key) || !ItemName.isWeak(it))
                  .filter(it -> !Collections.disjoint(it.rows(), key.rows()))
                  .toList();
          students
              .computeIfAbsent(parts(name, own), parts -> new HashSet<>())
              .add(key.rows().get(0).label());
        }
        followsStrongKey |= !ItemName.isWeak(key);
      }
    }
    return students.entrySet().stream()
        .filter(shape -> shape.getValue().size() > 1)
        .max(Comparator.comparingInt(shape -> shape.getValue().size()))
        .map(shape -> new NamePattern(shape.getKey()));
  }

  /** Reads a name that shares its pattern with no other, by keys that are known to count. */
  static Reading alone(ItemName name, List<Found> keys) {
    return new Reading(keys, sitesEnd(name, keys));
  }

  /** Returns nothing unless a key stands in a key's place. */
  Optional<Reading> read(ItemName name) {
    List<Found> keys = new ArrayList<>();
    int end = 0;
    for (Found key : name.keys()) {
      for (int place = 0; place < before.size(); place++) {
        Matcher rest =
            after.get(place).matcher(name.text()).region(key.end(), name.text().length());
        if (before.get(place).matcher(name.text()).region(0, key.start()).matches()
            && rest.lookingAt()) {
          keys.add(key);
          end = rest.end();
        }
      }
    }
    return keys.isEmpty() ? Optional.empty() : Optional.of(new Reading(keys, end));
  }

  /** Tells whether a name is the site's for somebody, who need not be on the roster. */
  boolean fits(ItemName name) {
    return isDistinct && whole.matcher(name.text()).lookingAt();
  }

  private static List<String> parts(ItemName name, List<Found> keys) {
    String text = name.text();
    // A folder has no name of the student's own.
    int end = name.item().isFolder() ? text.length() : sitesEnd(name, keys);
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (Found key : keys) {
      if (key.start() >= from && key.end() <= end) {
        parts.add(expression(text.substring(from, key.start())));
        from = key.end();
      }
    }
    // Only what follows tells the key "ann" from the start of "ann-marie".
    String next = end == text.length() ? "$" : "(?=" + Pattern.quote("" + text.charAt(end)) + ")";
    parts.add(expression(text.substring(from, end)) + (from == end ? next : WORD_ENDS));
    return parts;
  }

  /** The site's part ends with the date after the key, or else with an attempt's number. */
  private static int sitesEnd(ItemName name, List<Found> keys) {
    int afterKeys = keys.get(keys.size() - 1).end();
    Matcher attempt = ATTEMPT.matcher(name.text()).region(afterKeys, name.text().length());
    return name.times().stream()
        .filter(time -> time.start() >= keys.get(0).end())
        .findFirst()
        .map(NameTime::end)
        .orElseGet(() -> attempt.lookingAt() ? attempt.end() : afterKeys);
  }

  /** Any number stands for all numbers, and any date for all dates. */
  private static String expression(String text) {
    StringBuilder expression = new StringBuilder();
    for (Matcher token = TOKEN.matcher(text.toLowerCase(Locale.ROOT)); token.find(); ) {
      char first = token.group().charAt(0);
      if (first == ItemName.DATE) {
        expression.append("/++");
      } else {
        expression.append(first >= '0' && first <= '9' ? "\\d++" : Pattern.quote(token.group()));
      }
    }
    return expression.toString();
  }

  private static Pattern joined(List<String> parts) {
    return Pattern.compile(
        String.join("[^/]+?", parts), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }
}
