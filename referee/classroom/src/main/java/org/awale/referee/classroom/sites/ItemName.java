package org.awale.referee.classroom.sites;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.awale.referee.classroom.people.RosterKeys;
import org.awale.referee.submission.archive.FileKinds;

/**
 * The name of a file or folder, with the dates and the roster's keys that are in it.
 *
 * @param text the name without a file's ending, and with {@link #DATE} for each character of a date
 */
record ItemName(Item item, String text, List<NameTime> times, List<RosterKeys.Found> keys) {
  /** No file's name has this character. */
  static final char DATE = '/';

  private static final Pattern ADDRESS = Pattern.compile("[^_@]++@[^_@.]++\\.[^_@]++");
  private static final Pattern SHORT_NUMBER = Pattern.compile("\\d{1,3}");
  private static final Set<String> COMMON_WORDS =
      Set.of(
          "attempt",
          "awale",
          "bot",
          "engine",
          "final",
          "handin",
          "late",
          "main",
          "oware",
          "player",
          "submission",
          "submissions");

  static ItemName of(Item item, RosterKeys roster) {
    String stem = item.isFolder() ? item.name() : FileKinds.stem(item.name());
    List<NameTime> times = NameTime.in(stem);
    StringBuilder text = new StringBuilder(stem);
    for (NameTime time : times) {
      text.replace(
          time.start(), time.end(), String.valueOf(DATE).repeat(time.end() - time.start()));
    }
    return new ItemName(item, text.toString(), times, roster.in(text.toString()));
  }

  /** Tells whether a key is in many names by chance, so that only its place can make it count. */
  static boolean isWeak(RosterKeys.Found key) {
    return SHORT_NUMBER.matcher(key.key()).matches() || COMMON_WORDS.contains(key.key());
  }

  /** Tells whether the name is one key and nothing else. */
  boolean isKey() {
    return keys.size() == 1 && keys.get(0).start() == 0 && keys.get(0).end() == text.length();
  }

  /** Returns the first time of day that follows something, as a site's does. */
  Optional<NameTime> clock() {
    return times.stream().filter(time -> time.hasClock() && time.start() > 0).findFirst();
  }

  /**
   * Returns what stands for a person in a name that a site seems to have made: all before a time of
   * day, or all up to the end of an address. It needs no roster.
   */
  Optional<String> sitesPart() {
    return clock()
        .map(time -> text.substring(0, time.start()))
        .or(
            () ->
                ADDRESS.matcher(text).results().findFirst().map(it -> text.substring(0, it.end())));
  }
}
