package org.awale.referee.submission.detect;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Rules;

/** Edits a starter's source, in the same way in each language. */
final class StarterSource {
  private static final String HEADING = "^ *(?:#|//) ---- The ";
  private static final Pattern INCLUDE = Pattern.compile("(?m)^( *)(?:#|//) include: (\\w+)\\R");

  private static final Map<HouseRule, Pattern> SETTINGS = new LinkedHashMap<>();

  static {
    for (HouseRule rule : HouseRule.values()) {
      SETTINGS.put(rule, setting(rule.key()));
    }
  }

  private StarterSource() {}

  /** Puts each rule's value into the first assignment to its name, which is its declaration. */
  static String withRules(String source, Rules rules) {
    String edited = source;
    for (Map.Entry<HouseRule, Pattern> setting : SETTINGS.entrySet()) {
      edited = assigned(edited, setting.getValue(), setting.getKey().valueIn(rules));
    }
    return edited;
  }

  /** Replaces each comment {@code include: NAME} by what follows {@code ---- The NAME ----}. */
  static String withSections(String template, String engine) {
    return INCLUDE
        .matcher(template)
        .replaceAll(
            line ->
                Matcher.quoteReplacement(section(engine, line.group(2), line.group(1).length())));
  }

  private static String section(String engine, String name, int indent) {
    Matcher section =
        Pattern.compile("(?ms)" + HEADING + name + " ----\\R+(.*?)\\s+" + HEADING).matcher(engine);
    if (!section.find()) {
      throw new IllegalStateException("A starter has no section " + name);
    }
    // A class that is nested in the Java starter gets a file of its own.
    String code = section.group(1).replace("static class", "class");
    return code.stripIndent().indent(indent).replaceAll("(?m) +$", "");
  }

  /** Matches {@code fewSeeds = 3}, {@code few_seeds: int = 3} and {@code leftovers = "own-row"}. */
  private static Pattern setting(String key) {
    String name = "(?:" + key + "|" + key.replaceAll("[A-Z]", "_(?i:$0)") + ")";
    return Pattern.compile("\\b" + name + "\\s*+(?::\\s*+\\w++\\s*+)?=\\s*+\"?([\\w-]+)");
  }

  private static String assigned(String source, Pattern setting, String value) {
    Matcher old = setting.matcher(source);
    if (!old.find()) {
      return source;
    }
    // Python writes True and False.
    boolean hasCapital = Character.isUpperCase(old.group(1).charAt(0));
    String written =
        hasCapital ? Character.toUpperCase(value.charAt(0)) + value.substring(1) : value;
    return source.substring(0, old.start(1)) + written + source.substring(old.end(1));
  }
}
