package org.awale.referee.app.handout;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A page of the manual, being edited for one class. An edit whose place is gone fails, since the
 * page would otherwise go on telling the usual rules.
 */
record Page(String text) {

  /** Returns a section with its subsections. A heading is given by its start, as "### 2.5". */
  String section(String heading) {
    return find(sectionPattern(heading)).group();
  }

  Page without(String heading) {
    return replacing(section(heading), "");
  }

  /** Keeps a section's heading, and replaces what follows it. */
  Page withBody(String heading, String body) {
    String old = section(heading);
    return replacing(old, old.substring(0, old.indexOf('\n')) + "\n\n" + body + "\n");
  }

  Page replacing(String old, String replacement) {
    find(Pattern.quote(old));
    return new Page(text.replace(old, replacement));
  }

  private static String sectionPattern(String heading) {
    int level = heading.indexOf(' ');
    return "(?ms)^" + Pattern.quote(heading) + "\\s.*?(?=^#{1," + level + "} |\\z)";
  }

  private Matcher find(String pattern) {
    Matcher match = Pattern.compile(pattern).matcher(text);
    if (!match.find()) {
      throw new IllegalStateException("A page of the manual no longer has " + pattern);
    }
    return match;
  }
}
