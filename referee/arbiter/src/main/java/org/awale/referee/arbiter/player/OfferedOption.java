package org.awale.referee.arbiter.player;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.jspecify.annotations.Nullable;

/**
 * An option as an engine declares it.
 *
 * @param type in lower case; one that the protocol does not know takes any value
 * @param choices the {@code var} words
 */
record OfferedOption(
    String name,
    String type,
    @Nullable BigDecimal min,
    @Nullable BigDecimal max,
    List<String> choices) {
  private static final Pattern KEYWORD = Pattern.compile(" (?=(default|min|max|var)( |$))");

  /** Three digits of exponent keep a number's plain form short. */
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]{1,3})?");

  private static final Pattern YES = Pattern.compile("(?i)true|yes|on|1");
  private static final Pattern NO = Pattern.compile("(?i)false|no|off|0");

  /** Reads an option from the words after {@code type}, with one space between them. */
  static OfferedOption parse(String name, String declaration) {
    List<String> parts = List.of(KEYWORD.split(declaration, -1));
    return new OfferedOption(
        name,
        parts.get(0).toLowerCase(Locale.ROOT),
        valuesOf("min", parts).findFirst().flatMap(OfferedOption::number).orElse(null),
        valuesOf("max", parts).findFirst().flatMap(OfferedOption::number).orElse(null),
        valuesOf("var", parts).toList());
  }

  /**
   * Returns the command that sets a value, or nothing for a button that is not to be pressed.
   *
   * @throws InputException with what the option takes, if that is not the value
   */
  Optional<String> command(String value) {
    if (type.equals("button")) {
      return value.isBlank() || flag(value.strip())
          ? Optional.of("setoption name " + name)
          : Optional.empty();
    }
    return Optional.of(
        uncheckedCommand(
            switch (type) {
              case "check" -> String.valueOf(flag(value.strip()));
              case "spin" -> spin(value.strip());
              case "combo" -> choice(value.strip());
              default -> value.isEmpty() ? "<empty>" : value;
            }));
  }

  String uncheckedCommand(String value) {
    return "setoption name " + name + " value " + value;
  }

  private static boolean flag(String value) {
    boolean yes = YES.matcher(value).matches();
    if (!yes && !NO.matcher(value).matches()) {
      throw new InputException("true or false");
    }
    return yes;
  }

  /** Engines that are being tuned declare fractions, though the protocol has none. */
  private String spin(String value) {
    boolean fractions = Stream.of(min, max).anyMatch(bound -> bound != null && bound.scale() > 0);
    return number(value)
        .map(BigDecimal::stripTrailingZeros)
        .filter(number -> fractions || number.scale() <= 0)
        .filter(number -> min == null || number.compareTo(min) >= 0)
        .filter(number -> max == null || number.compareTo(max) <= 0)
        .orElseThrow(
            () ->
                new InputException(
                    (fractions ? "a number" : "a whole number")
                        + (min == null ? "" : " from " + min)
                        + (max == null ? "" : (min == null ? " up to " : " to ") + max)))
        .toPlainString();
  }

  private String choice(String value) {
    if (choices.isEmpty() || choices.contains(value)) {
      return value;
    }
    return choices.stream()
        .filter(value::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(() -> new InputException("one of " + String.join(", ", choices)));
  }

  private static Stream<String> valuesOf(String keyword, List<String> parts) {
    return parts.stream()
        .filter(part -> part.startsWith(keyword + " "))
        .map(part -> part.substring(keyword.length() + 1));
  }

  private static Optional<BigDecimal> number(String text) {
    return text.length() <= 100 && NUMBER.matcher(text).matches()
        ? Optional.of(new BigDecimal(text))
        : Optional.empty();
  }
}
