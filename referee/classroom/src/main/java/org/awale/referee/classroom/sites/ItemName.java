package org.awale.referee.classroom.sites;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.classroom.people.RosterKeys;
import org.awale.referee.classroom.people.RosterKeys.Found;
import org.awale.referee.submission.archive.FileKinds;

/**
 * The name of a file or folder, with the dates and the roster's keys that are in it.
 *
 * @param text the name without a file's ending, and with {@link #DATE} for each character of a date
 * @param sitesPart the start of a name that a site seems to have made: all before a time of day, or
 *     all up to an address that has more after it. It stands for one person, and needs no roster.
 * @param keys those in the site's part if there is one, since the student has typed the rest
 */
record ItemName(
    Item item, String text, List<NameTime> times, Optional<String> sitesPart, List<Found> keys) {
  /** No file's name has this character. */
  static final String DATE = "/";

  private static final Pattern ADDRESS = Pattern.compile("^[^@]++@[^_@.]++\\.[^_@]++(?=_)");
  private static final Pattern SHORT_NUMBER = Pattern.compile("\\d{1,3}");

  /** The number of an attempt follows the key, at most two words later: _2, _v2, _hw_try_2, (2). */
  private static final Pattern ATTEMPT =
      Pattern.compile(
          "(?i)\\)?(?:[-_ ]+\\p{L}[\\p{L}\\d]*){0,2}?[-_ ]+\\(?(?:v|version|attempt|try)?(\\d{1,18})\\)?"
              + "(?![\\p{L}\\p{N}])");

  static ItemName of(Item item, RosterKeys roster) {
    String stem = item.isFolder() ? item.name() : FileKinds.stem(item.name());
    List<NameTime> times = NameTime.in(stem);
    StringBuilder masked = new StringBuilder(stem);
    times.forEach(it -> masked.replace(it.start(), it.end(), DATE.repeat(it.end() - it.start())));
    String text = masked.toString();
    Optional<String> sitesPart =
        times.stream()
            .filter(time -> time.hasClock() && time.start() > 0)
            .map(time -> text.substring(0, time.start()))
            .findFirst()
            .or(() -> ADDRESS.matcher(text).results().findFirst().map(MatchResult::group));
    // A short number further on counts the assignment, the group or the attempt.
    List<Found> keys =
        roster.in(sitesPart.orElse(text)).stream()
            .filter(key -> key.start() == 0 || !SHORT_NUMBER.matcher(key.key()).matches())
            .toList();
    return new ItemName(item, text, times, sitesPart, keys);
  }

  /** Tells whether the name is one key and nothing else. */
  boolean isKey() {
    return keys.size() == 1 && keys.get(0).start() == 0 && keys.get(0).end() == text.length();
  }

  Optional<NameTime> timeAfter(Found key) {
    return times.stream().filter(time -> time.start() >= key.end()).findFirst();
  }

  /** Returns the number of the attempt, as group 1, unless a date takes its place. */
  Optional<MatchResult> numberAfter(Found key) {
    Matcher number = ATTEMPT.matcher(text).region(key.end(), text.length());
    return timeAfter(key).isEmpty() && number.lookingAt() ? Optional.of(number) : Optional.empty();
  }

  /** Returns where the student's own name for the file may begin, if this key is theirs. */
  int ownNameStart(Found key) {
    return timeAfter(key)
        .map(NameTime::end)
        .or(() -> numberAfter(key).map(MatchResult::end))
        .orElse(key.end());
  }
}
