package org.awale.referee.arbiter.rules;

import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/**
 * Rules as people write them: a set's name, perhaps followed by changes, as in {@code
 * abapa,repetition=false}. Without a name the set is {@code awale}.
 *
 * @param changes the rules that the words state, whether or not the set has the same value
 */
public record RuleWords(RuleSet set, Map<HouseRule, String> changes) {
  private static final int LONGEST = 1_000;
  private static final Pattern EQUALS = Pattern.compile("\\h*=\\h*");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[,\\h\\s]+");
  private static final String EXAMPLE = "as in \"abapa,repetition=false,maxPlies=240\".";

  public static RuleWords parse(String text) {
    if (text.length() > LONGEST) {
      throw new InputException("the rules are longer than the limit of 1,000 characters.");
    }
    String[] words = BETWEEN_WORDS.split(EQUALS.matcher(text.strip()).replaceAll("="), 0);
    boolean named = words.length == 0 || !words[0].contains("=");
    RuleSet set = named ? RuleSet.parse(words.length == 0 ? text : words[0]) : RuleSet.AWALE;
    Map<HouseRule, String> changes = new EnumMap<>(HouseRule.class);
    for (int i = named ? 1 : 0; i < words.length; i++) {
      String[] sides = words[i].split("=", 2);
      if (sides.length < 2) {
        throw new InputException(
            Text.quoted(words[i])
                + " in the rules is not KEY=VALUE. Write one rule set, and then its changes, "
                + EXAMPLE);
      }
      HouseRule rule = HouseRule.parse(sides[0]);
      if (changes.put(rule, rule.checked(sides[1])) != null) {
        throw new InputException("the rules give " + rule.key() + " twice. Keep one.");
      }
    }
    return new RuleWords(set, Map.copyOf(changes));
  }

  public Rules rules() {
    return changes.isEmpty() ? set.rules() : set.rules().with(changes);
  }
}
