package org.awale.referee.tournament.settings;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.RuleWords;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.settings.file.JsonValue;

/** Reads the rules: their words, and the house rules that are given as keys of their own. */
final class RulesSetting {
  private static final int LONGEST_ADVICE = 200;

  private RulesSetting() {}

  static RuleWords words(JsonValue value) {
    if (value.element().isJsonObject()) {
      throw value.refusal(
          "write them as one text: a rule set, and then its changes, as in \"rules\": \""
              + Text.shortened(Text.printable(asWords(value)), LONGEST_ADVICE)
              + "\".");
    }
    return value.text(RuleWords::parse);
  }

  /** Returns a rule as a key of its own. */
  static Key<String> key(HouseRule rule) {
    return Key.of(rule.key(), (value, settings) -> agreed(rule, read(rule, value), settings));
  }

  static Rules of(Specification settings) {
    RuleWords words = settings.get(Keys.RULES);
    Map<HouseRule, String> changes = new EnumMap<>(HouseRule.class);
    changes.putAll(words.changes());
    for (HouseRule rule : HouseRule.values()) {
      // A flag may have given the words after the key was read.
      settings.find(Keys.of(rule)).ifPresent(own -> changes.put(rule, agreed(rule, own, settings)));
    }
    return new RuleWords(words.set(), changes).rules();
  }

  private static String read(HouseRule rule, JsonValue value) {
    if (rule.choices().isEmpty()) {
      return String.valueOf(value.wholeNumber(rule.lowest(), rule.highest()));
    }
    return rule.choices().contains("true")
        ? String.valueOf(value.flag())
        : value.text(text -> rule.valueIn(Rules.DEFAULT.with(rule, text)));
  }

  /** A key changes what the set has, but must agree with what the words state. */
  private static String agreed(HouseRule rule, String own, Specification settings) {
    String stated = settings.get(Keys.RULES).changes().getOrDefault(rule, own);
    if (!stated.equals(own)) {
      throw new InputException(
          "the rules say %s=%s, but %s is also given on its own, as %s. Keep one of them."
              .formatted(rule.key(), stated, rule.key(), own));
    }
    return own;
  }

  /** Returns the words that an object most likely means. */
  private static String asWords(JsonValue object) {
    Map<String, JsonValue> members = object.members();
    String set = "awale";
    StringBuilder changes = new StringBuilder();
    for (Map.Entry<String, JsonValue> member : members.entrySet()) {
      String value = member.getValue().scalar();
      if (Arrays.stream(RuleSet.values()).anyMatch(each -> each.label().equalsIgnoreCase(value))) {
        set = value;
      } else {
        changes.append(',').append(member.getKey()).append('=').append(value);
      }
    }
    return set + changes;
  }
}
