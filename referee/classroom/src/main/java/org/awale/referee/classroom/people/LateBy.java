package org.awale.referee.classroom.people;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.Text;

/** Reads how late a sheet says that work was, in seconds or as {@link Author#NOT_TOLD}. */
final class LateBy {
  private static final Pattern CLOCK = Pattern.compile("(\\d{1,6}):(\\d\\d):(\\d\\d)");
  private static final Pattern DAYS = Pattern.compile("(\\d{1,4})([.,]0+)?");
  private static final Pattern AMOUNT = Pattern.compile("(\\d{1,4})\\s*(\\p{L}*)");

  /** Moodle's words, in the languages whose "late" is known. */
  private static final Map<String, Duration> UNITS =
      Map.of(
          "days?|tage?n?|jours?|d[ií]as?|giorn[oi]|dag(en)?", Duration.ofDays(1),
          "hours?|stunden?|heures?|h|horas?|or[ae]|uur|uren", Duration.ofHours(1),
          "min\\p{L}*", Duration.ofMinutes(1),
          "s|se[ckg]\\p{L}*", Duration.ofSeconds(1));

  private LateBy() {}

  /** Reads the teacher's own column "days late", or else takes what the site tells. */
  static long of(Sheet sheet, Sheet.Row row, Columns columns, long bySite) {
    String cell = row.get(columns.find("dayslate"));
    if (cell.isEmpty()) {
      return bySite;
    }
    Matcher days = DAYS.matcher(cell);
    if (!days.matches()) {
      throw sheet.refusal(
          row,
          "\"days late\" is "
              + Text.quoted(cell)
              + ". Write a whole number, such as 2, or leave the cell empty.");
    }
    return Duration.ofDays(Long.parseLong(days.group(1))).toSeconds();
  }

  /** Reads Gradescope's "26:10:05". Its 00:00:00 leaves room for an earlier deadline of ours. */
  static long ofClock(String cell) {
    Matcher clock = CLOCK.matcher(cell);
    long seconds =
        clock.matches()
            ? Duration.parse(
                    "PT%sH%sM%sS".formatted(clock.group(1), clock.group(2), clock.group(3)))
                .toSeconds()
            : 0;
    return seconds > 0 ? seconds : Author.NOT_TOLD;
  }

  /** Reads Moodle's "2 days 3 hours late". */
  static long ofWords(String words) {
    long seconds = 0;
    for (MatchResult amount : AMOUNT.matcher(words).results().toList()) {
      String word = amount.group(2).toLowerCase(Locale.ROOT);
      Optional<String> unit = UNITS.keySet().stream().filter(word::matches).findFirst();
      if (unit.isEmpty()) {
        return Author.NOT_TOLD;
      }
      seconds +=
          Long.parseLong(amount.group(1))
              * Objects.requireNonNull(UNITS.get(unit.get())).toSeconds();
    }
    // Moodle drops the smaller units, so "1 day" is a little more than a day.
    return seconds > 0 ? seconds + 1 : Author.NOT_TOLD;
  }
}
