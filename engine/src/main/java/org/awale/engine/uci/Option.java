package org.awale.engine.uci;

import java.util.List;
import java.util.Locale;

/**
 * The declaration of one option of the protocol. Its readers throw {@link IllegalArgumentException}
 * with what the option takes.
 *
 * @param range the words after the default
 * @param min of a spin, as is {@code max}
 */
record Option(String name, String type, String initial, String range, int min, int max) {
  static final String EMPTY = "<empty>";

  static Option button(String name) {
    return new Option(name, "button", "", "", 0, 0);
  }

  static Option path(String name) {
    return new Option(name, "string", EMPTY, "", 0, 0);
  }

  static Option check(String name, boolean initial) {
    return new Option(name, "check", String.valueOf(initial), "", 0, 0);
  }

  static Option spin(String name, int initial, int min, int max) {
    return new Option(
        name, "spin", String.valueOf(initial), " min " + min + " max " + max, min, max);
  }

  static <T> Option combo(String name, T initial, List<T> choices) {
    StringBuilder range = new StringBuilder();
    for (T choice : choices) {
      range.append(" var ").append(choice);
    }
    return new Option(name, "combo", String.valueOf(initial), range.toString(), 0, 0);
  }

  /** The same with another default, which it has taken as a value. */
  Option startingAt(String value) {
    String shown =
        switch (type) {
          case "button" -> "";
          case "check" -> String.valueOf(readCheck(value));
          case "spin" -> String.valueOf(readNumber(value));
          default -> value.isEmpty() ? EMPTY : Replies.printable(value);
        };
    return new Option(name, type, shown, range, min, max);
  }

  String declaration() {
    return ("option name " + name + " type " + type)
        + (initial.isEmpty() ? "" : " default " + initial)
        + range;
  }

  int readNumber(String value) {
    long number = Numbers.parse(value).orElse(Long.MIN_VALUE);
    if (number < min || number > max) {
      throw new IllegalArgumentException(
          "it takes a number from " + min + " to " + max + ", not " + Replies.quote(value));
    }
    return (int) number;
  }

  static boolean readCheck(String value) {
    return readChoice(List.of(true, false), value);
  }

  static <T> T readChoice(List<T> choices, String value) {
    for (T choice : choices) {
      if (String.valueOf(choice).equals(value.toLowerCase(Locale.ROOT))) {
        return choice;
      }
    }
    throw new IllegalArgumentException(
        "it takes one of " + choices + ", not " + Replies.quote(value));
  }
}
