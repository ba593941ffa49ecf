package org.awale.referee.classroom.sites;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One file of a Canvas download: {@code NAME[_LATE]_USERID_ATTACHMENTID_ORIGINAL}.
 *
 * @param owner the student's or group's name, or "anon" if grading is anonymous
 * @param attachment the file's id, or 0 for a text or a link
 */
record CanvasFile(
    Item item, String owner, boolean late, String user, long attachment, String original) {
  static final String ANONYMOUS = "anon";

  private static final String REST =
      "_(?:(?<file>\\d{1,18})_(?<original>.+)|(?<text>(?:text|link)\\.html))";

  /** A group's name may end in a short number, as in team_7, which is then not the user's id. */
  private static final String GROUP_NUMBER = "(?:_\\d{1,2}(?=(?:_LATE|_late)?_\\d{3,}_\\d{4,}_))?";

  private static final Pattern NAMED =
      Pattern.compile(
          "(?s)(?<owner>[^ .]*?"
              + GROUP_NUMBER
              + ")(?<late>_LATE|_late)?_(?<user>\\d{1,18})"
              + REST);
  private static final Pattern UNNAMED =
      Pattern.compile("(?s)(?<late>LATE_|late_)?(?<owner>anon)_(?<user>[A-Za-z0-9]{1,18})" + REST);

  /** What Canvas adds to a name that the student has used before. */
  private static final Pattern COUNTER =
      Pattern.compile(
          "(?<=.)(?:-\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|-[1-9]\\d?){1,5}"
              + "(?=(?:\\.tar)?(?:\\.[A-Za-z0-9]+)?$)");

  static Optional<CanvasFile> of(Item item) {
    return Stream.of(UNNAMED, NAMED)
        .map(pattern -> pattern.matcher(item.name()))
        .filter(name -> name.matches() && !item.isFolder())
        .findFirst()
        .map(
            name ->
                new CanvasFile(
                    item,
                    name.group("owner"),
                    name.group("late") != null,
                    name.group("user"),
                    Long.parseLong(Objects.toString(name.group("file"), "0")),
                    Objects.toString(name.group("original"), name.group("text"))));
  }

  String withoutCounter() {
    return COUNTER.matcher(original).replaceFirst("");
  }

  boolean hasCounter() {
    return !withoutCounter().equals(original);
  }
}
