package org.awale.referee.arbiter.cause;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Position;

/**
 * What a cause can say, each with its type. Only a {@code String} can hold what an engine wrote, a
 * path or a command, so an argument is public exactly if it is not one.
 */
public enum Argument {
  TAKEN_MS(Number.class),
  ALLOWED_MS(Number.class),
  ALLOWED_SECONDS(Number.class),
  /** A remote engine has no exit status. */
  EXIT_STATUS(Number.class),
  AWAITED(Awaited.class),
  POSITION(Position.class),
  PIT(Pit.class),
  /** The only house rule that changes the legal moves. It is absent where it does not hold. */
  GRAND_SLAM_FORBIDDEN(Boolean.class),
  PV_START(Position.class),
  PV_MOVE(Number.class),
  FAULT(Fault.class),
  /** The failure stands from an earlier game, and the engine was not started for this one. */
  EARLIER_GAME(Boolean.class),
  /** The same process has given such an answer before, so it does flush and end its lines. */
  ANSWERED_BEFORE(Boolean.class),
  /** A limit that would probably do, in place of the one that was passed. */
  ENOUGH_MEMORY_MIB(Number.class),
  ENOUGH_PROCESSES(Number.class),

  /** What the engine wrote. */
  OUTPUT(String.class),
  COMMAND(String.class),
  PATH(String.class),
  ADDRESS(String.class),
  /** The words of the system, of a library or of an earlier release. */
  DETAIL(String.class),
  /** The file that a failed build began with. */
  MAIN_FILE(String.class),
  MODULE(String.class),
  /** The path and the version of a Python. */
  INTERPRETER(String.class),
  /** Lines of a requirements.txt. */
  REQUIREMENTS(String.class),
  /** What there is in place of each, on a line of its own. */
  INSTALLED(String.class),
  /** Advice in place of the kind's own, from a check that knows better. */
  HINT(String.class);

  /** The letter of a pit. */
  enum Pit {
    A,
    B,
    C,
    D,
    E,
    F,
    a,
    b,
    c,
    d,
    e,
    f
  }

  private final Class<?> type;
  private final String key =
      Pattern.compile("_(.)")
          .matcher(name().toLowerCase(Locale.ROOT))
          .replaceAll(initial -> initial.group(1).toUpperCase(Locale.ROOT));

  Argument(Class<?> type) {
    this.type = type;
  }

  static Argument named(String key) {
    return constant(values(), key);
  }

  boolean isPublic() {
    return type != String.class;
  }

  /** Returns the argument's name in JSON and in the sentences, as {@code takenMs}. */
  @Override
  public String toString() {
    return key;
  }

  /** Refuses a value of another type. Numbers become decimals, so that equal ones are equal. */
  Object checked(Object value) {
    return type.cast(value) instanceof Number ? new BigDecimal(value.toString()) : value;
  }

  /** Reads a value as its {@code toString} gave it. */
  Object parse(String text) {
    if (type == Number.class) {
      return new BigDecimal(text);
    } else if (type == Position.class) {
      return Fen.parse(text);
    } else if (type == Boolean.class) {
      return Boolean.valueOf(text);
    }
    return type.isEnum() ? constant(type.getEnumConstants(), text) : text;
  }

  static <T> T constant(T[] constants, String text) {
    return Stream.of(constants)
        .filter(constant -> constant.toString().equals(text))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("a cause has no " + text));
  }
}
