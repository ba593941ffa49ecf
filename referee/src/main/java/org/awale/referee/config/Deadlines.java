package org.awale.referee.config;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;

/** Reads a deadline. The zone is required, since a server's own is seldom the class's. */
public final class Deadlines {
  private static final Pattern NAMED_ZONE =
      Pattern.compile("(.*[0-9])\\s+([A-Za-z_]+/[A-Za-z_/-]+|UTC)");

  private Deadlines() {}

  public static Instant parse(String text) {
    String time = text.strip().replaceFirst("^([0-9-]+) +", "$1T");
    Matcher named = NAMED_ZONE.matcher(time);
    try {
      return named.matches()
          ? LocalDateTime.parse(named.group(1)).atZone(ZoneId.of(named.group(2))).toInstant()
          : ZonedDateTime.parse(time.replace(" ", "")).toInstant();
    } catch (DateTimeException e) {
      throw new InputException(
          Text.quoted(text)
              + " is no time with its zone. Write it as 2027-03-01T23:59+01:00 or 2027-03-01 23:59 Europe/Paris.",
          e);
    }
  }
}
