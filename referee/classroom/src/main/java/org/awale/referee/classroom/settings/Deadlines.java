package org.awale.referee.classroom.settings;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/**
 * Reads a deadline. The zone is required, since a server's own is seldom the class's.
 *
 * <p>A deadline includes the minute or the second that it names. It is kept as one instant: a whole
 * minute stands for all of that minute, and any other instant is the last moment that is in time.
 */
public final class Deadlines {
  private static final Pattern NAMED_ZONE =
      Pattern.compile("(.*[0-9])\\s+([A-Za-z_]+/[A-Za-z_/-]+|UTC)");
  private static final Pattern WITH_SECONDS = Pattern.compile("[^:]*:\\d\\d:\\d\\d.*");

  private Deadlines() {}

  public static Instant parse(String text) {
    Instant start = start(text).toInstant();
    return WITH_SECONDS.matcher(text.strip()).matches() && start.equals(asTyped(start))
        ? start.plusSeconds(1).minusMillis(1)
        : start;
  }

  static ZoneId zone(String text) {
    return start(text).getZone();
  }

  /** Returns the last millisecond at which work is in time. */
  public static Instant lastMoment(Instant deadline) {
    return deadline.equals(deadline.truncatedTo(ChronoUnit.MINUTES))
        ? deadline.plus(1, ChronoUnit.MINUTES).minusMillis(1)
        : deadline;
  }

  /** Returns the time that the teacher typed. It is for showing, and not for comparing. */
  public static Instant asTyped(Instant deadline) {
    return deadline.truncatedTo(ChronoUnit.SECONDS);
  }

  public static Instant later(Instant one, Instant other) {
    return lastMoment(other).isAfter(lastMoment(one)) ? other : one;
  }

  private static ZonedDateTime start(String text) {
    String time = text.strip().replaceFirst("^([0-9-]+) +", "$1T");
    Matcher named = NAMED_ZONE.matcher(time);
    try {
      return named.matches()
          ? LocalDateTime.parse(named.group(1)).atZone(ZoneId.of(named.group(2)))
          : ZonedDateTime.parse(time.replace(" ", ""));
    } catch (DateTimeException e) {
      throw new InputException(
          Text.quoted(text)
              + " is no time with its zone. Write it as 2027-03-01T23:59+01:00 or 2027-03-01 23:59 Europe/Paris.",
          e);
    }
  }
}
