package org.awale.referee.tournament.model;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.awale.referee.arbiter.game.Adjudication;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.stats.Spsa;
import org.jspecify.annotations.Nullable;

/**
 * What all games of a tournament have in common, and so what a resume may not change.
 *
 * @param format the label of a format
 * @param openings identifies the list of openings: "built-in", "none", "secret", or a hash of the
 *     list
 * @param seed what the openings are drawn by. If they are secret, so is this.
 * @param tuning how the games tune an engine's options, if they do
 */
public record Conditions(
    String format,
    Rules rules,
    Duration margin,
    String openings,
    long seed,
    Adjudication adjudication,
    @Nullable Spsa tuning) {
  public static final String ADJUDICATION = "adjudication";
  public static final String TUNING = "tune";

  /** Stands for the openings that a secret seed gives. */
  public static final String SECRET = "secret";

  private static final String ABSENT = "none";

  public Conditions(String format, Rules rules, Duration margin, String openings, long seed) {
    this(format, rules, margin, openings, seed, Adjudication.NONE, null);
  }

  public boolean isSecret() {
    return openings.equals(SECRET);
  }

  public OptionalLong secret() {
    return isSecret() ? OptionalLong.of(seed) : OptionalLong.empty();
  }

  /** Returns the seed, or for a secret one a stand-in from which it cannot be worked out. */
  public long openSeed() {
    return isSecret() ? Hashes.numberOf(seed + " in the open") : seed;
  }

  /**
   * Returns each condition under its key in a tournament file. A match's folder is named by a hash
   * of these, so a key that release 1.0.0 lacked is there only if it is used.
   */
  public Map<String, String> byKey() {
    Map<String, String> values = new LinkedHashMap<>();
    values.put("format", format);
    values.putAll(RuleKeys.of(rules));
    values.put("marginMs", String.valueOf(margin.toMillis()));
    values.put("openings", openings);
    values.put("seed", String.valueOf(seed));
    if (adjudication.isOn()) {
      values.put(ADJUDICATION, adjudication.toString());
    }
    if (tuning != null) {
      values.put(
          TUNING, "a setting with the hash " + Hashes.ofText(tuning.toString()).substring(0, 8));
    }
    return values;
  }

  /** Names the first condition in which another tournament differs. */
  public Optional<String> differenceFrom(Conditions earlier) {
    return difference(earlier, "\"%s\" was %3$s and is now %2$s");
  }

  /** Names the first differing condition, in a wording that takes its key and the two values. */
  public Optional<String> difference(Conditions other, String wording) {
    Map<String, String> own = shown();
    Map<String, String> others = other.shown();
    return RuleKeys.difference(rules, other.rules, wording)
        .or(
            () ->
                Stream.concat(own.keySet().stream(), others.keySet().stream())
                    .filter(key -> !Objects.equals(own.get(key), others.get(key)))
                    .map(
                        key ->
                            wording.formatted(
                                key,
                                own.getOrDefault(key, ABSENT),
                                others.getOrDefault(key, ABSENT)))
                    .findFirst());
  }

  private Map<String, String> shown() {
    Map<String, String> values = byKey();
    if (isSecret()) {
      values.put("openings", "drawn from secret " + Hashes.ofText(seed + " named").substring(0, 8));
      values.put("seed", SECRET);
    }
    return values;
  }
}
