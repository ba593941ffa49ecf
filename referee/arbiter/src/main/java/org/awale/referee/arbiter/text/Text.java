package org.awale.referee.arbiter.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps text that users and engines wrote from acting as anything but text. */
public final class Text {
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\s\\p{Z}\\p{Cf}\\p{Mn}\\u115F\\u1160\\u2800\\u3164\\uFFA0]*");
  private static final int QUOTED_LENGTH = 80;
  private static final int FILE_STEM_LENGTH = 40;
  private static final int ENTRY_NAME_LENGTH = 100;

  private Text() {}

  /** Returns one line that cannot steer a terminal. */
  public static String printable(String text) {
    return isPrintableAscii(text)
        ? text
        : UNPRINTABLE.matcher(text.replace('\t', ' ')).replaceAll("\uFFFD");
  }

  private static boolean isPrintableAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  /** Returns the printable lines of a text that has several. */
  public static String printableLines(String text) {
    return text.lines().map(Text::printable).collect(Collectors.joining("\n"));
  }

  /** Tells whether a text shows as nothing: it has only spaces, formatting marks and fillers. */
  public static boolean isInvisible(String text) {
    return INVISIBLE.matcher(text).matches();
  }

  /** Returns the text in quotes for a message, cut short if it is long. */
  public static String quoted(String text) {
    return '"' + printable(shortened(text, QUOTED_LENGTH)) + '"';
  }

  /** Makes a message that follows "awale: " stand alone. */
  public static String capitalized(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  public static String shortened(String text, int length) {
    return text.length() <= length ? text : text.substring(0, length) + "...";
  }

  /** Cuts a name that is too long for an entry. A hash keeps it apart from others so cut. */
  public static String asEntryName(String name) {
    if (name.length() <= ENTRY_NAME_LENGTH) {
      return name;
    }
    int end = ENTRY_NAME_LENGTH - 9;
    end -= Character.isLowSurrogate(name.charAt(end)) ? 1 : 0;
    return name.substring(0, end) + "~" + Hashes.ofText(name).substring(0, 8);
  }

  /**
   * Returns a file name for any name. One that had to change, or that has capitals, gets a hash of
   * the original, so that two names never share a file, even where the file system ignores case.
   */
  public static String fileName(String name) {
    String stem =
        Normalizer.normalize(name, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^A-Za-z0-9_]+", "-")
            .replaceAll("^-|-$", "");
    stem = stem.substring(0, Math.min(stem.length(), FILE_STEM_LENGTH));
    if (Windows.isHost() && Windows.forbids(stem)) {
      stem += "_";
    }
    return !stem.isEmpty() && stem.toLowerCase(Locale.ROOT).equals(name)
        ? stem
        : (stem.isEmpty() ? "entry" : stem) + "." + Hashes.ofText(name).substring(0, 8);
  }

  /** Returns a count with its noun, as in "1 game" and "2,000 games". */
  public static String count(long count, String noun) {
    return String.format(
        Locale.ROOT,
        "%,d %s",
        count,
        count == 1 ? noun : noun.replaceAll("(?<=[^aeiou])y$", "ie") + "s");
  }
}
