package org.awale.referee.classroom.people;

import java.util.Locale;
import org.awale.referee.arbiter.text.Spelling;

/** The course site that a download of submissions comes from. */
public enum Site {
  AUTO,
  MOODLE,
  CANVAS,
  GRADESCOPE,
  GITHUB,
  NONE;

  public static Site parse(String label) {
    return Spelling.choose("site", label, values(), Site::label);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
