package org.awale.engine.uci;

import java.util.List;
import java.util.Locale;

/**
 * The declaration of one option of the protocol. Its readers throw {@link IllegalArgumentException}
 * with what the option takes.
 *
 * @param type from the word after {@code type} on
 * @param min of a spin, as is {@code max}
 */
record Option(String name, String type, int min, int max) {
  static final String EMPTY = "<empty>";

  static Option path(String name) {
    return new Option(name, "string default " + EMPTY, 0, 0);
  }

  static Option check(String name, boolean initial) {
    return new Option(name, "check default " + initial, 0, 0);
  }

  static Option spin(String name, int initial, int min, int max) {
    return new Option(name, "spin default " + initial + " min " + min + " max " + max, min, max);
  }

  static <T> Option combo(String name, T initial, List<T> choices) {
    StringBuilder type = new StringBuilder("combo default ").append(initial);
    for (T choice : choices) {
      type.append(" var ").append(choice);
    }
    return new Option(name, type.toString(), 0, 0);
  }

  String declaration() {
    return "option name " + name + " type " + type;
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
