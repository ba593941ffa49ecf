package org.awale.referee.classroom.sheets;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Moodle skips a row whose "Last modified (grade)" is older than its own record, which saves the
 * grades given since the download. It writes that date in the teacher's language, but reads only
 * English, and takes any other date for too old.
 */
final class MoodleDates {
  private static final Pattern TIME =
      Pattern.compile("(?i)(?<![\\d.])(\\d\\d?)[:.h](\\d\\d)(?![\\d.]) ?(?:([ap])\\.? ?m\\b)?");
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)\\d{4}(?!\\d)");
  private static final Pattern DAY = Pattern.compile("(?<!\\d)\\d\\d?(?!\\d)");
  private static final Pattern ENGLISH =
      Pattern.compile(
          "(?i)([^\\p{L}]|(mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may"
              + "|june|july|august|september|october|november|december|[ap]m|[tz]|utc)*+");
  private static final List<Locale> LANGUAGES =
      Stream.of(Locale.getISOLanguages()).map(Locale::forLanguageTag).toList();

  private MoodleDates() {}

  /** Returns the same time in a form that Moodle reads, or nothing if it is not understood. */
  static Optional<String> readable(String date) {
    if (ENGLISH.matcher(date).matches()) {
      return Optional.of(date);
    }
    Matcher time = TIME.matcher(date);
    if (!time.find()) {
      return Optional.empty();
    }
    String rest = date.replace(time.group(), " ").toLowerCase(Locale.ROOT);
    Matcher year = YEAR.matcher(rest);
    Matcher day = DAY.matcher(rest);
    if (!year.find() || !day.find()) {
      return Optional.empty();
    }
    int hour = Integer.parseInt(time.group(1));
    if (time.group(3) != null) {
      hour = hour % 12 + (time.group(3).equalsIgnoreCase("p") ? 12 : 0);
    }
    try {
      LocalDateTime inJanuary =
          LocalDateTime.of(
              Integer.parseInt(year.group()),
              Month.JANUARY,
              Integer.parseInt(day.group()),
              hour,
              Integer.parseInt(time.group(2)));
      Set<LocalDateTime> readings = readings(rest, inJanuary);
      // Like Moodle's own, it has no zone.
      return readings.stream()
          .filter(it -> readings.size() == 1)
          .map(it -> it.toString().replace('T', ' '))
          .findFirst();
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  /** One word is different months in different languages, so the day of the week must fit too. */
  private static Set<LocalDateTime> readings(String text, LocalDateTime inJanuary) {
    Set<LocalDateTime> readings = new HashSet<>();
    for (Month month : Month.values()) {
      LocalDateTime time = inJanuary.with(month);
      for (Locale language : LANGUAGES) {
        if (time.getDayOfMonth() == inJanuary.getDayOfMonth()
            && hasWord(text, time.getDayOfWeek().getDisplayName(TextStyle.FULL, language))
            && Stream.of(TextStyle.FULL, TextStyle.FULL_STANDALONE)
                .anyMatch(style -> hasWord(text, month.getDisplayName(style, language)))) {
          readings.add(time);
        }
      }
    }
    return readings;
  }

  private static boolean hasWord(String text, String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return text.contains(lower)
        && Pattern.compile("(?<!\\p{L})" + Pattern.quote(lower) + "(?!\\p{L})")
            .matcher(text)
            .find();
  }
}
