package org.awale.referee.classroom.sites;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A date in a file's name, perhaps with a time of day and a zone.
 *
 * @param local is empty if the date can be read in several ways, as 01-12-2026 can
 */
record NameTime(
    int start,
    int end,
    Optional<LocalDateTime> local,
    Optional<ZoneOffset> zone,
    boolean hasClock) {
  private static final List<String> MONTHS =
      List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

  private static final String YEAR = "(?<year>20\\d\\d)";
  private static final Pattern ANY_YEAR = Pattern.compile("(?<!\\d)20\\d\\d");
  private static final String MONTH = "(?<month>\\p{L}{3,10})\\.?";
  private static final String AFTER_MINUTE =
      "(?:[-_:.]?(?<second>[0-5]\\d)(?:\\.\\d{1,9})?)?(?:\\h?(?<half>[AP]M)(?!\\p{L}))?"
          + "(?<zone>Z(?!\\p{L})|\\+[01]\\d[-_:]?\\d\\d|-[01]\\d[_:]?[034][05])?";
  private static final String CLOCK =
      "(?:[-_,T\\h]{1,3}(?<hour>[0-2]?\\d)[-_:.h]?(?<minute>[0-5]\\d)" + AFTER_MINUTE + ")?";

  /** Eight digits may be a student's number, so they are a date only before a time of day. */
  private static final List<Pattern> FORMS =
      Stream.of(
              YEAR + "[-_.](?<month>[01]\\d)[-_.](?<day>[0-3]\\d)" + CLOCK,
              YEAR
                  + "(?<month>[01]\\d)(?<day>[0-3]\\d)[-_T]?(?<hour>[0-2]\\d)(?<minute>[0-5]\\d)"
                  + AFTER_MINUTE
                  + "(?![-_.]?\\d\\d[-_.]\\d)",
              "(?<!\\p{L})" + MONTH + " (?<day>[0-3]?\\d),? " + YEAR + CLOCK,
              "(?<day>[0-3]?\\d)\\.? " + MONTH + ",? " + YEAR + CLOCK,
              "(?<day>[0-3]?\\d)(?<month>[-.][0-3]?\\d)[-.]" + YEAR + CLOCK)
          .map(form -> Pattern.compile("(?<!\\d)" + form + "(?!\\d)"))
          .toList();

  /** Returns the dates in a name, from left to right. */
  static List<NameTime> in(String name) {
    List<NameTime> times = new ArrayList<>();
    // Each form has a year, so the search ends when every year is in a date.
    long years = ANY_YEAR.matcher(name).results().count();
    for (Pattern form : FORMS) {
      for (Matcher date = form.matcher(name); times.size() < years && date.find(); ) {
        NameTime time = of(date);
        // "Lab 3 2026" has the form of a date, and is none.
        boolean isDate =
            time.local.isPresent() || time.hasClock || date.group("month").matches("\\W\\d+");
        if (isDate && times.stream().noneMatch(it -> it.start < time.end && time.start < it.end)) {
          times.add(time);
        }
      }
    }
    times.sort(Comparator.comparingInt(NameTime::start));
    return times;
  }

  /** Returns the moment, reading a time without a zone in the given one. */
  Optional<Instant> instant(Optional<ZoneId> otherwise) {
    return zone.<ZoneId>map(own -> own)
        .or(() -> otherwise)
        .flatMap(in -> local.map(time -> time.atZone(in).toInstant()));
  }

  private static NameTime of(Matcher date) {
    boolean hasClock = date.group("hour") != null;
    try {
      int hour = number(date, "hour");
      String half = date.group("half");
      LocalDateTime local =
          LocalDate.of(number(date, "year"), month(date.group("month")), number(date, "day"))
              .atTime(
                  half == null ? hour : hour % 12 + (half.equals("PM") ? 12 : 0),
                  number(date, "minute"),
                  number(date, "second"));
      Optional<ZoneOffset> zone =
          Optional.ofNullable(date.group("zone"))
              .map(text -> ZoneOffset.of(text.replaceAll("(?<=\\d)\\D", "")));
      return new NameTime(date.start(), date.end(), Optional.of(local), zone, hasClock);
    } catch (DateTimeException e) {
      return new NameTime(date.start(), date.end(), Optional.empty(), Optional.empty(), hasClock);
    }
  }

  /** Returns 0 for a word that is no English month, and for a number that may be the day. */
  private static int month(String text) {
    if (Character.isDigit(text.charAt(0))) {
      return Integer.parseInt(text);
    }
    return text.length() < 3
        ? 0
        : MONTHS.indexOf(text.substring(0, 3).toLowerCase(Locale.ROOT)) + 1;
  }

  private static int number(Matcher date, String group) {
    return Integer.parseInt(Objects.toString(date.group(group), "0"));
  }
}
