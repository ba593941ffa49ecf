package org.awale.referee.tournament.settings.fastchess;

import java.util.List;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.settings.file.JsonValue;

/** A flag, and the words after it. */
record Flag(String name, List<String> words) {

  String word() {
    if (words.size() != 1) {
      throw new InputException(
          name
              + " takes one value"
              + (words.isEmpty() ? "." : ", not " + Text.quoted(String.join(" ", words)) + "."));
    }
    return words.get(0);
  }

  int number(int lowest, int highest) {
    return JsonValue.ofFlag(name, word()).wholeNumber(lowest, highest);
  }

  /** Refuses any words but these, with which it changes nothing here. */
  void requireOneOf(String reason, String... harmless) {
    if (!List.of(harmless).contains(String.join(" ", words))) {
      throw Unsupported.refusal((name + " " + String.join(" ", words)).strip(), reason);
    }
  }

  void requireBare() {
    requireOneOf("it takes no value", "");
  }
}
