package org.awale.referee.tournament;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.awale.referee.rules.Rules;

/**
 * What all games of a tournament have in common, and so what a resume may not change.
 *
 * @param format the label of a format
 * @param openings identifies the list of openings: "built-in", "none", or a hash of the list
 */
public record Conditions(String format, Rules rules, Duration margin, String openings, long seed) {

  /** Returns each condition under its key in a tournament file. */
  public Map<String, String> byKey() {
    Map<String, String> values = new LinkedHashMap<>();
    values.put("format", format);
    values.put("rules", rules.ruleSet().label());
    values.put("playOut", String.valueOf(rules.playOut()));
    values.put("maxPlies", String.valueOf(rules.maxPlies()));
    values.put("marginMs", String.valueOf(margin.toMillis()));
    values.put("openings", openings);
    values.put("seed", String.valueOf(seed));
    return values;
  }

  /** Names the first condition in which another tournament differs. */
  public Optional<String> differenceFrom(Conditions earlier) {
    Map<String, String> before = earlier.byKey();
    return byKey().entrySet().stream()
        .filter(now -> !now.getValue().equals(before.get(now.getKey())))
        .map(
            now ->
                '"'
                    + now.getKey()
                    + "\" was "
                    + before.get(now.getKey())
                    + " and is now "
                    + now.getValue())
        .findFirst();
  }
}
