package org.awale.referee.classroom.people;

import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the times that sites write in their sheets. */
public final class Timestamps {
  private static final Pattern TIME =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)[ T](\\d\\d:\\d\\d(?::\\d\\d)?)(?:\\.\\d+)? ?"
              + "(?:Z|UTC|([+-]\\d\\d:?\\d\\d))");

  private Timestamps() {}

  /** Returns an ISO instant in whole seconds, or "" if the text has no date, time and zone. */
  public static String iso(String text) {
    Matcher time = TIME.matcher(text);
    if (!time.matches()) {
      return "";
    }
    try {
      ZoneOffset zone = ZoneOffset.of(Objects.toString(time.group(3), "Z"));
      return OffsetDateTime.parse(time.group(1) + "T" + time.group(2) + zone)
          .toInstant()
          .toString();
    } catch (DateTimeException e) {
      return "";
    }
  }
}
