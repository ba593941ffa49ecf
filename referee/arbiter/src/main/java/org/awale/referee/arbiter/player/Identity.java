package org.awale.referee.arbiter.player;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;

/** What an engine says of itself before {@code uciok}. */
public final class Identity {
  private static final int MOST_OPTIONS = 1_000;
  private static final int LONGEST_NAME = 200;
  private static final int LONGEST_DECLARATION = 4_000;

  private final Map<String, OfferedOption> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private String name = "";

  /** Takes note of an {@code id} or {@code option} line, and ignores any other. */
  void read(String line) {
    Words words = new Words(line);
    String kind = words.next();
    if (!words.next().equals("name")) {
      return;
    }
    if (kind.equals("id")) {
      name = Text.shortened(join(words, ""), LONGEST_NAME);
    } else if (kind.equals("option") && options.size() < MOST_OPTIONS) {
      String option = Text.shortened(join(words, "type"), LONGEST_NAME);
      String declaration = join(words, "");
      // Of one that is too long to keep, only the type is known.
      options.put(
          option,
          OfferedOption.parse(
              option,
              declaration.length() <= LONGEST_DECLARATION
                  ? declaration
                  : new Words(declaration).next()));
    }
  }

  /** Tells whether it has given neither a name nor an option. */
  boolean isBlank() {
    return name.isEmpty() && options.isEmpty();
  }

  /** Returns its {@code id name}, or "". */
  public String name() {
    return name;
  }

  /** Returns the engine's own spelling of an option, if it offers it. */
  public Optional<String> option(String option) {
    return offered(option).map(OfferedOption::name);
  }

  /**
   * Says why an option cannot be given a value, to follow the engine's name; or nothing if it can.
   */
  public Optional<String> whyRefused(String option, String value) {
    Optional<OfferedOption> known = offered(option);
    if (known.isEmpty()) {
      return Optional.of(
          "does not offer the option "
              + Text.quoted(option)
              + "."
              + (options().isEmpty() ? "" : " " + Spelling.suggestion(option, options())));
    }
    try {
      var unused = known.get().command(value);
      return Optional.empty();
    } catch (InputException misfit) {
      return Optional.of(
          "does not take "
              + value
              + " for the option "
              + Text.quoted(option)
              + ", but "
              + misfit.getMessage()
              + ".");
    }
  }

  public List<String> options() {
    return options.values().stream().map(OfferedOption::name).toList();
  }

  Optional<OfferedOption> offered(String name) {
    return Optional.ofNullable(options.get(name));
  }

  private static String join(Words words, String end) {
    StringJoiner joined = new StringJoiner(" ");
    for (String word = words.next(); !word.isEmpty() && !word.equals(end); word = words.next()) {
      joined.add(word);
    }
    return joined.toString();
  }
}
