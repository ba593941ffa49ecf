package org.awale.referee.tournament.settings;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;

/** The words {@code key=value} that follow a flag. Each complaint names the flag. */
public final class KeyValues {
  private final String flag;
  private final Map<String, String> values = new LinkedHashMap<>();

  public KeyValues(String flag, List<String> words) {
    this.flag = flag;
    for (String word : words) {
      int sign = word.indexOf('=');
      if (sign < 1) {
        throw refusal(Text.quoted(word) + " is not of the form KEY=VALUE");
      }
      if (values.put(word.substring(0, sign), word.substring(sign + 1)) != null) {
        throw refusal(Text.quoted(word.substring(0, sign)) + " is given twice");
      }
    }
  }

  /** Reads one word in which commas or spaces part the pairs. */
  public static KeyValues parse(String flag, String text) {
    return new KeyValues(flag, List.of(text.strip().split("[,\\s]+", -1)));
  }

  /** Refuses any other key. */
  public KeyValues withKeys(String... keys) {
    List<String> known = List.of(keys);
    for (String key : values.keySet()) {
      if (!known.contains(key)) {
        throw new InputException(
            flag + " does not take " + Text.quoted(key) + ". " + Spelling.suggestion(key, known));
      }
    }
    return this;
  }

  public Optional<String> text(String key) {
    return Optional.ofNullable(values.get(key));
  }

  public String require(String key) {
    return text(key)
        .filter(text -> !text.isEmpty())
        .orElseThrow(() -> refusal(key + "=... is missing"));
  }

  public int number(String key, int lowest, int highest, int usual) {
    return text(key)
        .map(text -> wholeNumber(flag + " " + key, text, lowest, highest))
        .orElse(usual);
  }

  public double decimal(String key) {
    try {
      return new BigDecimal(require(key)).doubleValue();
    } catch (NumberFormatException e) {
      throw refusal(key + " takes a number such as 0.05, not " + Text.quoted(require(key)));
    }
  }

  public boolean flag(String key, boolean usual) {
    return text(key)
        .map(
            text ->
                Spelling.choose(
                    "value for " + flag + " " + key,
                    text,
                    new Boolean[] {true, false},
                    String::valueOf))
        .orElse(usual);
  }

  /** Takes the flag or the key that the number is for. */
  public static int wholeNumber(String name, String text, int lowest, int highest) {
    if (!text.matches("-?[0-9]{1,10}")
        || Long.parseLong(text) < lowest
        || Long.parseLong(text) > highest) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s takes a number from %,d to %,d, not %s.",
              name,
              lowest,
              highest,
              Text.quoted(text)));
    }
    return Integer.parseInt(text);
  }

  private InputException refusal(String cause) {
    return new InputException(flag + ": " + cause + ".");
  }
}
